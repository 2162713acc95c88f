import { randomInt } from "node:crypto";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { compile } from "../../server/compiler/index.ts";
import { exactOdds, runCheck } from "../../server/engine/index.ts";
import type { RuleSet } from "../../server/engine/rules/rule-set.ts";
import { characterPages, characterResource } from "../../server/features/characters/index.ts";
import { gameOf } from "../../server/features/games/index.ts";
import { makePlan } from "../../server/features/workbench/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { type Context, contextFor } from "../../server/runtime/index.ts";
import { EDIT, GAME, POOL, QUESTION } from "../../server/samples/index.ts";
import type { Community } from "./community.ts";
import { table } from "./report.ts";

const ROUNDS = 15;
const SAMPLES = 10_000;

/** The median milliseconds of each piece of work, timed in turns so that all meet the same load. */
async function timed<Name extends string>(
  works: Record<Name, () => unknown>,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => unknown>(works).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { work, times } of runs) {
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    }
  }
  const medians = runs.map(({ name, times }) => [name, times.sort((a, b) => a - b)[ROUNDS >> 1]]);
  return Object.fromEntries(medians);
}

function row(name: string, ms: number, against: number, goal: number): string[] {
  const ratio = ms / against;
  const verdict = `${goal}, ${ratio <= goal ? "met" : "**missed**"}`;
  return [name, `${ms.toFixed(0)} ms`, `${against.toFixed(0)} ms`, ratio.toFixed(2), verdict];
}

async function oddsRow(rules: RuleSet): Promise<string[]> {
  const game = gameOf(rules, POOL.game);
  const dice = { roll: (sides: number): number => randomInt(1, sides + 1) };
  const { exact, sampled } = await timed({
    exact: () => exactOdds(game, POOL.check, POOL.input),
    sampled: () => {
      for (let roll = 0; roll < SAMPLES; roll++) runCheck(game, POOL.check, POOL.input, dice);
    },
  });
  return row("Exact odds of a pool of 20, against 10,000 rolls", exact, sampled, 1);
}

async function editedRules(): Promise<RuleSet> {
  const files = (await readRuleFolder("schema")).map(({ path, text }) => {
    return { path, text: path === EDIT.path ? text.replace(EDIT.from, EDIT.to) : text };
  });
  const { ruleSet } = compile(files);
  if (!ruleSet) throw new Error("The benchmark's edit does not compile.");
  return ruleSet;
}

/** Sheets with their balances, as every feature reads them. */
async function readSheets(context: Context): Promise<void> {
  for await (const _page of characterPages(context, GAME));
}

async function plan(context: Context, next: RuleSet): Promise<void> {
  const { impact } = await makePlan(context, next, []);
  if (!impact?.sheets_read || impact.moved_sheets.total !== impact.sheets_read) {
    throw new Error("The benchmark's edit no longer moves every sheet.");
  }
}

async function askRoster(context: Context, where = QUESTION.where): Promise<void> {
  const filter = { game: GAME, where };
  const query = { filter, sort: [QUESTION.sort, "DESC"], range: [0, 24] } as const;
  const { total } = await characterResource.list(context, query);
  if (total === 0) throw new Error("The benchmark's question no longer finds any sheet.");
}

/** The longest that another request would have waited for the event loop. */
async function longestWait(work: () => Promise<void>): Promise<number> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(5);
  await work();
  await sleep(5);
  delay.disable();
  return delay.max / 1e6;
}

export async function rulesTable(smaller: Community, larger: Community): Promise<string> {
  const small = await contextFor(smaller.runtime, smaller.admin);
  const large = await contextFor(larger.runtime, larger.admin);
  const next = await editedRules();
  const start = performance.now();
  const firstWait = await longestWait(() => askRoster(large));
  const first = performance.now() - start;
  const ms = await timed({
    readSmall: () => readSheets(small),
    planSmall: () => plan(small, next),
    readLarge: () => readSheets(large),
    planLarge: () => plan(large, next),
    roster: () => askRoster(large),
    played: () => askRoster(large, "last_played <= today"),
  });
  const wait = await longestWait(() => plan(large, next));
  const rosterWait = await longestWait(() => askRoster(large));
  return table(
    ["Passes and counts", "Time", "Against", "Ratio", "Goal"],
    [
      await oddsRow(large.rules),
      row("Small plan, against reading its sheets", ms.planSmall, ms.readSmall, 5),
      row("Large plan, against reading its sheets", ms.planLarge, ms.readLarge, 5),
      row("Large plan, against the small one", ms.planLarge, ms.planSmall, 15),
      row("Longest wait for other requests, against the large plan", wait, ms.planLarge, 0.25),
      row("A roster page by formulas, against reading its sheets", ms.roster, ms.readLarge, 2),
      row("The same by when each was last played", ms.played, ms.readLarge, 2),
      row("Longest wait for other requests, against that page", rosterWait, ms.roster, 0.25),
      row("Longest wait, against the first such page after a start", firstWait, first, 0.25),
    ],
  );
}
