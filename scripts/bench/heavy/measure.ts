import { join } from "node:path";
import { foundCommunity } from "../community.ts";
import { type Call, send, type Target } from "../load.ts";
import { type Child, serve } from "../processes.ts";
import { medianOf } from "../report.ts";
import { encounterOdds, oldFights } from "./encounters.ts";
import { hoarding } from "./hoarding.ts";
import { amendedEvents, largePayouts } from "./payouts.ts";
import { type HeavyRequest, ROUNDS, type Scenario } from "./scenario.ts";

const SCENARIOS = [encounterOdds, hoarding, oldFights, amendedEvents, largePayouts];
const LIGHT_CALL = { path: "/api/me" };

export interface Figures {
  size: number;
  ms: number;
  bytes: number;
  /** The longest that a light request took meanwhile. */
  waitMs: number;
  peakMb: number;
}

export interface HeavyResult extends Pick<HeavyRequest, "name" | "jobGrows"> {
  unit: string;
  small: Figures;
  large: Figures;
}

type Round = Pick<Figures, "ms" | "bytes" | "waitMs">;

interface Built {
  db: string;
  token: string;
  size: number;
  requests: HeavyRequest[];
}

async function build(scenario: Scenario, db: string, wanted: number): Promise<Built> {
  const size = Math.max(Math.round(wanted), 1);
  console.error(`Building: ${size} ${scenario.unit}`);
  const community = await foundCommunity(db, scenario.characters(size));
  const requests = await scenario.build(community, size).finally(() => community.close());
  return { db, token: community.token, size, requests };
}

/** Sends light requests, one after another, for as long as the heavy ones take. */
async function timeRound(target: Target, calls: Call[]): Promise<Round> {
  const began = performance.now();
  let ended: number | undefined;
  async function longestWait(): Promise<number> {
    let longest = 0;
    while (ended === undefined) {
      const asked = performance.now();
      await send(target, LIGHT_CALL);
      longest = Math.max(longest, performance.now() - asked);
    }
    return longest;
  }
  const answers = Promise.all(calls.map((call) => send(target, call))).finally(() => {
    ended = performance.now();
  });
  const [sizes, waitMs] = await Promise.all([answers, longestWait()]);
  return { ms: (ended ?? began) - began, bytes: sizes.reduce((sum, size) => sum + size), waitMs };
}

/** One request on one database, with a server of its own, so that the peak memory is its doing. */
class Trial {
  readonly #server: Child;
  readonly #rounds: Round[] = [];

  constructor(
    readonly built: Built,
    readonly request: HeavyRequest,
  ) {
    this.#server = serve(built.db);
  }

  /** Waits for the server's first answer, which is slow whatever it is asked. */
  async ready(): Promise<void> {
    await send(await this.#target(), LIGHT_CALL);
  }

  async play(round: number): Promise<void> {
    this.#rounds.push(await timeRound(await this.#target(), this.request.calls(round)));
  }

  async #target(): Promise<Target> {
    return { url: await this.#server.url(), token: this.request.token ?? this.built.token };
  }

  async finish(): Promise<Figures> {
    const timed = this.#rounds.slice(1);
    return {
      size: this.built.size,
      ms: medianOf(timed.map(({ ms }) => ms)),
      bytes: medianOf(timed.map(({ bytes }) => bytes)),
      waitMs: Math.max(...this.#rounds.map(({ waitMs }) => waitMs)),
      peakMb: await this.#server.stop(),
    };
  }
}

/** The two sizes take turns, so a busy moment falls on both alike. */
async function compare(small: Trial, large: Trial): Promise<Pick<HeavyResult, "small" | "large">> {
  await Promise.all([small.ready(), large.ready()]);
  for (let round = 0; round <= ROUNDS; round++) {
    await small.play(round);
    await large.play(round);
  }
  return { small: await small.finish(), large: await large.finish() };
}

export async function measureHeavy(folder: string, scale: number): Promise<HeavyResult[]> {
  const results: HeavyResult[] = [];
  for (const [number, scenario] of SCENARIOS.entries()) {
    const { unit, size } = scenario;
    const small = await build(scenario, join(folder, `${number}-small.db`), (size * scale) / 10);
    const large = await build(scenario, join(folder, `${number}-large.db`), small.size * 10);
    for (const [index, request] of large.requests.entries()) {
      const { name, jobGrows } = request;
      console.error(`Measuring: ${name}`);
      const twin = small.requests[index] as HeavyRequest;
      const figures = await compare(new Trial(small, twin), new Trial(large, request));
      results.push({ name, jobGrows, unit, ...figures });
    }
  }
  return results;
}
