import { readdirSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import {
  browserTest,
  expectAccessible,
  expectText,
  screenshot,
  settle,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const player = await app.user("player");

const PAGES = readdirSync("docs")
  .filter((file) => file.endsWith(".md") && file !== "README.md")
  .map((file) => file.replace(".md", ""));

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).first();

/** The heading has the focus, and stands just below the top bar. */
async function expectAt(page: Page, name: string): Promise<void> {
  const heading = page.getByRole("heading", { name, exact: true });
  await heading.and(page.locator(":focus")).waitFor();
  const top = (await heading.boundingBox())?.y;
  expect(top).toBeGreaterThanOrEqual(60);
  expect(top).toBeLessThan(100);
}

browserTest(
  "a player reads the manual, which is fetched only then, and only from here",
  async () => {
    const page = await open("/", { as: player });
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    const guideWasFetched = () => fetched.some((url) => url.includes("/assets/players-"));
    await page.reload();
    await link(page, "Help").click();
    await expect.poll(() => page.locator("article h2").first().innerText()).toBe("Playing");
    await expectAccessible(page);
    await screenshot(page, "help-home");
    expect(guideWasFetched()).toBe(false);

    await link(page, "For players").click();
    await page.getByRole("cell", { name: "Timeline", exact: true }).waitFor();
    expect(guideWasFetched()).toBe(true);
    const picture = page.locator("article img").first();
    await picture.scrollIntoViewIfNeeded();
    await expect
      .poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth))
      .toBeGreaterThan(0);
    await expectAccessible(page);

    await link(page, "Give or trade").click();
    await expectAt(page, "Give or trade");
    await link(page, "manager").click();
    await expectAt(page, "Manage an encounter");
    await screenshot(page, "help-reviewers");
    await page.goBack();
    await page.getByRole("heading", { name: "For players" }).waitFor();
    expect(fetched.filter((url) => !url.startsWith(app.url))).toEqual([]);
  },
);

browserTest("a shared link opens at its heading, below pictures that are yet to load", async () => {
  await expectAt(await open("/help/players#give-or-trade", { as: player }), "Give or trade");
});

browserTest("the top bar leads to the help for the screen", async () => {
  const page = await open("/scenes", { as: player, phone: true, dark: true });
  await link(page, "Help with this screen").tap();
  await expectAt(page, "Claim a weekly scene");
  await expectAccessible(page);
  await screenshot(page, "help-phone");
});

browserTest("staff on a phone find the help for the screen in the account menu", async () => {
  const page = await open("/review", { as: await app.user("reviewer"), phone: true });
  await page.getByRole("button", { name: /^Account:/ }).tap();
  await page.getByRole("menuitem", { name: "Help with this screen" }).tap();
  await expectAt(page, "Decide applications");
});

browserTest("a search finds a passage, and is still there after Back", async () => {
  const page = await open("/help", { as: player, phone: true });
  const box = page.getByRole("searchbox", { name: "Search the manual" });
  await box.fill("zzzz");
  await expectText(page, "Nothing in the manual matches");
  await box.fill("Respec");
  const first = page.getByRole("list", { name: "Search results" }).getByRole("link").first();
  expect(await first.innerText()).toBe("For players: Respec");
  await expectAccessible(page);
  await screenshot(page, "help-search");
  await first.tap();
  await expectAt(page, "Respec");
  await page.goBack();
  expect(await box.inputValue()).toBe("Respec");
  await link(page, "Help with this screen").tap();
  await page.getByRole("heading", { name: "Playing" }).waitFor();
});

browserTest("every page of docs/ is listed, and fits a phone", async () => {
  const page = await open("/help", { as: player, phone: true });
  for (const name of PAGES) {
    await page.locator(`article a[href="#/help/${name}"]`).first().tap();
    await page.getByRole("searchbox").waitFor({ state: "detached" });
    await settle(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(390);
    if (name === "limits") await screenshot(page, "help-phone-tables");
    await page.goBack();
    await page.getByRole("searchbox").waitFor();
  }
});

browserTest("a page that the manual lacks says so", async () => {
  await expectText(await open("/help/nothing", { as: player }), "The manual has no such page");
});
