import type { Page } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/bench/chromium.ts";
import { addCharacters, numbered, startFight } from "../operations/support/play.ts";
import { startApp } from "../support/app.ts";
import { browserTest, expectText, pressInDialog, screenshot } from "./support/index.ts";

/** Unlike 127.0.0.1, a browser does not count it as secure. */
const SITE = "http://console.test";

/** The server is the browser's proxy, so every name leads to it. */
async function overPlainHttp(options = {}) {
  const app = await startApp({ ...options, consoleDir: inject("consoleDir") });
  onTestFinished(app.stop);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const viewport = { width: 390, height: 800 };
  const context = await browser.newContext({ proxy: { server: app.url }, viewport });
  return { app, context, page: await context.newPage() };
}

async function pasted(page: Page): Promise<string> {
  const other = await page.context().newPage();
  await other.setContent("<textarea></textarea>");
  await other.getByRole("textbox").press("ControlOrMeta+V");
  return other
    .getByRole("textbox")
    .inputValue()
    .finally(() => other.close());
}

browserTest("signing in to an https community over plain http says where to go", async () => {
  const { page } = await overPlainHttp({ publicUrl: "https://rp.example.org" });
  await page.goto(SITE);
  await page.getByRole("textbox", { name: /^Name/ }).fill("Sample Player");
  await page.getByRole("textbox", { name: /^Password/ }).fill("lantern river otter");
  await page.keyboard.press("Enter");
  await expectText(page, "Open https://rp.example.org instead.");
  await screenshot(page, "sign-in-plain-http");
});

browserTest("copying works over plain http, in a dialog too", async () => {
  const { app, context, page } = await overPlainHttp();
  const [admin, player] = [await app.user("admin"), await app.user("player")];
  const hunters = await addCharacters(admin, player, numbered("Hunter", 2));
  const fight = await startFight(admin, player, hunters);
  await context.addCookies([{ ...(await app.sessionCookie(player)), url: SITE }]);

  await page.goto(`${SITE}/#/encounters/${fight.id}/show`);
  expect(await page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await page.getByRole("log").getByText("The encounter starts").click();
  await page.getByRole("button", { name: "Copy for Discord" }).click();
  await expectText(page, "Copied");
  expect(await pasted(page)).toContain(fight.seed_hash);

  await page.goto(`${SITE}/#/account`);
  await page.getByRole("button", { name: "Create an API token" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("Sample bot");
  await pressInDialog(page, "Create an API token");
  await page.getByRole("button", { name: "Copy" }).click();
  expect(await pasted(page)).toBe(await page.getByRole("dialog").getByRole("textbox").inputValue());
});
