import type { Community } from "./community.ts";
import { type Call, timeCalls } from "./load.ts";
import { type Child, serve, start } from "./processes.ts";
import { record } from "./record.ts";
import { medianOf } from "./report.ts";
import { WORKLOADS, type Workload } from "./workloads.ts";

const JSON_SERVER_CALLS = 12;

/** Milliseconds for each call of one batch. `counting` is the part that exact totals take. */
export interface Timing {
  ours: number;
  limit: number;
  counting: number;
  /** How many statements the product runs for one call. */
  statements: number;
}

export interface Measured {
  workload: Workload;
  rounds: { small: Timing; large: Timing }[];
  jsonServer: number | undefined;
}

/** The product and the limit, each in its own process, on one community's database. */
class Contest {
  readonly ours: Child;
  readonly limit: Child;
  #turn = 0;

  constructor(readonly community: Community) {
    const { db, logFile } = community;
    this.ours = serve(db, logFile);
    this.limit = start("bare-server.js", [db], logFile);
  }

  async time(workload: Workload): Promise<Timing> {
    const ours = await this.#send(this.ours, workload, await this.#prepare(workload));
    const calls = await this.#prepare(workload);
    const scripts = await record(this.community, calls);
    await this.limit.ask(
      scripts.map((script) => script.filter(({ reads }) => !(reads && workload.writesOnly))),
    );
    const limit = await this.#send(this.limit, workload, calls);
    const counting = (await this.limit.ask<number>([])) / calls.length;
    return { ours, limit, counting, statements: medianOf(scripts.map(({ length }) => length)) };
  }

  async #prepare({ batch, prepare }: Workload): Promise<Call[]> {
    const calls: Call[] = [];
    while (calls.length < batch) calls.push(await prepare(this.community, this.#turn++));
    return calls;
  }

  async #send(server: Child, { concurrency }: Workload, calls: Call[]): Promise<number> {
    return timeCalls({ url: await server.url(), token: this.community.token }, calls, concurrency);
  }
}

async function timeJsonServer(
  url: string | undefined,
  { jsonServer, batch, concurrency }: Workload,
): Promise<number | undefined> {
  if (!url || !jsonServer) return undefined;
  // Each of its writes saves the whole file, so a full batch would take minutes.
  const length = jsonServer(0).body ? JSON_SERVER_CALLS : batch;
  const calls = Array.from({ length }, (_, turn) => jsonServer(turn));
  await timeCalls({ url, token: "" }, calls, concurrency);
  return timeCalls({ url, token: "" }, calls, concurrency);
}

/** The four servers take turns in short batches, so a busy moment falls on all of them alike. */
export async function measureRequests(
  small: Community,
  large: Community,
  roundCount: number,
): Promise<{ measured: Measured[]; serverMb: number }> {
  const contests = { small: new Contest(small), large: new Contest(large) };
  const isFile = small.runtime.store.dialect === "sqlite";
  const jsonServer = isFile ? start("json-server.js", [small.db], small.logFile) : undefined;
  const url = await jsonServer?.url();
  const measured: Measured[] = [];
  for (const workload of WORKLOADS) {
    console.error(`Measuring: ${workload.name}`);
    const rounds: Measured["rounds"] = [];
    // The first half warms up: V8 is still optimizing after some 2,000 requests.
    while (rounds.length < 2 * roundCount) {
      rounds.push({
        small: await contests.small.time(workload),
        large: await contests.large.time(workload),
      });
    }
    measured.push({
      workload,
      rounds: rounds.slice(roundCount),
      jsonServer: await timeJsonServer(url, workload),
    });
  }
  await Promise.all([jsonServer?.stop(), contests.small.limit.stop(), contests.large.limit.stop()]);
  const peaks = await Promise.all([contests.small.ours.stop(), contests.large.ours.stop()]);
  return { measured, serverMb: Math.max(...peaks) };
}
