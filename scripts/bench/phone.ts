import { join, resolve } from "node:path";
import type { Browser, BrowserContext } from "playwright-core";
import { build } from "vite";
import { type RunningServer, startServer } from "../../server/http/server.ts";
import { ATTACK_LABEL, SHEET_SECTION } from "../../server/samples/index.ts";
import { launchChromium } from "./chromium.ts";
import { type Community, tokenFor } from "./community.ts";
import { judged, medianOf, rounded, table } from "./report.ts";
import { startDuel } from "./workloads.ts";

const ROUNDS = 5;
const GOAL = 1.3;

/** Lighthouse's phone: 1.6 Mbit/s down, 150 ms there and back, and a quarter of this CPU's speed. */
const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;

interface Screen {
  name: string;
  url: string;
  /** The screen is usable once it shows all of these texts. */
  shows: string[];
}

interface Visits {
  first: number;
  later: number;
  kilobytes: number;
}

async function visit(context: BrowserContext, { url, shows }: Screen): Promise<[number, number]> {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", LINE);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  let bytes = 0;
  devTools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await page.goto(url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    (texts) =>
      texts.every((text) => document.body?.textContent.includes(text)) && performance.now(),
    shows,
  );
  const figures: [number, number] = [Number(await shown.jsonValue()), bytes / 1000];
  // Whatever is still on its way is in the cache by the next visit.
  await page.waitForLoadState("load");
  await page.close();
  return figures;
}

/** With an empty cache, and then again with what that visit left in it. */
async function visitTwice(browser: Browser, token: string, screen: Screen): Promise<Visits> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    isMobile: true,
    extraHTTPHeaders: { authorization: `Bearer ${token}` },
  });
  const [first, kilobytes] = await visit(context, screen);
  const [later] = await visit(context, screen);
  await context.close();
  return { first, later, kilobytes };
}

function serveConsole({ runtime }: Community, consoleDir: string): Promise<RunningServer> {
  const features = runtime.features.map((feature) => ({ ...feature, workers: [] }));
  return startServer({ ...runtime, features }, { host: "127.0.0.1", port: 0, consoleDir });
}

function rowOf(name: string, own: Visits[], minimal: Visits[]): string[] {
  const cells = (["first", "later"] as const).flatMap((which) => {
    const ratio = medianOf(
      own.map((visits, round) => visits[which] / (minimal[round]?.[which] ?? 0)),
    );
    return [
      `${rounded(medianOf(own.map((visits) => visits[which])) / 1000)} s`,
      own === minimal ? "" : judged(ratio.toFixed(2), ratio <= GOAL),
    ];
  });
  return [name, `${rounded(medianOf(own.map(({ kilobytes }) => kilobytes)))} kB`, ...cells];
}

/** What a player waits for, beside a minimal react-admin page from the same server. */
export async function phoneTable(community: Community, folder: string): Promise<string> {
  console.error("Measuring: a phone");
  const outDir = resolve(folder, "minimal-page");
  const root = join("scripts", "bench", "minimal-page");
  await build({ root, configFile: false, logLevel: "error", build: { outDir } });
  const ours = await serveConsole(community, join("dist", "admin"));
  const minimal = await serveConsole(community, outDir);

  const fight = await startDuel(community, 0);
  const actor = fight.actors.find(({ id }) => id === fight.current_actor_id);
  const character = community.characters.find(({ id }) => id === actor?.character_id);
  if (!actor || !character) throw new Error("It is nobody's turn in the fight.");
  const token = await tokenFor(community.runtime, character.owner);
  const sheet = `#/characters/${character.id}/show`;
  const screens: Screen[] = [
    { name: "A minimal react-admin page", url: `${minimal.url}/${sheet}`, shows: [actor.name] },
    { name: "A sheet", url: `${ours.url}/${sheet}`, shows: [SHEET_SECTION, "Edit text"] },
    { name: "A fight", url: `${ours.url}/#/encounters/${fight.id}/show`, shows: [ATTACK_LABEL] },
  ];

  const browser = await launchChromium();
  const measured = screens.map((screen) => ({ screen, rounds: [] as Visits[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { screen, rounds } of measured)
      rounds.push(await visitTwice(browser, token, screen));
  }
  await Promise.all([browser.close(), ours.stop(), minimal.stop()]);

  const ratio = `Ratio (goal ${GOAL})`;
  return table(
    ["On a slow phone", "Fetched", "First visit", ratio, "Later visit", ratio],
    measured.map(({ screen, rounds }) => rowOf(screen.name, rounds, measured[0]?.rounds ?? [])),
  );
}
