/** `npm run screenshots`: takes the README's pictures again, from the sample community. */
import { rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { launchChromium } from "../../scripts/bench/chromium.ts";
import { startApp } from "../support/app.ts";
import type { Client, Json } from "../support/client.ts";
import { withSamples } from "../support/samples.ts";
import { buildConsole } from "./support/build.ts";

const IMAGES = new URL("../../docs/images/", import.meta.url);
const WEAPONS = "games/devil_hunter/weapons.yaml";

interface Picture {
  as: Client;
  route: string;
  dark?: boolean;
  /** Ends when the screen is ready. */
  pose(page: Page): Promise<unknown>;
}

async function routeTo(client: Client, resource: string, name: string): Promise<string> {
  const [record]: Json[] = await client.list(resource, { filter: { q: name } }).ok();
  return `/${resource}/${record.id}/show`;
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

  return {
    sheet: {
      as: await as("Sample player Ash"),
      route: await routeTo(owner, "characters", "Mika Arashi"),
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
  };
}

const consoleDir = await buildConsole();
const app = await startApp({ consoleDir });
const browser = await launchChromium();
try {
  app.clock.set(new Date().toISOString());
  const pictures = await picturesOf(await withSamples(app));
  for (const [name, { as, route, dark, pose }] of Object.entries(pictures)) {
    const page = await browser.newPage({
      viewport: { width: 1360, height: 900 },
      colorScheme: dark ? "dark" : "light",
      locale: "en-US",
    });
    await page.context().addCookies([await app.sessionCookie(as)]);
    await page.goto(`${app.url}/#${route}`);
    await pose(page);
    await page.getByRole("progressbar", { name: "Loading" }).first().waitFor({ state: "detached" });
    const path = fileURLToPath(new URL(`${name}.png`, IMAGES));
    await page.screenshot({ path, animations: "disabled" });
    console.log(path);
    await page.close();
  }
} finally {
  await browser.close();
  await app.stop();
  await rm(consoleDir, { recursive: true });
}
