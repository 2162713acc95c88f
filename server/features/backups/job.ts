import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** Writes `copy`, a new SQLite file, and verifies it. */
export interface Job {
  /** A backup reads a live database. A restore reads a backup, and brings it to today's format. */
  task: "backup" | "restore";
  from: string;
  copy: string;
  rules: string;
}

export interface Verified {
  /** What `verify` found, in a sentence. */
  problem: string | null;
}

export type JobAnswer = Verified | { failure: string };

/** Its message is for whoever asked for the job. */
export class JobFailed extends Error {}

const IS_BUILT = import.meta.url.endsWith(".js");
const SCRIPT = new URL(IS_BUILT ? "../../backup-job.js" : "../../backup-job.ts", import.meta.url);

function nodeFlags(): string[] {
  if (IS_BUILT) return [];
  return ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href];
}

/**
 * In a process of its own, since SQLite's driver blocks, and since a process gives all of its memory
 * back. It has ended, and closed its files, when this returns or throws.
 */
export async function runJob(job: Job, signal?: AbortSignal): Promise<Verified> {
  signal?.throwIfAborted();
  const child = fork(SCRIPT, { execArgv: nodeFlags() });
  const answers: JobAnswer[] = [];
  const kill = (): boolean => child.kill("SIGKILL");
  signal?.addEventListener("abort", kill);
  // As a message, because any user of the machine can read a command line.
  child.on("message", (answer: JobAnswer) => answers.push(answer)).send(job);
  await once(child, "close").finally(() => signal?.removeEventListener("abort", kill));
  const [answer = { failure: "It was stopped before it had finished." }] = answers;
  if ("failure" in answer) throw new JobFailed(answer.failure);
  return answer;
}
