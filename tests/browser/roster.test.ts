import type { Page } from "playwright-core";
import { expect } from "vitest";
import { HUMAN, stats } from "../games/devil-hunter/cast.ts";
import type { Json } from "../support/client.ts";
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
const admin = await app.user("admin", "Sample admin");
const player = await app.user("player", "W".repeat(40));
const game = "devil_hunter";
for (let agi = 11; agi < 40; agi++) {
  const weapons = [agi % 2 === 0 ? "sword" : "axe"];
  const sheet = { ...HUMAN, name: `Sample ${agi}`, stats: stats({ agi, wil: 50 - agi }), weapons };
  const { id: owner_id } = agi === 12 ? player : await app.user("player");
  await admin.post("/characters", { game, owner_id, sheet }).ok();
}

function expectRows(page: Page, ...numbers: number[]) {
  const names = async () => (await page.locator("[data-row-title]").allInnerTexts()).join();
  const listed = async () =>
    [...(await names()).matchAll(/Sample (\d+)/g)].map(([, it]) => Number(it));
  return expect.poll(listed, { timeout: 20_000 }).toEqual(numbers);
}

async function addCondition(page: Page, column: string, fill: () => Promise<void>) {
  await page.getByRole("button", { name: "Add a condition" }).click();
  await page.getByRole("combobox", { name: "Column" }).fill(column);
  await page.getByRole("option", { name: column, exact: true }).click();
  await fill();
  await pressInDialog(page, "Add");
  await page.getByRole("columnheader", { name: new RegExp(column, "i") }).waitFor();
}

browserTest(
  "staff ask a question, keep it as a view, and a colleague opens it on a phone",
  async () => {
    const page = await open("/characters", { as: admin, game, refusals: [400] });
    await expectText(page, "1-25 of 29");
    await screenshot(page, "roster");
    await addCondition(page, "AGI", () => page.getByLabel("Value").fill("33"));
    await expectRows(page, 34, 35, 36, 37, 38, 39);
    await addCondition(page, "Weapons", () => choose(page, /Value/, "Sword"));
    await expectRows(page, 34, 36, 38);
    await page.getByRole("button", { name: /Sort by agi/i }).click();
    await page.getByRole("button", { name: /Sort by agi descending/i }).click();
    await expectRows(page, 38, 36, 34);
    await page.getByRole("button", { name: "Columns" }).click();
    await page.getByLabel("DP earned").click();
    await screenshot(page, "roster-columns");
    await page.keyboard.press("Escape");
    await page.getByRole("row", { name: /Sample 38.* 38 Sword 10/ }).waitFor();

    await page.getByRole("button", { name: "Save this view" }).click();
    await page.getByRole("dialog").getByLabel("Name").fill("Quick blades");
    await pressInDialog(page, "Save this view");
    const link = await page.getByRole("link", { name: "Quick blades" }).getAttribute("href");
    await screenshot(page, "roster-view");
    await expectAccessible(page);

    await page.getByLabel("Conditions, as a formula").fill("stats.agl > 3");
    await expectText(page, 'Did you mean "agi"?');
    await page.getByRole("link", { name: "Quick blades" }).click();
    await expectRows(page, 38, 36, 34);

    const colleague = await app.user("reviewer");
    const route = link?.slice(link.indexOf("#") + 1) ?? "";
    const phone = await open(route, { as: colleague, game: "vampire_v5", phone: true, dark: true });
    await expectRows(phone, 38, 36, 34);
    await phone.getByRole("row", { name: /Sample 38.*Sword.*10/ }).waitFor();
    await screenshot(phone, "roster-phone");
    await expectAccessible(phone);
  },
);

browserTest("every row of a view can be ticked, and a new filter drops the ticks", async () => {
  const page = await open("/characters", { as: admin, game });
  await page.getByRole("checkbox", { name: "Select all" }).check();
  await page.getByRole("button", { name: "Select all" }).click();
  await expectText(page, "29 items selected");
  await screenshot(page, "roster-selected");
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("sample 12");
  await expectRows(page, 12);
  expect(await page.getByText(/items? selected/).count()).toBe(0);
});

browserTest(
  "a click straight after typing a search opens the row, on a slow line too",
  async () => {
    const page = await open("/characters", { as: admin, game });
    const row = page.getByRole("link", { name: /Sample 11/ });
    await row.waitFor();
    await page.route(/CharacterPage.*\.js$/, async (route) => {
      await page.waitForTimeout(1500);
      await route.continue();
    });
    await page.getByRole("searchbox").fill("sample");
    await row.click();
    await page.getByRole("heading", { name: "Sample 11" }).waitFor();
    const [{ id }]: Json[] = await admin.list("characters", { filter: { q: "sample 11" } }).ok();
    expect(page.url()).toContain(`/characters/${id}/show`);
  },
);

browserTest("a long name leaves the other columns in view", async () => {
  const page = await open("/users", { as: await app.user("owner") });
  await page.setViewportSize({ width: 920, height: 800 });
  await page.getByRole("searchbox").fill("www");
  const box = await page.getByRole("button", { name: /^Actions for W/ }).boundingBox();
  expect((box?.x ?? 0) + (box?.width ?? 0)).toBeLessThan(920);
  await screenshot(page, "users-long-name");
});

browserTest("a player is told that a staff page is not for them", async () => {
  for (const route of [
    "/users",
    "/audit",
    "/review",
    "/scenes/review",
    "/workbench/odds",
    "/imports",
    "/sheet-updates",
    "/reports",
    "/bestiary",
    "/settings",
    "/characters/create",
  ]) {
    const page = await open(route, { as: player, game });
    await page.getByRole("heading", { name: "This page is for staff" }).waitFor();
    await page.close();
  }
});
