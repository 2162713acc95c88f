import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import {
  applyFor,
  applyForCharacter,
  approvedCharacter,
  decide,
  FIEND,
  HUNTER,
  SWEEP,
} from "../features/applications/forms.ts";
import {
  browserTest,
  choose,
  expectAccessible,
  expectText,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const admin = await app.user("admin", "Mara");

const budgets = (page: Page) => page.getByRole("group", { name: "Budgets" });
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function tabTo(page: Page, target: Locator): Promise<void> {
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${target}`);
}

async function look(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  await screenshot(page, name);
}

browserTest("a player applies, is asked for changes, resubmits and is approved", async () => {
  const ash = await app.user("player", "Ash");
  const page = await open("/applications/create", { as: ash, phone: true, game: "devil_hunter" });
  await page.getByRole("link", { name: /^Character Bring/ }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Rin Okada");
  await choose(page, "Origin", "Human");
  for (const [stat, value] of Object.entries({ ...HUNTER.stats, wil: 13 })) {
    await page.getByLabel(new RegExp(`^${stat.toUpperCase()}\\b`)).fill(String(value));
  }
  await page
    .getByRole("textbox", { name: "Background", exact: true })
    .fill(`${HUNTER.background} Now she sleeps by day.`);
  await budgets(page).getByText("143 of 150").waitFor();
  expect((await budgets(page).boundingBox())?.y).toBeGreaterThan(0);
  await expectText(page, "these add up to 143");
  await look(page, "apply-phone");

  await page.reload();
  await expectText(page, "Your unsent draft was restored.");
  await page.getByLabel(/^WIL\b/).fill("20");
  await press(page, "Submit for review");
  await expectText(page, "It passes every rule check.");

  const queue = await open("/review", { as: admin });
  await press(queue, "Request changes");
  await queue.getByLabel("Notes for the player").fill("Say why she hunts.");
  await pressInDialog(queue, "Request changes");
  await expectText(queue, "The queue is clear");

  await page.reload();
  await page.getByRole("link", { name: "Inbox, 1 unread" }).click();
  await page.getByRole("heading", { name: "Inbox" }).waitFor();
  await look(page, "inbox-phone");
  await page.getByRole("button", { name: /was returned for changes/ }).click();
  await page.getByRole("link", { name: "Revise and resubmit" }).click();
  await page
    .getByRole("textbox", { name: "Background", exact: true })
    .fill(`${HUNTER.background} Now she hunts for rent.`);
  await choose(page, "Mobility", "Trained");
  await page.getByLabel("Your response").fill("For the rent.");
  await press(page, "Resubmit");
  await expectText(page, "What changed");
  await look(page, "application-phone");

  await queue.reload();
  await queue.getByRole("row", { name: /Mobility.*Trained/ }).waitFor();
  expect((await queue.locator("ins").allTextContents()).join(" ")).toMatch(/hunts\s+for\s+rent/);
  await look(queue, "queue-resubmitted");
  await press(queue, "Approve");
  await queue.getByRole("dialog").getByRole("button", { name: "Approve" }).waitFor();
  await look(queue, "approve");
  await pressInDialog(queue, "Approve");
  await expectText(queue, "The queue is clear");
  const [character] = await ash.list("characters", { filter: { owner_id: ash.id } }).ok();
  expect(character.sheet).toMatchObject({
    name: "Rin Okada",
    stats: HUNTER.stats,
    skills: { mobility: "trained" },
  });
});

browserTest(
  "the ability form prices a design as it is typed, starting from the one revised",
  async () => {
    const birch = await app.user("player", "Birch");
    const hunter = await approvedCharacter(birch, admin);
    await decide(admin, await applyFor(birch, hunter, "technique", SWEEP).ok(), "approve").ok();
    const page = await open("/applications/create", { as: birch, game: "devil_hunter" });
    await expectText(page, /needs \d+ Strife/);
    await look(page, "kinds");
    await page.getByRole("link", { name: /^Technique/ }).click();

    await choose(page, "Revises", "Low Sweep (rank D Technique)");
    expect(await page.getByRole("textbox", { name: "Name" }).inputValue()).toBe("Low Sweep");
    await page.getByLabel("Impact").fill("9");
    await page.getByRole("group", { name: "Workings" }).getByText("Impact +9").waitFor();
    await expectText(page, /a rank D Technique may have 6/);
    await look(page, "ability-form");
    await press(page, "Submit for review");

    await page.getByLabel("Impact").fill("1");
    await press(page, "Submit for review");
    await expectText(page, "It passes every rule check.");
    await press(page, "Withdraw");
    await pressInDialog(page, "Withdraw");
    await page.getByRole("link", { name: "Start a new one from this" }).click();
    await budgets(page).waitFor();
    expect(await page.getByLabel("Impact").inputValue()).toBe("1");
    expect(await birch.list("applications", { filter: { kind: "technique" } }).ok()).toHaveLength(
      2,
    );
    await page.goto(`${app.url}/#/applications`);
    await expectText(page, "Withdrawn");
    await look(page, "my-applications");
  },
);

browserTest("a reviewer clears the queue by keyboard alone", async () => {
  const cedar = await app.user("player", "Cedar");
  const fiend = await approvedCharacter(cedar, admin, FIEND);
  const ids: string[] = [];
  for (const name of ["Ada", "Bram", "Cleo"]) {
    app.clock.advance({ seconds: 1 });
    ids.push((await applyForCharacter(cedar, { ...HUNTER, name }).ok()).id);
  }
  ids.push(
    (await applyFor(cedar, fiend, "exceptional_request", { request: "More Potency." }).ok()).id,
  );

  const phone = await open("/review", { as: admin, phone: true });
  await expectText(phone, "Bram");
  await look(phone, "queue-phone");
  await phone.getByRole("button", { name: /^Bram/ }).click();
  await phone.getByRole("group", { name: "Decision" }).waitFor();
  await look(phone, "queue-phone-open");

  const page = await open("/review", { as: admin, dark: true });
  const { keyboard } = page;
  async function at(title: string): Promise<void> {
    await page.getByRole("article").getByRole("heading", { name: title, exact: true }).waitFor();
  }
  await at("Ada");
  await keyboard.press("j");
  await at("Bram");
  await keyboard.press("t");
  await expectText(page, "Taken by you");
  await look(page, "queue-dark");
  await keyboard.press("d");
  await page.locator("textarea:focus").waitFor();
  await keyboard.type("a duplicate");
  await keyboard.press("Control+Enter");
  await at("Cleo");
  await keyboard.press("k");
  for (const name of ["Ada", "Cleo"]) {
    await at(name);
    await keyboard.press("a");
    await page.locator("[type=submit]:focus").waitFor();
    await keyboard.press("Enter");
  }
  await at("Exceptional request");
  await keyboard.press("c");
  await tabTo(page, page.getByRole("button", { name: /^Correct Devil Potency/ }));
  await keyboard.press("Enter");
  await tabTo(page, page.getByLabel("Should be"));
  await keyboard.type("40");
  await tabTo(page, page.getByLabel("The ruling"));
  await keyboard.type("Earned at the docks.");
  await keyboard.press("Control+Enter");
  await page.getByRole("table", { name: "Changes" }).waitFor();
  await page.locator("[type=submit]:enabled").waitFor();
  await keyboard.press("Control+Enter");
  await expectText(page, "The queue is clear");
  await page.getByRole("alert").getByText("Approved: Exceptional request").waitFor();

  const decided = await Promise.all(ids.map((id) => admin.get(`/applications/${id}`).ok()));
  expect(decided.map(({ status }) => status)).toEqual([
    "approved",
    "denied",
    "approved",
    "approved",
  ]);
  expect(decided[1].decisions[0].notes).toBe("a duplicate");
  expect((await admin.get(`/characters/${fiend.id}`).ok()).sheet.potency).toBe(40);
});

browserTest("an open approval never covers a revision that arrived behind it", async () => {
  const dale = await app.user("player", "Dale");
  const application = await applyForCharacter(dale).ok();
  const path = `/applications/${application.id}`;
  const page = await open(`${path}/show`, { as: admin, refusals: [409] });
  await press(page, "Approve");
  await page.getByRole("table", { name: "Changes" }).waitFor();
  await decide(admin, application, "request_changes", { notes: "Another name." }).ok();
  await dale.post(`${path}/resubmit`, { data: FIEND, response: "Another everything." }).ok();

  await pressInDialog(page, "Approve");
  await expectText(page, "What changed");
  const again = page.waitForResponse(/approve$/);
  await pressInDialog(page, "Approve");
  expect((await again).status()).toBe(409);
});

for (const game of ["vampire_v5", "bloodsuckers"]) {
  browserTest(`the ${game} form says what is missing, and sends nothing`, async () => {
    const player = await app.user("player");
    const page = await open(`/applications/create?game=${game}&kind=character`, { as: player });
    await press(page, "Submit for review");
    await expectText(page, "Required.");
    await look(page, `apply-${game}`);
    expect(await player.list("applications").ok()).toEqual([]);
  });
}

browserTest("an empty form says which spread the rules ask for", async () => {
  const page = await open("/applications/create?game=vampire_v5&kind=character", { as: admin });
  await page
    .getByRole("note")
    .filter({ hasText: /Place these dots in any order: 4, .* You have none\./ })
    .waitFor();
});

browserTest("the list follows the game switcher, and a link chooses its own game", async () => {
  const rowan = await app.user("player", "Rowan");
  const { id } = await applyForCharacter(rowan, { ...HUNTER, name: "Quill" }).ok();
  const page = await open("/applications", { as: rowan, game: "vampire_v5" });
  await expectText(page, "No applications in Vampire V5 yet");
  await page.goto(`${app.url}/#/applications/${id}/show`);
  await page.getByRole("button", { name: "Game: Devil Hunter" }).waitFor();
  await page.getByRole("navigation").getByRole("link", { name: "Applications" }).click();
  await page.getByRole("row", { name: /Quill/ }).waitFor();
});

browserTest(
  "the dashboard leads back to an unfinished application, until it is discarded",
  async () => {
    const player = await app.user("player");
    const form = "/applications/create?game=devil_hunter&kind=character";
    const page = await open(form, { as: player, phone: true });
    const name = page.getByRole("textbox", { name: "Name" });
    await name.fill("Half Done");
    await page.goto(`${app.url}/#/`);
    const tile = page.getByRole("link", { name: /unfinished application.*Character: Half Done/ });
    await tile.waitFor();
    await look(page, "unfinished-phone");
    await tile.click();
    await expectText(page, "Your unsent draft was restored.");
    expect(await name.inputValue()).toBe("Half Done");

    await press(page, "Discard");
    await page.goto(`${app.url}/#/`);
    await expectText(page, "You are all caught up");
  },
);

browserTest("Discard can be undone, and keeps what was typed since", async () => {
  const player = await app.user("player");
  const page = await open("/applications/create?game=devil_hunter&kind=character", { as: player });
  const name = page.getByRole("textbox", { name: "Name" });
  const background = page.getByRole("textbox", { name: "Background", exact: true });
  await background.fill("An hour of writing.");
  await page.reload();
  await press(page, "Discard");
  await expectText(page, "Your draft was discarded.");
  expect(await background.inputValue()).toBe("");
  await name.fill("Second Thoughts");
  await press(page, "Undo");
  await expectText(page, "Your unsent draft was restored.");
  await page.reload();
  expect([await name.inputValue(), await background.inputValue()]).toEqual([
    "Second Thoughts",
    "An hour of writing.",
  ]);
});
