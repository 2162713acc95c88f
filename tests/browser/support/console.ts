import type { Browser, BrowserContext, ConsoleMessage, Page } from "playwright-core";
import { afterAll, afterEach, expect, inject, test } from "vitest";
import { chromiumPath, launchChromium } from "../../../scripts/bench/chromium.ts";
import { startApp } from "../../support/app.ts";
import type { Client } from "../../support/client.ts";

/** `test`, skipped where there is no Chromium. */
export const browserTest = test.skipIf(!chromiumPath);

interface Visit {
  /** Who is signed in. Nobody, unless given. */
  as?: Client;
  phone?: boolean;
  dark?: boolean;
  zone?: string;
  /** The game chosen in the app bar. */
  game?: string;
  /** Statuses that the test provokes. Chromium logs each as an error, which would fail it. */
  refusals?: number[];
}

/** Among `refusals`: the test cuts the line. */
export const CUT_OFF = 0;

const WIDE = { width: 1360, height: 860 };
const PHONE = { width: 390, height: 800 };
const PATIENCE_MS = 20_000;

function isExpected(message: ConsoleMessage, refusals: number[]): boolean {
  if (message.text().includes("net::ERR_CONNECTION_RESET")) return refusals.includes(CUT_OFF);
  return refusals.some((status) => message.text().includes(`responded with a status of ${status}`));
}

/**
 * The real app serving a fresh build of the console, and Chromium. Call it once, at the top of a
 * file. Pages close after each test, which fails if any of them logged an error.
 */
export async function startConsole(options: Parameters<typeof startApp>[0] = {}) {
  const app = await startApp({ ...options, consoleDir: inject("consoleDir") });
  // Near the browser's own time, so that "2 hours ago" reads true.
  app.clock.set(new Date().toISOString());
  let browser: Promise<Browser> | undefined;
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];

  async function stop(): Promise<void> {
    await (await browser)?.close();
    await app.stop();
  }

  afterEach(async () => {
    const logged = [...errors];
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    errors.length = 0;
    expect(logged, "errors in the browser's console").toEqual([]);
  });
  afterAll(stop);

  /** Opens a route such as `/users`, or a whole link, in a browser profile of its own. */
  async function open(route: string, visit: Visit = {}): Promise<Page> {
    browser ??= launchChromium();
    const context = await (await browser).newContext({
      viewport: visit.phone ? PHONE : WIDE,
      hasTouch: visit.phone,
      colorScheme: visit.dark ? "dark" : "light",
      reducedMotion: "reduce",
      locale: "en-US",
      timezoneId: visit.zone ?? "Europe/Berlin",
    });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (failure) => errors.push(String(failure.error().stack)));
    context.on("console", (message) => {
      if (message.type() !== "error" || isExpected(message, visit.refusals ?? [])) return;
      errors.push(`${message.text()} (${message.location().url})`);
    });
    if (visit.as) await context.addCookies([await app.sessionCookie(visit.as)]);
    if (visit.game) {
      await context.addInitScript((game) => {
        if (window.origin !== "null") localStorage["RaStore.game"] ??= JSON.stringify(game);
      }, visit.game);
    }
    const page = await context.newPage();
    await page.goto(route.startsWith("/") ? `${app.url}/#${route}` : route);
    return page;
  }

  return { app, open };
}
