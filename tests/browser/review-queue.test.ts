import type { Page } from "playwright-core";
import { beforeEach, expect } from "vitest";
import { applyForCharacter, decide, HUNTER } from "../features/applications/forms.ts";
import type { Client, Json } from "../support/client.ts";
import {
  browserTest,
  CUT_OFF,
  expectAccessible,
  expectText,
  loseNextAnswer,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const [admin, rival] = [await app.user("admin", "Mara"), await app.user("reviewer", "Noor")];

let player: Client;
let queued: Record<string, Json>;

beforeEach(async () => {
  for (const left of await admin.list("applications", { filter: { status: "pending" } }).ok()) {
    await decide(admin, left, "deny", { notes: "Left over" }).ok();
  }
  player = await app.user("player");
  queued = {};
  for (const name of ["Ada", "Bram", "Cleo", "Dov"]) {
    app.clock.advance({ seconds: 1 });
    queued[name] = await applyForCharacter(player, { ...HUNTER, name }).ok();
  }
});

function at(page: Page, name: string): Promise<void> {
  return page.getByRole("article").getByRole("heading", { name, exact: true }).waitFor();
}

async function statusOf(name: string): Promise<string> {
  return (await admin.get(`/applications/${queued[name].id}`).ok()).status;
}

/** Holds every preview back, or other requests, until the function that it gives is called. */
async function holdBack(page: Page, address = /preview=true/): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(address, (route) => released.then(() => route.continue()));
  // On a busy machine, a page that is already loaded can get its next request past a new route.
  await page.reload();
  return release;
}

browserTest.each([
  ["j", "Dov"],
  ["k", "Bram"],
])("after losing a race, %s goes on from there", async (key, neighbour) => {
  const page = await open("/review", { as: admin, refusals: [409] });
  await page.getByRole("button", { name: /^Cleo/ }).click();
  await at(page, "Cleo");
  await page.keyboard.press("a");
  await page.getByRole("table", { name: "Changes" }).waitFor();
  await decide(rival, queued.Cleo, "deny", { notes: "First" }).ok();
  await pressInDialog(page, "Approve");
  await expectText(page, "was denied by Noor already");
  await pressInDialog(page, "Cancel");
  await expectText(page, "3 applications");
  await page.keyboard.press(key);
  await at(page, neighbour);
});

browserTest("a quick A, Enter on a slow line approves once the preview has come", async () => {
  const page = await open("/review", { as: admin });
  const release = await holdBack(page);
  await at(page, "Ada");
  await page.keyboard.press("a");
  await page.keyboard.press("Enter");
  await page.locator("[type=submit]:disabled").waitFor();
  expect(await statusOf("Ada")).toBe("pending");
  release();
  await at(page, "Bram");
  expect([await statusOf("Ada"), await statusOf("Bram")]).toEqual(["approved", "pending"]);
});

browserTest("Cancel calls off an approval that still waits for its preview", async () => {
  const page = await open("/review", { as: admin });
  const release = await holdBack(page);
  await at(page, "Ada");
  await page.keyboard.press("a");
  await page.keyboard.press("Enter");
  await page.locator("[type=submit]:disabled").waitFor();
  await pressInDialog(page, "Cancel");
  const previewed = page.waitForResponse(/preview=true/);
  release();
  await (await previewed).finished();
  await page.keyboard.press("t");
  await expectText(page, "Taken by you");
  expect(await statusOf("Ada")).toBe("pending");
});

browserTest("on a phone, Back returns to the list, however many were read", async () => {
  const page = await open("/", { as: admin, phone: true });
  const list = page.getByRole("list", { name: "The queue" });
  await page.getByRole("link", { name: /Applications to review/ }).click();
  await page.getByRole("button", { name: /^Ada/ }).click();
  await page.getByRole("button", { name: "Skip to the next" }).click();
  await at(page, "Bram");
  await page.getByRole("button", { name: "Approve" }).click();
  await pressInDialog(page, "Approve");
  await at(page, "Cleo");
  await page.goBack();
  await list.waitFor();

  await page.getByRole("button", { name: /^Dov/ }).click();
  await page.getByRole("button", { name: "The queue" }).click();
  await list.waitFor();
  await page.goBack();
  await expectText(page, "Welcome, Mara");
});

browserTest("a suspended author is shown in the list and on the application", async () => {
  await admin.post(`/users/${player.id}/suspend`, { reason: "Sample reason" }).ok();
  const page = await open("/review", { as: rival });
  await page.getByRole("button", { name: /^Ada.*Author suspended/ }).waitFor();
  await expectText(page, `${player.name} is suspended`);
  await expectAccessible(page);
  await screenshot(page, "queue-suspended");
});

browserTest("a late answer does not move a reviewer who has gone on", async () => {
  const page = await open("/review", { as: admin });
  const release = await holdBack(page, /\/approve$/);
  await at(page, "Ada");
  const sent = page.waitForRequest(/\/approve$/);
  await page.keyboard.press("a");
  await page.keyboard.press("Enter");
  await sent;
  await pressInDialog(page, "Cancel");
  await page.getByRole("button", { name: /^Dov/ }).click();
  await at(page, "Dov");
  release();
  await expectText(page, "Approved: Ada");
  await page.keyboard.press("t");
  await page.getByRole("button", { name: /Taken by you/ }).waitFor();
  expect(await page.getByRole("button", { name: /Taken by you/ }).innerText()).toMatch(/^Dov/);
});

browserTest("a late answer does not close the dialog that was opened since", async () => {
  const page = await open("/review", { as: admin });
  const release = await holdBack(page, /\/add_note$/);
  await at(page, "Ada");
  const sent = page.waitForRequest(/\/add_note$/);
  await page.keyboard.press("n");
  await page.getByRole("dialog").getByRole("textbox").fill("Looks familiar");
  await page.keyboard.press("Control+Enter");
  await sent;
  await pressInDialog(page, "Cancel");
  await page.keyboard.press("d");
  await expectText(page, "Deny: Ada");
  release();
  await expectText(page, "Noted.");
  expect(await page.getByRole("dialog").count()).toBe(1);
});

browserTest("a decision leads past one that another reviewer has just decided", async () => {
  const page = await open("/review", { as: admin });
  await at(page, "Ada");
  await page.keyboard.press("a");
  await page.getByRole("table", { name: "Changes" }).waitFor();
  await decide(rival, queued.Bram, "deny", { notes: "First" }).ok();
  await pressInDialog(page, "Approve");
  await at(page, "Cleo");
});

browserTest("an approval whose answer was lost does not say that nothing changed", async () => {
  const page = await open("/review", { as: admin, refusals: [CUT_OFF] });
  await at(page, "Ada");
  await loseNextAnswer(page, /\/approve/);
  await page.keyboard.press("a");
  await page.keyboard.press("Enter");
  await expectText(page, "This may already have gone through.");
  expect(await page.getByText("Nothing has changed yet").count()).toBe(0);
  await pressInDialog(page, "Approve");
  await at(page, "Bram");
});

browserTest("a decision that is cancelled while signed out is never sent", async () => {
  const page = await open("/review", { as: admin, refusals: [401] });
  await at(page, "Ada");
  await page.keyboard.press("d");
  await page.getByRole("dialog").getByRole("textbox").fill("On second thoughts");
  await page.context().clearCookies();
  await pressInDialog(page, "Deny");
  await page.getByRole("dialog", { name: "Sign in again" }).getByLabel("Close").click();
  await pressInDialog(page, "Cancel");

  // As after signing in from another tab.
  await page.context().addCookies([await app.sessionCookie(admin)]);
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await page.getByText("You are signed out.").waitFor({ state: "detached" });
  await page.getByRole("button", { name: /^Dov/ }).click();
  await page.getByRole("button", { name: /^Take\b/ }).click();
  await expectText(page, "Taken by you");
  expect(await statusOf("Ada")).toBe("pending");
});
