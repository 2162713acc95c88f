import type { Page } from "playwright-core";
import { expect } from "vitest";
import { withSamples } from "../support/samples.ts";
import {
  browserTest,
  expectAccessible,
  expectText,
  screenshot,
  settle,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const samples = await withSamples(app);
const [admin, ash, cedar] = [
  await samples.as("Sample admin"),
  await samples.as("Sample player Ash"),
  await samples.as("Sample player Cedar"),
];
await admin.post("/events", { game: "devil_hunter", name: "<b>Secret</b> ferry ambush" }).ok();

function heading(page: Page, name: string): Promise<void> {
  return page.getByRole("heading", { level: 1, name }).waitFor();
}

async function find(page: Page, text: string): Promise<void> {
  await settle(page);
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox", { name: "Name" }).waitFor();
  await page.keyboard.type(text);
}

browserTest("Ctrl+K finds each kind of thing, and Enter opens the one that is marked", async () => {
  const page = await open("/", { as: admin, game: "vampire_v5" });
  await find(page, "ferry");
  const option = (group: string, name: string) =>
    page.getByRole("group", { name: group }).getByRole("option", { name });
  await option("Groups", "The Ferry Rats").waitFor();
  await option("Events", "<b>Secret</b> ferry ambush").waitFor();
  await expectAccessible(page);
  await screenshot(page, "find-wide");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await heading(page, "Secret");

  for (const [text, title] of [
    ["arashi MIKA", "Mika Arashi"],
    ["sparring in", "Sparring in the Yard"],
    ["player cedar", "Sample player Cedar"],
  ]) {
    await find(page, text);
    await page.keyboard.press("Enter");
    await heading(page, title);
  }
  await find(page, "machete");
  await option("Rules", "Machete").first().click();
  await page.locator("tr[aria-current=true]", { hasText: "Machete" }).first().waitFor();
});

browserTest("on a phone a button opens it, and a player does not find a draft", async () => {
  const page = await open("/", { as: ash, phone: true, dark: true });
  await page.getByRole("button", { name: "Find anything" }).tap();
  await page.getByRole("combobox", { name: "Name" }).fill("ferry ambush");
  await expectText(page, "Nothing has that name.");
  await page.getByRole("combobox", { name: "Name" }).fill("ma");
  await page.getByRole("option", { name: "Marlow" }).waitFor();
  await expectAccessible(page);
  await screenshot(page, "find-phone");
});

browserTest("a user's page shows each viewer what they may see and do", async () => {
  const [waiting] = await admin
    .list("applications", { filter: { status: "pending", author_id: cedar.id } })
    .ok();
  const application = `a[href$="/applications/${waiting.id}/show"]`;
  const page = await open(`/users/${cedar.id}/show`, { as: admin });
  await page.locator(application).waitFor();
  await expectText(page, "Recent activity");
  await expectAccessible(page);
  await screenshot(page, "user-wide");
  await page.getByRole("button", { name: "Change role" }).click();
  await page.getByRole("dialog").waitFor();

  const other = await open(`/users/${cedar.id}/show`, { as: ash, phone: true, dark: true });
  await heading(other, "Sample player Cedar");
  await expectAccessible(other);
  await screenshot(other, "user-phone");
  expect(await other.locator(application).count()).toBe(0);
  expect(await other.getByRole("main").innerText()).not.toMatch(
    /Recent activity|Joined|Change role|\d XP/,
  );
});

browserTest(
  "the dashboard says which game each thing is of, and opens it in that game",
  async () => {
    const page = await open("/", { as: admin, game: "vampire_v5" });
    await page.getByRole("button", { name: /ferry ambush.*Devil Hunter/ }).waitFor();
    await expectAccessible(page);
    await screenshot(page, "dashboard-wide");
    await page.getByRole("link", { name: /Scenes? to review.*Devil Hunter/ }).click();
    await page.getByRole("button", { name: "Game: Devil Hunter" }).waitFor();

    const phone = await open("/", { as: admin, phone: true });
    await expectAccessible(phone);
    await screenshot(phone, "dashboard-phone");
  },
);
