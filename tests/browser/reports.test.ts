import { readFile } from "node:fs/promises";
import { DateTime } from "luxon";
import { expect } from "vitest";
import { withSamples } from "../support/samples.ts";
import {
  browserTest,
  choose,
  expectAccessible,
  expectText,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const today = DateTime.fromJSDate(app.clock.now());
app.clock.set(today.minus({ weeks: 5 }).toJSDate().toISOString());
const samples = await withSamples(app);
app.clock.set(today.toJSDate().toISOString());
const admin = await samples.as("Sample admin");
const [mika] = await admin.list("characters", { filter: { q: "Mika" } }).ok();
await admin
  .post(`/characters/${mika.id}/adjust`, { currency: "dp", amount: 41, reason: "Missed" })
  .ok();
const game = "devil_hunter";

const REPORTS = [
  ["Earned and spent", "DP earned and spent"],
  ["Ahead and behind", "Furthest ahead and behind in DP"],
  ["Gone quiet", "When each was last played"],
  ["Purchases", "What DP is spent on"],
  ["Review times", "Hours from submission to decision"],
];

browserTest.each([
  { look: "wide", phone: false, dark: false },
  { look: "phone", phone: true, dark: true },
])("every report is drawn, and opens into its rows: $look", async ({ look, phone, dark }) => {
  const page = await open("/reports", { as: admin, game, phone, dark });
  for (const [index, [tab, title]] of REPORTS.entries()) {
    await page.getByRole("tab", { name: tab }).click();
    await page
      .getByRole("img", { name: title })
      .locator(".recharts-bar-rectangle path")
      .first()
      .waitFor({ state: "attached" });
    await expectAccessible(page);
    await screenshot(page, `report-${index}-${look}`);
    await page.getByRole("button", { name: "All rows" }).click();
    await page.getByRole("dialog").getByRole("link").first().waitFor();
    await expectAccessible(page);
    await screenshot(page, `report-${index}-rows-${look}`);
    await page.getByRole("button", { name: "Close" }).click();
  }
});

browserTest("a bar opens by pointer or by keyboard, exports, and leads to the sheet", async () => {
  const page = await open("/reports", { as: admin, game });
  const dialog = page.getByRole("dialog");
  await page.locator(".recharts-bar-rectangle path[name='Earned: Adjustment']").last().click();
  await dialog.getByRole("row", { name: /Mika Arashi 41 Adjustment/ }).waitFor();
  await page.keyboard.press("Escape");

  await page.getByRole("table").getByRole("button").first().press("Enter");
  await expectText(page, "1 row");
  const saving = page.waitForEvent("download");
  await dialog.getByRole("button", { name: "Export" }).click();
  await page.getByRole("menuitem", { name: "CSV" }).click();
  expect(await readFile(await (await saving).path(), "utf8")).toContain('"Mika Arashi",41');
  await dialog.getByRole("link", { name: "Mika Arashi" }).click();
  await page.getByRole("heading", { level: 1, name: "Mika Arashi" }).waitFor();
});

browserTest(
  "a link holds the choices, and a game without a currency has fewer reports",
  async () => {
    const page = await open("/reports", { as: admin, game });
    await choose(page, "Currency", "Strife");
    await expectText(page, "Strife earned and spent");
    const other = await open(page.url(), { as: admin, game: "vampire_v5" });
    await expectText(other, "Strife earned and spent");

    await other.getByRole("button", { name: /^Game:/ }).click();
    await other.getByRole("menuitem", { name: "Bloodsuckers" }).click();
    await expectText(other, "When each was last played");
    expect(await other.getByRole("tab").allInnerTexts()).toEqual(["Gone quiet", "Review times"]);
  },
);
