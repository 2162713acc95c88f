import { resolve } from "node:path";
import { GAME } from "../../server/samples/index.ts";
import type { Community } from "./community.ts";
import { send, type Target, timeCalls } from "./load.ts";
import { serve, start } from "./processes.ts";
import { judged, medianOf, rounded, table } from "./report.ts";
import { correctionCall, outcomesFor, PAID } from "./workloads.ts";

const CORRECTIONS = 200;

type Side = Target & Pick<Community, "characters">;

interface Job {
  name: string;
  /** How many times as fast as release 0.1.0 it should be. */
  goal: number;
  /** The milliseconds that one took. */
  time(side: Side, round: number): Promise<number>;
}

function correct(side: Side, round: number): Promise<number> {
  const turns = Array.from({ length: CORRECTIONS }, (_, index) => round * CORRECTIONS + index);
  return timeCalls(
    side,
    turns.map((turn) => correctionCall(side, turn)),
    4,
  );
}

async function makeAndPay(side: Side, round: number): Promise<number> {
  const outcomes = outcomesFor(side, round);
  const began = performance.now();
  const created = await fetch(`${side.url}/api/events`, {
    method: "POST",
    headers: { authorization: `Bearer ${side.token}` },
    body: JSON.stringify({ game: GAME, name: "Finale" }),
  });
  const { id } = await created.json();
  await send(side, { path: `/api/events/${id}/set_outcomes`, body: { outcomes } });
  await send(side, { path: `/api/events/${id}/apply`, body: {} });
  return performance.now() - began;
}

const JOBS: Job[] = [
  { name: "An audited correction", goal: 1.4, time: correct },
  { name: `Making and paying an event of ${PAID}`, goal: 1.7, time: makeAndPay },
];

async function rowOf(job: Job, ours: Side, other: Side, roundCount: number): Promise<string[]> {
  console.error(`Measuring beside 0.1.0: ${job.name}`);
  const all = [];
  for (let round = 0; round < 2 * roundCount; round++) {
    all.push({ ours: await job.time(ours, round), other: await job.time(other, round) });
  }
  // The first half warms up.
  const rounds = all.slice(roundCount);
  const ratio = medianOf(rounds.map((round) => round.other / round.ours));
  return [
    job.name,
    `${rounded(medianOf(rounds.map((round) => round.ours)))} ms`,
    `${rounded(medianOf(rounds.map((round) => round.other)))} ms`,
    ratio.toFixed(2),
    judged(`${job.goal}`, ratio >= job.goal),
  ];
}

/** The same requests to this server and to release 0.1.0, each on a community of the same size. */
export async function releasedTable(
  community: Community,
  checkout: string,
  roundCount: number,
): Promise<string> {
  const { db, logFile, characters } = community;
  const otherDb = resolve(`${db}.released`);
  const builder = start(
    "released-community.js",
    [checkout, otherDb, `${characters.length}`],
    logFile,
  );
  const built = await builder.ask<Omit<Side, "url">>("build");
  await builder.stop();

  const servers = [serve(db), serve(otherDb, logFile, checkout)] as const;
  const ours = { ...community, url: await servers[0].url() };
  const other = { ...built, url: await servers[1].url() };
  const rows = [];
  for (const job of JOBS) rows.push(await rowOf(job, ours, other, roundCount));
  await Promise.all(servers.map((server) => server.stop()));
  return table(["Beside release 0.1.0", "Now", "0.1.0", "Times as fast", "Goal"], rows);
}
