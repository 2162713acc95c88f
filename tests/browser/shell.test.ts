import { expect } from "vitest";
import {
  browserTest,
  expectAccessible,
  expectText,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const owner = await app.user("owner", "Mara");
const player = await app.user("player", "Juno");
await owner.post("/invitations", { role: "player", label: "Welcome channel" }).ok();

const SCREENS = {
  "/": "Welcome, Mara",
  "/users": "Users",
  "/users/invitations": "Users",
  "/audit": "Audit log",
  "/settings": "Settings",
  "/account": "My account",
  "/nowhere": "Page not found",
};

browserTest.each([
  { look: "wide-light", phone: false, dark: false },
  { look: "phone-dark", phone: true, dark: true },
])("the shell's screens are accessible: $look", async ({ look, phone, dark }) => {
  const page = await open("/", { as: owner, phone, dark });
  for (const [route, name] of Object.entries(SCREENS)) {
    await page.goto(`${app.url}/#${route}`);
    await page.getByRole("heading", { level: 1, name }).waitFor();
    await expectAccessible(page);
    await screenshot(page, `${look}${route.replaceAll("/", "-")}`);
  }
});

browserTest("a player's menu and app bar hold nothing for staff", async () => {
  const page = await open("/", { as: player, phone: true });
  await expectText(page, "Welcome, Juno");
  expect(await page.getByRole("switch").count()).toBe(0);
  await page.getByRole("button", { name: "Open the menu" }).tap();
  await page.getByRole("link", { name: "Dashboard" }).waitFor();
  await expectAccessible(page);
  const entries = await page.getByRole("navigation").getByRole("link").allInnerTexts();
  expect(entries.filter((entry) => ["Users", "Audit log", "Settings"].includes(entry))).toEqual([]);
});

browserTest("the chosen game and theme outlast a reload", async () => {
  const { games } = await owner.get("/rules").ok();
  const page = await open("/", { as: player, game: games[1].id });
  await page.getByRole("button", { name: `Game: ${games[1].label}` }).click();
  await page.getByRole("menuitem", { name: games[0].label }).click();
  await page.getByRole("button", { name: /^Account/ }).click();
  await page.getByRole("menuitem", { name: "Dark theme" }).click();
  await page.reload();
  await page.getByRole("button", { name: `Game: ${games[0].label}` }).waitFor();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe(
    "dark",
  );
});

browserTest("the keyboard can skip the menu, and a printout drops it", async () => {
  const page = await open("/users", { as: owner });
  await page.getByRole("row", { name: /Juno/ }).waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("MAIN");

  await page.emulateMedia({ media: "print" });
  expect(await page.getByRole("navigation").isVisible()).toBe(false);
  expect(await page.getByRole("banner").isVisible()).toBe(false);
  expect(await page.getByRole("row", { name: /Juno/ }).isVisible()).toBe(true);
});
