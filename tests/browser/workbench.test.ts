import type { Page } from "playwright-core";
import { expect } from "vitest";
import { DERIVED, GATES, startDraft, WEAPONS } from "../features/workbench/drafting.ts";
import { HUMAN, stats } from "../games/devil-hunter/cast.ts";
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
const keeper = await app.user("admin", "Sample keeper");
const player = await app.user("player");
const game = "devil_hunter";
for (const sheet of [
  { name: "Sample duelist", weapons: ["sword"] },
  { name: "Sample brute", weapons: ["axe"], stats: stats({ str: 30, wil: 20 }) },
]) {
  await keeper
    .post("/characters", { game, owner_id: player.id, sheet: { ...HUMAN, ...sheet } })
    .ok();
}
const ghoul = { name: "Sample ghoul", origin: "human", stats: stats({ str: 5, agi: 5, tec: 5 }) };
await keeper.post("/bestiary", { game, sheet: ghoul }).ok();
// The first check starts the worker thread, which from source can outlast a page's patience.
await keeper.get(`${(await startDraft(keeper)).at}/check`).ok();

async function look(page: Page, name: string) {
  await screenshot(page, `workbench-${name}`);
  await expectAccessible(page);
}

async function typeAtEnd(page: Page, text: string) {
  await page.getByRole("textbox", { name: /The text of/ }).press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

browserTest(
  "a keeper edits, plans, publishes and rolls back, and a player reads of it",
  async () => {
    const page = await open("/workbench", { as: keeper, game });
    await page.getByRole("button", { name: "New draft" }).click();
    await page.getByLabel("Name").fill("Add a club");
    await pressInDialog(page, "New draft");
    await page.getByRole("combobox", { name: /^Find in/ }).fill("hunter/weapons");
    await page.getByRole("option", { name: "Weapons" }).click();
    await page.getByRole("button", { name: "YAML" }).click();
    await page.getByRole("row", { name: /^Sword/ }).waitFor();

    await typeAtEnd(
      page,
      "  club:\n    label: Club\n    range: engaged\n    impact: 3\n    kind: ",
    );
    await page.keyboard.type("mel");
    await expectText(page, "Saved, with 1 problem.");
    await page.locator(".cm-lintRange-error", { hasText: "mel" }).waitFor();
    await page.getByRole("option", { name: "melee" }).waitFor();
    await screenshot(page, "workbench-problem");
    await page.getByRole("option", { name: "melee" }).click();
    await page.getByRole("row", { name: /^Club Melee 3/ }).waitFor();
    await look(page, "editor");

    await page.getByRole("button", { name: "Review the plan" }).click();
    await expectText(page, "Club: new, with Kind Melee, Impact 3");
    await page.getByRole("button", { name: "Publish" }).click();
    await page.getByLabel("Reason").fill("Hunters asked for clubs");
    await pressInDialog(page, "Publish");
    await page.getByRole("button", { name: /Hunters asked for clubs.*Live/ }).waitFor();
    await expectText(page, "label: Club");
    await look(page, "history");

    await page.getByRole("button", { name: /at start-up/ }).click();
    await page.getByRole("link", { name: "Plan a rollback" }).click();
    await expectText(page, "Club: removed");
    await page.getByRole("button", { name: "Roll back" }).click();
    await page.getByLabel("Reason").fill("Too blunt");
    await pressInDialog(page, "Roll back");
    await page.getByRole("button", { name: /Too blunt.*Live/ }).waitFor();

    const news = await open("/rule_changes", { as: player, phone: true });
    await expectText(news, "Club: removed");
    await look(news, "what-changed-phone");
  },
);

browserTest(
  "the odds start from an example, and an untouched optional group is not sent",
  async () => {
    const page = await open("/workbench/odds", { as: keeper, game });
    const chart = page.getByRole("img", { name: /Miss: / });
    const before = await chart.getAttribute("aria-label");
    await page.getByLabel("Accuracy modifier").fill("3");
    await page.getByRole("button", { name: "Count the odds" }).click();
    await expect.poll(() => chart.getAttribute("aria-label"), { timeout: 15_000 }).not.toBe(before);
  },
);

browserTest("a second editor's text is shown, and not overwritten", async () => {
  const draft = await startDraft(keeper, [WEAPONS, "impact: 8", "impact: 9"]);
  const page = await open(`/workbench/drafts/${draft.id}?view=text`, {
    as: keeper,
    dark: true,
    refusals: [409],
  });
  await expectText(page, "Saved, with");
  await draft.edit(WEAPONS, "impact: 4", "impact: 5");
  await typeAtEnd(page, "# mine");
  await expectText(page, "changed in another editor");
  await look(page, "clash-dark");
  expect(await draft.textOf(WEAPONS)).not.toContain("# mine");
  await page.getByRole("button", { name: "Take theirs" }).click();
  await page.getByRole("row", { name: /^Knife Melee 5/ }).waitFor();

  await draft.edit(WEAPONS, "impact: 5", "impact: 7");
  await typeAtEnd(page, "# mine too");
  await page.getByRole("button", { name: "Keep both" }).click();
  await page.getByRole("row", { name: /^Knife Melee 7/ }).waitFor();
  await expectText(page, "Saved, with");
  expect(await draft.textOf(WEAPONS)).toMatch(/impact: 7.*# mine too/s);

  await page.getByRole("button", { name: "New", exact: true }).click();
  await page.getByRole("menuitem", { name: "YAML file" }).click();
  await page.getByLabel("Path").fill("games/devil_hunter/relics.yaml");
  await pressInDialog(page, "Add the file");
  await expectText(page, "relics:");
  await page.getByRole("button", { name: "Actions for this file" }).click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await pressInDialog(page, "Delete");
  await expectText(page, "1 file edited");
  await page.setViewportSize({ width: 390, height: 800 });
  await look(page, "editor-phone");
});

browserTest("a draft stands beside the live rules in odds, fights and the plan", async () => {
  const draft = await startDraft(
    keeper,
    [WEAPONS, "impact: 8", "impact: 14"],
    [WEAPONS, "impact: 0", "impact: 1"],
    [DERIVED, "value: stats.end", "value: stats.end + 3"],
    [GATES, "rule: it <= breakthrough.stat_ceiling", "rule: it <= 28"],
    [
      "games/vampire_v5/checks.yaml",
      "won: successes >= input.difficulty",
      "won: successes > input.difficulty",
    ],
  );
  const odds = await open(`/workbench/odds?draft=${draft.id}`, { as: keeper, game: "vampire_v5" });
  await choose(odds, "Check", "Test");
  for (const [label, value] of Object.entries({ Pool: "5", Hunger: "2", Difficulty: "3" })) {
    await odds.getByLabel(new RegExp(`^${label}`)).fill(value);
  }
  await odds.getByRole("button", { name: "Count the odds" }).click();
  await odds.getByRole("img", { name: /Win: Live 43.1%, Draft/ }).waitFor();
  await look(odds, "odds");

  const page = await open(`/workbench/simulate?draft=${draft.id}`, { as: keeper, game });
  for (const [side, name] of ["Sample duelist", "Sample brute"].entries()) {
    await page.getByRole("combobox", { name: "Characters" }).nth(side).click();
    await page.getByRole("option", { name }).click();
    await page.keyboard.press("Escape");
  }
  await page.getByRole("button", { name: "Add to Side B's stat blocks" }).click();
  await choose(page, "Stat block", "Sample ghoul");
  await page.getByLabel(/^How many/).fill("3");
  await page
    .getByLabel(/^Fights/)
    .first()
    .fill("60");
  await page.getByRole("button", { name: "Simulate" }).click();
  await page.getByRole("table", { name: "Wins" }).waitFor({ timeout: 90_000 });
  await expectText(page, "Injuries to Sample brute, 3 × Sample ghoul");
  await look(page, "simulation");
  await page.setViewportSize({ width: 390, height: 800 });
  await look(page, "simulation-phone");
  await page.setViewportSize({ width: 1360, height: 860 });
  await page
    .getByLabel(/^Fights/)
    .first()
    .fill("10000");
  await page.getByRole("button", { name: "Simulate" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expectText(page, "Who would win?");

  await page.goto(`${app.url}/#/workbench/drafts/${draft.id}/plan`);
  await expectText(page, "Maximum Stamina");
  await look(page, "plan");
  await page.setViewportSize({ width: 390, height: 800 });
  await look(page, "plan-phone");
  await draft.publish();
  await page.goto(`${app.url}/#/workbench/flagged`);
  await expectText(page, "Sample brute");
  await look(page, "flagged-phone");
});
