import type { Page } from "playwright-core";
import { readSheet } from "read-excel-file/node";
import { expect } from "vitest";
import { castOf, GAME, gets } from "../features/events/cast.ts";
import type { Json } from "../support/client.ts";
import { workbookOf } from "../support/workbooks.ts";
import {
  browserTest,
  expectAccessible,
  expectText,
  pasteInto,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const { owner, admin, hunter, draft, paid, read } = await castOf(app);
const [aki, denji] = [await hunter("Aki"), await hunter("Denji")];

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function choose(page: Page, rows: Parameters<typeof workbookOf>[0]): Promise<void> {
  const file = { name: "sheet.xlsx", mimeType: "", buffer: await workbookOf(rows) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expectText(page, file.name);
}

async function pick(page: Page, label: string, name: string): Promise<void> {
  await page.getByLabel(label).click();
  await page.getByRole("option", { name, exact: true }).click();
}

browserTest("a workbook with notes and totals is imported, given links, and undone", async () => {
  const page = await open("/imports", { as: admin, game: GAME, refusals: [422] });
  await choose(page, [
    ["Player", "Name", "Origin", "str", "agi", "tec", "dur", "end", "wil", "Saved up", "Notes"],
    ["Ren", "Kishibe", "Human", 30, 30, 30, 30, 30, 30, 9, "Ask about the scar"],
    ["Total", null, null, null, null, null, null, null, null, 9],
  ]);
  await press(page, "Preview");
  await pick(page, "Column J: Saved up", "DP");
  await pick(page, "Column K: Notes", "Leave it out");
  await press(page, "Leave out row 3");
  await expectAccessible(page);
  await screenshot(page, "imports-matching");
  await press(page, "Preview");
  await press(page, "Import");
  await expectText(page, "Imported: 1");
  const [made] = await admin.list("characters", { filter: { q: "Kishibe" } }).ok();
  expect(made.balances.dp).toBe(9);
  await screenshot(page, "imports-done");

  await press(page, "Make password links");
  await expectText(page, "Issued");
  await pressInDialog(page, "Make password links");
  expect(await page.getByRole("textbox", { name: "Password links" }).inputValue()).toMatch(
    /^Pia: http\S+\nRen: http\S+$/,
  );
  await screenshot(page, "imports-links");
  await pressInDialog(page, "Done");

  await page.getByRole("button", { name: "Undo import" }).first().click();
  await page.getByLabel("Reason").fill("The wrong file");
  await pressInDialog(page, "Preview");
  await expectText(page, "Retired");
  await screenshot(page, "imports-undo");
  await pressInDialog(page, "Undo import");
  await expectText(page, "Undo import: done.");
  expect((await read(made.id)).status).toBe("retired");
});

browserTest("sheets are exported, edited and updated", async () => {
  const page = await open("/sheet-updates", { as: admin, game: GAME, phone: true, dark: true });
  await press(page, "Export the sheets");
  const saved = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "Excel (.xlsx)" }).click();
  const [headings = [], first = []] = await readSheet(await (await saved).path());
  await choose(page, [headings, first.with(headings.indexOf("Stats: AGI"), 33)] as string[][]);
  await page.getByLabel("Reason").fill("A typo in the first import");
  await press(page, "Preview");
  await expectText(page, "25 → 33");
  await expectAccessible(page);
  await screenshot(page, "update-preview");
  await press(page, "Update sheets");
  await expectText(page, "Updated: 1.");
  expect((await read(aki)).sheet.stats.agi).toBe(33);
});

browserTest("an event's paste takes any heading that its import does", async () => {
  const event = await draft([gets(aki, 1)]);
  const page = await open(`${event.path}/show`, { as: admin });
  await pasteInto(page.getByLabel("DP for Aki"), "Character_Name\tDP\nDenji\t2");
  await pressInDialog(page, "Check");
  await pressInDialog(page, "Add to the grid");
  await expectText(page, "2 to pay, 3 DP");
});

browserTest("a reviewer reads an event's outcomes as a table", async () => {
  const event = await paid([gets(aki, 4, { items: ["sword"] }), gets(denji, 2)]);
  const page = await open(`${event.path}/show`, { as: await app.user("reviewer") });
  const row = page.getByRole("table", { name: "Outcomes" }).getByRole("row", { name: /Aki/ });
  expect(await row.innerText()).toMatch(/4[\s\S]+Sword[\s\S]+Paid/);
  await expectAccessible(page);
  await screenshot(page, "events-reviewer");
});

browserTest("a rule table's row of totals is seen in the preview, and left out", async () => {
  const { id } = await owner.post("/rule_drafts", { name: "Sample draft" }).ok();
  const path = `games/${GAME}/weapons.yaml`;
  const page = await open(`/workbench/drafts/${id}?file=${path}`, { as: owner });
  await press(page, "Import");
  await choose(page, [
    ["Name", "Impact"],
    ["Axe", 8],
    ["Total", 8],
  ]);
  await pressInDialog(page, "Check");
  await expectText(page, "Row 3: Total (new)");
  await screenshot(page, "workbench-import");
  await pressInDialog(page, "Leave out row 3");
  await pressInDialog(page, "Check");
  await pressInDialog(page, "Add to the draft");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const { rows } = await owner.get(`/rule_drafts/${id}/grid?path=${path}`).ok();
  const cells = rows.map((row: Json) => row.cells);
  expect(cells).toContainEqual(expect.objectContaining({ label: "Axe", impact: "8" }));
  expect(cells).not.toContainEqual(expect.objectContaining({ label: "Total" }));
});
