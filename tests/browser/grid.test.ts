import type { Page } from "playwright-core";
import { expect } from "vitest";
import { SHEET, startDraft, WEAPONS } from "../features/workbench/drafting.ts";
import { HUMAN } from "../games/devil-hunter/cast.ts";
import {
  browserTest,
  CUT_OFF,
  choose,
  expectAccessible,
  expectText,
  fromMenu,
  loseNextAnswer,
  nextWrite,
  pasteInto,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const keeper = await app.user("admin", "Sample keeper");
const player = await app.user("player");
const game = "devil_hunter";
// The first check starts the worker thread, which from source can outlast a page's patience.
await (await startDraft(keeper)).problems();

async function editing(file: string, visit: Parameters<typeof open>[1] = {}) {
  const draft = await startDraft(keeper);
  const page = await open(`/workbench/drafts/${draft.id}?file=${file}`, {
    as: keeper,
    game,
    ...visit,
  });
  const text = () => expect.poll(() => draft.textOf(file), { timeout: 20_000 });
  return { draft, page, text, cell: (name: string) => page.getByLabel(name, { exact: true }) };
}

async function look(page: Page, name: string) {
  await screenshot(page, `grid-${name}`);
  await expectAccessible(page);
}

browserTest("a keeper types, pastes ten weapons, is shown each bad cell, and undoes", async () => {
  const { page, text, cell } = await editing(WEAPONS, { refusals: [422] });
  await cell("Knife: Impact").fill("5");
  await page.keyboard.press("Enter");
  await page.keyboard.type("lots");
  await page.keyboard.press("Enter");
  await text().toContain("impact: 5,");
  await page
    .getByRole("row", { name: /^Machete/ })
    .getByText(/"lots" is not/)
    .waitFor();
  await cell("Axe: Range").selectOption("Close");
  await text().toContain("impact: 9, range: close");

  const rows = Array.from({ length: 10 }, (_, at) => `Blade ${at}\tMelee\t${at}\t\tEngaged`);
  await pasteInto(cell("New row: Name"), [...rows, "Pike\tMele\tx\t\tEngaged"].join("\r\n"));
  await expectText(page, 'Did you mean "Melee"?');
  await look(page, "refused");
  await text().not.toContain("Blade");
  await pasteInto(cell("New row: Name"), rows.join("\r\n"));
  await cell("Blade 9: Impact").fill("");
  await page.keyboard.press("Tab");
  await page
    .getByRole("row", { name: /^Blade 9/ })
    .getByText(/needs an impact/)
    .waitFor();
  await look(page, "problem");

  await page.keyboard.press("ControlOrMeta+z");
  await text().toContain("impact: 9, range: engaged }");
  await page.getByRole("button", { name: "Undo" }).click();
  await text().not.toContain("Blade");
  await text().toContain("impact: 5,");
});

browserTest(
  "of two keepers in one cell the second is told, and a closed draft says why",
  async () => {
    const { draft, page, text, cell } = await editing(WEAPONS, {
      dark: true,
      refusals: [404, 422],
    });
    await cell("Sword: Impact").fill("10");
    await draft.edit(WEAPONS, "impact: 8", "impact: 7");
    await page.keyboard.press("Enter");
    await expectText(page, 'Someone else has just made it "7"');
    await cell("Knife: Impact").fill("3");
    await page.keyboard.press("Enter");
    await text().toMatch(/impact: 3.*impact: 7/s);
    await look(page, "clash-dark");

    // Typed first, since the page closes the draft as soon as it hears of the publication.
    await cell("Axe: Impact").fill("1");
    const published = await draft.publish(await app.user("admin", "Sample colleague"));
    expect(published.status).toBe(200);
    await page.keyboard.press("Enter");
    await expectText(page, "Sample colleague published it");
  },
);

browserTest("a move or an undo whose answer is lost happens once", async () => {
  const { page, text } = await editing(WEAPONS, { refusals: [CUT_OFF] });
  const tries = {
    move_entry: () => fromMenu(page, "Actions for Axe", "Move up"),
    undo: () => page.getByRole("button", { name: "Undo" }).click(),
  };
  for (const [name, attempt] of Object.entries(tries)) {
    const address = new RegExp(`/${name}$`);
    await loseNextAnswer(page, address);
    const caughtUp = page.waitForResponse(/api\/session/);
    await attempt();
    await caughtUp;
    const repeat = nextWrite(page, address);
    await attempt();
    expect((await repeat).headers()["idempotent-replayed"]).toBe("true");
    await text().toMatch(name === "undo" ? /sword:.*\n {2}axe:/ : /machete:.*\n {2}axe:/);
  }
});

browserTest("the YAML is one click away, and its editor indents", async () => {
  const { page, text } = await editing(WEAPONS);
  await page.getByRole("button", { name: "YAML" }).click();
  await page.getByRole("textbox", { name: /The text of/ }).press("ControlOrMeta+End");
  await page.keyboard.press("Tab");
  await page.keyboard.insertText("club:");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("label: Club");
  await text().toMatch(/\n {2}club:\n {4}label: Club/);
  await page.getByRole("button", { name: "Grid" }).click();
  await page.getByRole("row", { name: /^Club/ }).getByText("This is needed.").first().waitFor();
});

browserTest("on a phone a row is a form", async () => {
  const { page, text } = await editing(WEAPONS, { phone: true, refusals: [422] });
  await look(page, "phone");
  await page.getByRole("button", { name: /^Machete/ }).tap();
  await page.getByLabel("Impact").fill("six");
  await pressInDialog(page, "Save the row");
  await expectText(page, /"six" is not/);
  await look(page, "phone-form");
  await page.getByLabel("Impact").fill("7");
  await pressInDialog(page, "Save the row");
  await text().toContain("Machete, kind: melee, impact: 7");
});

browserTest("a merge shows in the plan for each sheet", async () => {
  const sheet = { ...HUMAN, name: "Sample woodcutter", weapons: ["axe"] };
  await keeper.post("/characters", { game, owner_id: player.id, sheet }).ok();
  const { page, text } = await editing(WEAPONS);
  await fromMenu(page, "Actions for Axe", "Merge into another");
  await choose(page, /Merge into/, "Sword");
  await look(page, "merge");
  await pressInDialog(page, "Merge");
  await text().not.toContain("axe:");
  await page.getByRole("button", { name: "Review the plan" }).click();
  await expectText(page, "Sample woodcutter");
  await look(page, "merge-plan");
});

browserTest("a game is started, given a field and a chapter, and applied for", async () => {
  const { page } = await editing(SHEET);
  await page.getByRole("button", { name: "Try it" }).waitFor();
  await look(page, "form-builder");
  await fromMenu(page, "New", "Game");
  await page.getByRole("dialog").getByLabel("Name").fill("Sky Pirates");
  await pressInDialog(page, "Add the game");
  await page.getByRole("combobox", { name: "Find in Sky Pirates" }).waitFor();
  await page.getByRole("button", { name: "Add a field" }).click();
  await page.getByLabel("Label").fill("Ship");
  await look(page, "new-field");
  await pressInDialog(page, "Save");
  await page.getByRole("textbox", { name: "Ship" }).waitFor();

  await fromMenu(page, "New", "Chapter");
  await page.getByLabel("Title").fill("Aloft");
  await pressInDialog(page, "Add the chapter");
  await page.getByRole("textbox", { name: /The text of/ }).press("ControlOrMeta+End");
  await page.keyboard.insertText(
    "Fly **{{1 + 2}}** ships. <img src=x onerror=alert(1)> ![far](https://a.invalid/b)",
  );
  await expectText(page, "Fly 3 ships. <img src=x");
  await look(page, "chapter");
  await page.getByRole("button", { name: "Review the plan" }).click();
  await page.getByRole("button", { name: "Publish" }).click();
  await page.getByLabel("Reason").fill("A new game");
  await pressInDialog(page, "Publish");
  await page.getByRole("button", { name: /A new game.*Live/ }).waitFor();

  const book = await open("/rulebook/aloft?game=sky_pirates", { as: player });
  await expectText(book, "Fly 3 ships. <img src=x onerror=alert(1)> far");
  await book.goto(`${app.url}/#/applications/create?game=sky_pirates&kind=character`);
  await book.getByRole("textbox", { name: "Ship" }).waitFor();
});

browserTest("the keeper goes through the defaults, and the rulebook follows", async () => {
  const book = await open("/rulebook/all-tables", { as: player, game });
  await book.getByRole("row", { name: /^Pistol.*Medium default/ }).waitFor();
  const page = await open("/workbench/defaults", { as: keeper, game });
  await look(page, "defaults");
  const pistol = page.getByText("Pistol: Range Medium").locator("..");
  await pistol.getByRole("button", { name: "Adopt" }).click();
  await pistol.waitFor({ state: "detached" });
  await book.reload();
  await book.getByRole("row", { name: /^Pistol.*Medium house/ }).waitFor();
  await page.getByText("Rifle: Range Long").locator("..").getByText("Change").click();
  await page.getByLabel("Rifle: Range", { exact: true }).waitFor();
});
