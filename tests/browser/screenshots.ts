/** `npm run screenshots`: takes the pictures of the README and the manual again, from the sample community. */
import { rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { launchChromium } from "../../scripts/bench/chromium.ts";
import { startApp } from "../support/app.ts";
import type { Client, Json } from "../support/client.ts";
import { withSamples } from "../support/samples.ts";
import { buildConsole } from "./support/build.ts";

const IMAGES = new URL("../../docs/images/", import.meta.url);
const WEAPONS = "games/devil_hunter/weapons.yaml";

// Help draws every picture in a frame of about 3 to 2. A narrow one stays readable there.
const WIDE = { width: 1360, height: 900 };
const NARROW = { width: 870, height: 580 };

interface Picture {
  as: Client;
  route: string;
  dark?: boolean;
  narrow?: boolean;
  /** Ends when the screen is ready. */
  pose(page: Page): Promise<unknown>;
}

async function routeTo(client: Client, resource: string, name: string): Promise<string> {
  const [record]: Json[] = await client.list(resource, { filter: { q: name } }).ok();
  return `/${resource}/${record.id}/show`;
}

async function previewAnAdjustment(page: Page): Promise<void> {
  await page.getByRole("button", { name: /^(Actions for|More actions)/ }).click();
  await page.getByRole("menuitem", { name: "Adjust a currency" }).click();
  await page.getByLabel("Amount").fill("2");
  await page.getByLabel("Reason").fill("Left out of last week's payout.");
  await page.getByRole("button", { name: "Preview" }).click();
  await page.getByRole("table", { name: "Changes" }).waitFor();
}

async function picturesOf({
  owner,
  as,
}: Awaited<ReturnType<typeof withSamples>>): Promise<Record<string, Picture>> {
  const admin = await as("Sample admin");
  const draft = await owner.post("/rule_drafts", { name: "Sharper swords" }).ok();
  const at = `/rule_drafts/${draft.id}`;
  const files: Json[] = await owner.get(`${at}/files`).ok();
  const previous: string = files.find(({ path }) => path === WEAPONS).text;
  const text = previous.replace("impact: 8", "impact: 9");
  await owner.post(`${at}/save_file`, { path: WEAPONS, previous, text }).ok();
  await owner.get(`${at}/check`).ok();

  const player = await as("Sample player Ash");
  const mika = await routeTo(owner, "characters", "Mika Arashi");

  return {
    sheet: {
      as: player,
      route: mika,
      pose: (page) => page.getByRole("heading", { name: "Stats" }).waitFor(),
    },
    queue: {
      as: admin,
      route: "/review",
      pose: (page) => page.getByText("It passes every rule check").waitFor(),
    },
    payout: {
      as: admin,
      route: await routeTo(owner, "events", "Harbor Fog"),
      pose: (page) => page.getByRole("button", { name: "Preview and pay" }).waitFor(),
    },
    fight: {
      as: await as("Sample player Elm"),
      route: await routeTo(owner, "encounters", "Pier Nine"),
      dark: true,
      pose: (page) => page.getByText("Round 2 begins").waitFor(),
    },
    workbench: {
      as: owner,
      route: `/workbench/drafts/${draft.id}?file=${WEAPONS}`,
      pose: (page) => page.getByText("Saved, with").waitFor(),
    },
    advancement: {
      as: player,
      route: `${mika}?tab=advancement`,
      narrow: true,
      pose: (page) => page.getByRole("button", { name: /^Buy/ }).first().waitFor(),
    },
    correction: { as: admin, route: mika, narrow: true, pose: previewAnAdjustment },
    plan: {
      as: owner,
      route: `/workbench/drafts/${draft.id}/plan`,
      narrow: true,
      pose: (page) => page.getByText("Impact").first().waitFor(),
    },
  };
}

const consoleDir = await buildConsole();
const app = await startApp({ consoleDir });
const browser = await launchChromium();
try {
  app.clock.set(new Date().toISOString());
  const pictures = await picturesOf(await withSamples(app));
  for (const [name, { as, route, dark, narrow, pose }] of Object.entries(pictures)) {
    const page = await browser.newPage({
      viewport: narrow ? NARROW : WIDE,
      colorScheme: dark ? "dark" : "light",
      locale: "en-US",
    });
    await page.context().addCookies([await app.sessionCookie(as)]);
    await page.goto(`${app.url}/#${route}`);
    await pose(page);
    await page.getByRole("progressbar", { name: "Loading" }).first().waitFor({ state: "detached" });
    const path = fileURLToPath(new URL(`${name}.png`, IMAGES));
    const picture = await page.screenshot({ animations: "disabled" });
    await sharp(picture).png({ palette: true, dither: 0 }).toFile(path);
    console.log(path);
    await page.close();
  }
} finally {
  await browser.close();
  await app.stop();
  await rm(consoleDir, { recursive: true });
}
