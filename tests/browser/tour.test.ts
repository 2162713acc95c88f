import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { withSamples } from "../support/samples.ts";
import {
  browserTest,
  expectAccessible,
  screenshot,
  settle,
  startConsole,
} from "./support/index.ts";

const TOUR_MS = 600_000;

const { app, open } = await startConsole();
const samples = await withSamples(app);

/** Every role, and every game from both sides of the table. */
const VISITORS = [
  { name: "Sample owner", game: "devil_hunter", reaches: "/workbench/odds" },
  { name: "Sample admin", game: "vampire_v5", reaches: "/events/id/show" },
  { name: "Sample reviewer", game: "bloodsuckers", reaches: "/review" },
  { name: "Sample player Ash", game: "devil_hunter", reaches: "/scenes/id/show" },
  { name: "Sample player Cedar", game: "vampire_v5", reaches: "/applications/id/show" },
  { name: "Sample player Birch", game: "bloodsuckers", reaches: "/encounters/id/show" },
];

const LOOKS = [
  { look: "wide-light", phone: false, dark: false },
  { look: "phone-dark", phone: true, dark: true },
];

function addressesOf(links: Locator): Promise<string[]> {
  return links.evaluateAll((found) => found.map((link) => (link as HTMLAnchorElement).href));
}

async function menuOf(page: Page, phone: boolean): Promise<string[]> {
  await settle(page);
  if (phone) await page.getByRole("button", { name: "Open the menu" }).tap();
  const entries = page.getByRole("navigation", { name: "Main" }).getByRole("link");
  await entries.first().waitFor();
  const addresses = await addressesOf(entries);
  await page.keyboard.press("Escape");
  return addresses;
}

/** The screen at an address, whichever record it shows. */
function screenAt(address: string): string {
  return new URL(address).hash.slice(1).replace(/[^/]+\/show/, "id/show");
}

async function inspect(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  await screenshot(page, name.replace(/\W+/g, "-"));
}

/** Inspects a screen and its tabs. Answers where it leads: tabs with an address, and its first row. */
async function visit(page: Page, address: string, name: string): Promise<string[]> {
  // By way of a known screen, or the one before could be inspected in this one's place.
  const nowhere = page.getByRole("heading", { name: "Page not found" });
  await page.goto(`${app.url}/#/nowhere`);
  await nowhere.waitFor();
  await page.goto(address);
  await nowhere.waitFor({ state: "hidden" });
  await inspect(page, name);
  const onward = [
    ...(await addressesOf(page.locator("a[role=tab]"))),
    ...(await addressesOf(page.locator("a[data-row-title]").first())),
  ];
  for (const tab of (await page.locator("button[role=tab]").all()).slice(1)) {
    await tab.click();
    await inspect(page, `${name} ${await tab.innerText()}`);
  }
  return onward;
}

browserTest.each(VISITORS.flatMap((visitor) => LOOKS.map((look) => ({ ...visitor, ...look }))))(
  "$name tours $game: $look",
  async ({ name, game, reaches, look, phone, dark }) => {
    const page = await open("/", { as: await samples.as(name), game, phone, dark });
    const addresses = [
      ...(await menuOf(page, phone)),
      `${app.url}/#/account`,
      `${app.url}/#/inbox`,
    ];
    const seen = new Set<string>();
    for (const address of addresses) {
      const screen = screenAt(address);
      if (seen.has(screen)) continue;
      seen.add(screen);
      addresses.push(...(await visit(page, address, `${look} ${name} ${screen}`)));
    }
    expect([...seen]).toEqual(expect.arrayContaining(["/characters/id/show", reaches]));
  },
  TOUR_MS,
);
