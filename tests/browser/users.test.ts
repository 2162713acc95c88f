import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { Client } from "../support/client.ts";
import {
  browserTest,
  choose,
  expectAccessible,
  expectText,
  fromMenu,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const owner = await app.user("owner", "Mara");

async function startAction(page: Page, user: string, action: string): Promise<void> {
  await page.getByRole("button", { name: `Actions for ${user}` }).click();
  await page.getByRole("menuitem", { name: action, exact: true }).click();
}

browserTest("an invitation lets a player in until it is revoked", async () => {
  const page = await open("/users/invitations", { as: owner });
  await page.getByRole("button", { name: "Invite" }).click();
  await pressInDialog(page, "Invite");
  const link = await page.getByRole("textbox", { name: "Invitation link" }).inputValue();
  await pressInDialog(page, "Done");

  const guest = await open(link, { phone: true });
  await guest.getByLabel("Your name").fill("Juno");
  await guest.getByLabel("Password").fill("lantern river otter");
  await guest.getByRole("button", { name: "Join" }).click();
  await expectText(guest, "Welcome, Juno");

  await page.reload();
  await page.getByRole("button", { name: "Revoke" }).click();
  await pressInDialog(page, "Revoke");
  await page.getByRole("cell", { name: "Revoked" }).waitFor();
  await expectText(await open(link, { refusals: [404] }), "This link does not work");
});

browserTest("a role change needs a reason, and the audit log shows before and after", async () => {
  await app.user("player", "Ben");
  const page = await open("/users", { as: owner });
  await startAction(page, "Ben", "Change role");
  await choose(page, "Role", "Reviewer");
  await pressInDialog(page, "Change role");
  await expectText(page, "Required.");
  await page.getByLabel("Reason").fill("Helps with the queue");
  await expectAccessible(page);
  await pressInDialog(page, "Change role");
  await page.getByRole("row", { name: /Ben Reviewer/ }).waitFor();

  await page.getByRole("link", { name: "Audit log" }).click();
  await page.getByRole("searchbox", { name: "Search by name, action or reason" }).waitFor();
  await choose(page, "By", "Mara");
  await page.getByRole("button", { name: "Change role" }).click();
  await page.getByRole("row", { name: "Role Player Reviewer" }).waitFor();
  await expectAccessible(page);
  await screenshot(page, "audit-entry");
});

browserTest("a decision on a record that has since changed is refused once", async () => {
  const dov = await app.user("player", "Dov");
  const page = await open("/users", { as: owner, refusals: [409] });
  await startAction(page, "Dov", "Suspend");
  await page.getByLabel("Reason").fill("Spam");
  await owner.post(`/users/${dov.id}/set_role`, { role: "reviewer", reason: "Trusted" }).ok();
  await pressInDialog(page, "Suspend");
  await page.getByRole("dialog").getByRole("alert").waitFor();
  expect((await dov.get("/me")).status).toBe(200);

  await page.locator("tr", { hasText: /Dov.*Reviewer/ }).waitFor();
  await pressInDialog(page, "Suspend");
  await page.getByRole("row", { name: /Dov Reviewer Suspended/ }).waitFor();
});

browserTest("a password link signs its user in", async () => {
  await app.user("player", "Ines");
  const page = await open("/users", { as: owner });
  await startAction(page, "Ines", "Make a password link");
  await pressInDialog(page, "Make a password link");
  const guest = await open(await page.getByRole("textbox", { name: "Password link" }).inputValue());
  await guest.getByLabel("Password").fill("lantern river otter");
  await guest.keyboard.press("Enter");
  await expectText(guest, "Welcome, Ines");
});

browserTest("a search narrows the list and its export", async () => {
  await app.user("player", "Zoltan");
  const page = await open("/users", { as: owner });
  await page.getByRole("row", { name: /Mara/ }).waitFor();
  await page.getByRole("searchbox").fill("zolt");
  await page.getByRole("row", { name: /Mara/ }).waitFor({ state: "detached" });
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    fromMenu(page, "Export", "CSV"),
  ]);
  const csv = await readFile(await file.path(), "utf8");
  expect(csv).toContain("Zoltan");
  expect(csv).not.toContain("Mara");

  await page.getByRole("searchbox").fill("nobody at all");
  await page.getByRole("button", { name: "Clear the filters" }).click();
  await page.getByRole("row", { name: /Mara/ }).waitFor();
  expect(await page.getByRole("searchbox").inputValue()).toBe("");
});

browserTest("an API token works until it is revoked", async () => {
  const page = await open("/account", { as: await app.user("player") });
  await page.getByRole("button", { name: "Create an API token" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("Dice bot");
  await page.keyboard.press("Enter");
  const token = await page.getByRole("textbox", { name: "API token" }).inputValue();
  const bot = new Client(app.url, { authorization: `Bearer ${token}` });
  expect((await bot.get("/me")).status).toBe(200);

  await pressInDialog(page, "Done");
  const row = page.getByRole("row", { name: /Dice bot/ });
  await row.getByRole("button", { name: "Revoke" }).click();
  await pressInDialog(page, "Revoke");
  await row.getByText("Revoked").waitFor();
  expect((await bot.get("/me")).status).toBe(401);
});
