import { join } from "node:path";
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

/** Waits until nothing is loading or moving. */
export async function settle(page: Page): Promise<void> {
  await page.locator("h1").first().waitFor({ state: "attached" });
  await expect
    .poll(() => page.locator(".MuiCircularProgress-root").count(), { timeout: 15_000 })
    .toBe(0);
  await page.evaluate(async () => {
    await document.fonts.ready;
    const ending = document
      .getAnimations()
      .filter((animation) => animation instanceof CSSTransition);
    await Promise.allSettled(ending.map((animation) => animation.finished));
  });
}

/** Fails on a serious or critical axe-core violation, and on a page wider than its window. */
export async function expectAccessible(page: Page): Promise<void> {
  await settle(page);
  // Evaluated through the debugger, so the page's Content-Security-Policy stays in force.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'] })",
  );
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(serious, page.url()).toEqual([]);

  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, `pixels by which ${page.url()} scrolls sideways`).toBe(0);
}

/** Saves `NAME.png` in the folder that RULEWARDEN_TEST_SHOTS names, if it is set. */
export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.RULEWARDEN_TEST_SHOTS;
  if (!folder) return;
  await settle(page);
  const fullPage = (await page.getByRole("dialog").count()) === 0;
  // Scrolled, the fixed bars would be drawn in the middle of the picture.
  if (fullPage) await page.evaluate(() => window.scrollTo(0, 0));
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage });
}

/** Waits for text to show. */
export async function expectText(page: Page, text: string | RegExp): Promise<void> {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Picks an option of a choice, a filter or a record picker, by what people read. */
export async function choose(page: Page, label: string | RegExp, option: string): Promise<void> {
  await page.getByRole("combobox", { name: label }).click();
  await page.getByRole("option", { name: option, exact: true }).click();
}

/** Searches a record picker by name, and picks what it finds. */
export async function pick(page: Page, label: string, name: string): Promise<void> {
  await page.getByRole("combobox", { name: label }).fill(name);
  await page.getByRole("option", { name }).click();
}

/** Presses a button of the open dialog. */
export async function pressInDialog(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

export function pasteInto(cell: Locator, text: string): Promise<void> {
  return cell.evaluate((input, copied) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", copied);
    input.focus();
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** Opens a menu by its button, and picks from it. */
export async function fromMenu(page: Page, menu: string, item: string): Promise<void> {
  await page.getByRole("button", { name: menu, exact: true }).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}
