import type { Page, Route } from "playwright-core";
import { expect } from "vitest";
import { HUNTER } from "../features/applications/forms.ts";
import { createSample, read, reason } from "../features/characters/fixture.ts";
import { castOf, gets } from "../features/events/cast.ts";
import {
  browserTest,
  CUT_OFF,
  choose,
  expectText,
  loseNextAnswer,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const { owner, admin, second, hunter, draft, paid, read: readById } = await castOf(app);

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const cell = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const closed = (page: Page) => page.getByRole("dialog").waitFor({ state: "detached" });

browserTest(
  "an adjustment whose answer was lost is not made twice, even after a reload",
  async () => {
    const id = await hunter();
    const page = await open(`/characters/${id}/show`, { as: admin, refusals: [CUT_OFF] });
    async function openAndPreview(fill: () => Promise<unknown>) {
      await page.getByRole("button", { name: /^Actions for/ }).click();
      await page.getByRole("menuitem", { name: "Adjust a currency" }).click();
      await fill();
      await pressInDialog(page, "Preview");
      await pressInDialog(page, "Adjust a currency");
    }
    await loseNextAnswer(page, /adjust/);
    await openAndPreview(async () => {
      await page.getByLabel("Amount").fill("5");
      await page.getByLabel("Reason").fill(reason);
    });
    await expectText(page, "This may already have gone through.");
    expect(await page.getByText("Nothing has changed yet").count()).toBe(0);
    await screenshot(page, "lost-answer");

    await page.reload();
    await openAndPreview(() => expectText(page, "Your unsent draft was restored."));
    await expectText(page, "Nothing was done twice.");
    expect((await readById(id)).balances.dp).toBe(5);
  },
);

async function fillApplication(page: Page) {
  await page.getByRole("textbox", { name: "Name" }).fill("Sample Twice");
  await choose(page, "Origin", "Human");
  for (const [stat, value] of Object.entries(HUNTER.stats)) {
    await page.getByLabel(new RegExp(`^${stat.toUpperCase()}\\b`)).fill(String(value));
  }
}
const APPLY = "/applications/create?game=devil_hunter&kind=character";

browserTest("a restored application whose answer was lost is sent once", async () => {
  const player = await app.user("player");
  const page = await open(APPLY, { as: player, refusals: [CUT_OFF] });
  await fillApplication(page);
  await loseNextAnswer(page, /api\/applications$/);
  await press(page, "Submit for review");
  await expectText(page, "This may already have gone through.");
  await page.reload();
  await expectText(page, "Your unsent draft was restored.");
  await press(page, "Submit for review");
  await expectText(page, "It passes every rule check.");
  expect(await player.list("applications").ok()).toHaveLength(1);
});

browserTest("Submit stays shut while the next screen loads over a slow line", async () => {
  const player = await app.user("player");
  const page = await open(APPLY, { as: player });
  await fillApplication(page);
  const held = new Promise<Route>((hold) => void page.route(/ApplicationPage.*\.js$/, hold));
  await press(page, "Submit for review");
  const nextScreen = await held;
  expect(await page.locator("[type=submit]:enabled:visible").count()).toBe(0);
  await nextScreen.fallback();
  await expectText(page, "It passes every rule check.");
  expect(await player.list("applications").ok()).toHaveLength(1);
});

browserTest("joining by a staff link survives a lost answer", async () => {
  const { secret } = await owner.post("/invitations", { role: "reviewer" }).ok();
  const page = await open(secret, { refusals: [CUT_OFF, 404] });
  await page.getByLabel("Your name").fill("Sample newcomer");
  await page.getByLabel("Password").fill("lantern river otter");
  await loseNextAnswer(page, /links\/accept/);
  await press(page, "Join");
  await expectText(page, "cannot be reached");
  await page.context().clearCookies();
  await press(page, "Join");
  await expectText(page, "Welcome, Sample newcomer");
});

browserTest("a forgotten amendment does not pay a row that was reversed meanwhile", async () => {
  const [aki, denji] = [await hunter("Aki"), await hunter("Denji")];
  const event = await paid([gets(aki, 4), gets(denji, 4)]);
  const page = await open(`${event.path}/show`, { as: admin });
  await press(page, "Amend payouts");
  await cell(page, "DP for Aki").fill("9");
  const row = (await event.rows()).find(({ character_id }) => character_id === aki);
  await page.goto("about:blank");
  await second.post(`/event_outcomes/${row.id}/reverse`, { reason }).ok();

  await page.goto(`${app.url}/#${event.path}/show`);
  await press(page, "Amend payouts");
  await expectText(page, "Your unsent amendment for Aki was dropped");
  await cell(page, "DP for Denji").fill("6");
  await press(page, "Preview amendment");
  await page.getByLabel("Reason").fill(reason);
  await pressInDialog(page, "Amend 1 character");
  await closed(page);
  expect([(await readById(aki)).balances.dp, (await readById(denji)).balances.dp]).toEqual([0, 6]);
});

browserTest("a column pasted over a row that is shut stays in line", async () => {
  const ids = [await hunter("Ayu"), await hunter("Bo"), await hunter("Cy")];
  const event = await paid(ids.map((id) => gets(id, 1)));
  const middle = (await event.rows()).find(({ character_id }) => character_id === ids[1]);
  await admin.post(`/event_outcomes/${middle.id}/reverse`, { reason }).ok();
  const page = await open(`${event.path}/show`, { as: admin });
  await press(page, "Amend payouts");
  await cell(page, "DP for Ayu").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "5\n6\n7\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect.poll(() => cell(page, "DP for Cy").inputValue()).toBe("7");
  expect(await cell(page, "DP for Ayu").inputValue()).toBe("5");
});

browserTest("a restored draft holds only what was typed, and goes at sign-out", async () => {
  const player = await app.user("player");
  const character = await createSample(admin, player, "hunter");
  const page = await open(`/characters/${character.id}/show`, { as: player, refusals: [401] });
  await press(page, "Edit text");
  await page.getByLabel("Private background").fill("Sleeps in the belfry.");
  await admin.put(`/characters/${character.id}`, { sheet: { background: "Moved uptown." } }).ok();
  await page.reload();
  await press(page, "Edit text");
  await expectText(page, "Your unsent draft was restored.");
  await pressInDialog(page, "Edit text");
  await closed(page);
  expect((await read(player, character)).sheet).toMatchObject({
    background: "Moved uptown.",
    private_background: "Sleeps in the belfry.",
  });

  await press(page, "Edit text");
  await page.getByLabel("Private background").fill("Fears the tide.");
  await page.reload();
  const kept = () => page.evaluate("JSON.stringify(localStorage)");
  expect(await kept()).toContain("Fears the tide.");
  await page.getByRole("button", { name: /^Account:/ }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await pressInDialog(page, "Sign out");
  await page.getByRole("button", { name: "Sign in" }).waitFor();
  expect(await kept()).not.toContain("Fears the tide.");
});

browserTest("a draft cannot be discarded or brought back behind a preview", async () => {
  const id = await hunter();
  const page = await open(`/characters/${id}/show`, { as: admin });
  async function openForm(): Promise<void> {
    await page.getByRole("button", { name: /^Actions for/ }).click();
    await page.getByRole("menuitem", { name: "Adjust a currency" }).click();
  }
  await openForm();
  await page.getByLabel("Amount").fill("50");
  await page.reload();
  await openForm();
  await pressInDialog(page, "Discard");
  await page.getByLabel("Amount").fill("5");
  await page.getByLabel("Reason").fill(reason);
  await pressInDialog(page, "Preview");
  await page.getByRole("table", { name: "Changes" }).waitFor();
  expect(await page.getByRole("button", { name: "Undo", exact: true }).isDisabled()).toBe(true);
  await pressInDialog(page, "Back");
  await pressInDialog(page, "Undo");
});

browserTest("on a slow line, saving the grid drops no row that another admin added", async () => {
  const [ann, bob] = [await hunter("Slow Ann"), await hunter("Slow Bob")];
  const event = await draft([gets(ann, 1)]);
  const page = await open(`${event.path}/show`, { as: admin, refusals: [409] });
  let rowsCome: Promise<void> | undefined;
  await page.route(/event_outcomes/, async (route) => {
    await rowsCome;
    await route.continue();
  });
  await page.reload();
  await cell(page, "DP for Slow Ann").fill("3");
  await second.post(`${event.path}/set_outcomes`, { outcomes: [gets(ann, 1), gets(bob, 2)] }).ok();
  await second.put(event.path, { name: "Renamed raid" }).ok();

  let release = (): void => undefined;
  rowsCome = new Promise((resolve) => {
    release = resolve;
  });
  await press(page, "Save");
  await page.getByRole("heading", { name: "Renamed raid" }).waitFor();
  const answered = page.waitForResponse(/set_outcomes/);
  await press(page, "Save");
  await answered;
  expect(await event.rows()).toHaveLength(2);

  release();
  await cell(page, "DP for Slow Bob").waitFor();
  await press(page, "Save");
  await page.getByText("Not saved yet").waitFor({ state: "detached" });
  expect((await event.rows()).map(({ cells }) => cells.dp)).toEqual(["3", "2"]);
});
