import { sql } from "kysely";
import { isDiskFull, isUnavailable } from "./errors.ts";
import type { Db } from "./tables.ts";

/** Anyone may ask, so a trial's result answers everyone for this long. */
const RESULT_HOLDS_MS = 1000;
const PATIENCE_MS = 5000;
/** A tiny write can fit where a real one did not, so a full disk is remembered. */
const FULL_DISK_HOLDS_MS = 60_000;

type Write = (work: (tx: Db) => Promise<void>) => Promise<void>;

/** SQLite would skip a write that sets a value to what it is. */
async function changeAndChangeBack(tx: Db): Promise<void> {
  const negate = sql`update rulewarden_format set version = -version`;
  await negate.execute(tx);
  await negate.execute(tx);
}

function withinPatience(trial: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const error = new Error(`A trial write took more than ${PATIENCE_MS / 1000} seconds.`);
      reject(Object.assign(error, { code: "ETIMEDOUT" }));
    }, PATIENCE_MS);
    trial.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Whether a write would be kept. Reading cannot tell: it works on a full disk, and has other connections. */
export class Health {
  readonly #write: Write;
  #trial: { result: Promise<void>; holdsUntil: number } | undefined;
  #fullDisk: { error: unknown; holdsUntil: number } | undefined;

  constructor(write: Write) {
    this.#write = write;
  }

  noteSuccess(): void {
    this.#fullDisk = undefined;
  }

  noteFailure(error: unknown): void {
    if (isUnavailable(error)) this.#trial = undefined;
    if (isDiskFull(error)) this.#fullDisk = { error, holdsUntil: Date.now() + FULL_DISK_HOLDS_MS };
  }

  async check(): Promise<void> {
    if (this.#fullDisk && Date.now() < this.#fullDisk.holdsUntil) throw this.#fullDisk.error;
    if (!this.#trial || Date.now() >= this.#trial.holdsUntil) {
      const trial = { result: this.#write(changeAndChangeBack), holdsUntil: Infinity };
      trial.result = trial.result.finally(() => {
        trial.holdsUntil = Date.now() + RESULT_HOLDS_MS;
      });
      this.#trial = trial;
    }
    await withinPatience(this.#trial.result);
  }
}
