import type { Page } from "playwright-core";
import { expect } from "vitest";
import {
  browserTest,
  expectAccessible,
  expectText,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const PASSWORD = "lantern river otter";

async function signIn(page: Page, name: string, password = PASSWORD): Promise<void> {
  await page.getByRole("textbox", { name: /^Name/ }).fill(name);
  await page.getByRole("textbox", { name: /^Password/ }).fill(password);
  await page.keyboard.press("Enter");
}

async function openAccountMenu(page: Page): Promise<void> {
  await page.getByRole("button", { name: /^Account/ }).click();
}

browserTest("the setup link makes the first Owner, and works once", async () => {
  const link = await app.setupLink();
  const page = await open(link, { refusals: [400, 422] });
  await page.getByLabel("Community name").fill("Lantern Street");
  await page.getByLabel("Your name").fill("Mara");
  await page.getByLabel("Password").fill("short");
  await page.keyboard.press("Enter");
  await page.locator("[name=password][aria-invalid=true]").waitFor();
  await page.getByLabel("Password").fill(PASSWORD);
  await expectAccessible(page);
  await screenshot(page, "setup");
  await page.getByRole("button", { name: "Create the community" }).click();

  await expectText(page, "Welcome, Mara");
  await expectText(page, "Lantern Street");
  await expectText(page, "Invite your people");
  await expectText(await open(link, { refusals: [404] }), "This link does not work");
});

browserTest("signing in leads to the address that was opened", async () => {
  const page = await open("/audit", { refusals: [401] });
  await expectAccessible(page);
  await signIn(page, "Mara", "not the password");
  await page.getByRole("alert").waitFor();
  await signIn(page, "Mara");
  await page.getByRole("heading", { name: "Audit log" }).waitFor();
});

browserTest("the staff view is sent once switched on, and is off at the next sign-in", async () => {
  const page = await open("/");
  await signIn(page, "Mara");
  const staffView = page.getByRole("switch", { name: "Staff view" });
  await Promise.all([
    page.waitForRequest((request) => request.headers()["staff-view"] === "on"),
    staffView.check(),
  ]);
  await page.reload();
  expect(await staffView.isChecked()).toBe(true);

  await openAccountMenu(page);
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await signIn(page, "Mara");
  expect(await staffView.isChecked()).toBe(false);
});

browserTest("an expired sign-in loses nothing typed, and the save goes through", async () => {
  const page = await open("/settings", { refusals: [401] });
  await signIn(page, "Mara");
  await page.getByLabel("Community name").fill("Otter Lane");
  await page.context().clearCookies();
  await page.getByRole("button", { name: "Save" }).click();

  await expectText(page, "Sign in again");
  await signIn(page, "Mara");
  await expectText(page, "The settings are saved.");
  expect(await app.visitor.get("/community").ok()).toMatchObject({ name: "Otter Lane" });
});

browserTest("Sign in again can be closed, and opened later to carry on", async () => {
  const page = await open("/settings", { phone: true, refusals: [401] });
  await signIn(page, "Mara");
  await page.getByLabel("Community name").fill("Heron Row");
  await page.context().clearCookies();
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();

  const bar = page.getByRole("alert").filter({ hasText: "You are signed out." });
  await bar.waitFor();
  expect(await page.getByRole("textbox", { name: "Community name" }).inputValue()).toBe(
    "Heron Row",
  );
  await bar.getByRole("button", { name: "Sign in" }).click();
  await signIn(page, "Mara");
  await expectText(page, "The settings are saved.");
  expect(await bar.count()).toBe(0);
});

browserTest("a changed password is the one that signs in", async () => {
  const page = await open("/account");
  await signIn(page, "Mara");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("a wholly different phrase");
  await page.getByRole("button", { name: "Change password" }).click();
  await expectText(page, "Your password is changed.");
  expect(await page.getByLabel("New password").inputValue()).toBe("");
  await app.visitor.post("/sign_in", { name: "Mara", password: "a wholly different phrase" }).ok();
});
