import { statfs } from "node:fs/promises";
import type { Runtime } from "../../runtime/index.ts";
import { claimBackup } from "./due.ts";
import { describeFailure, writeVerified } from "./files.ts";
import { type BackupOptions, folderOf } from "./options.ts";
import { type BackupRow, isKept, ownBackups, updateBackups } from "./records.ts";
import { thin } from "./thin.ts";

const LOOK_EVERY_MS = 60_000;
const HEARTBEAT_MS = 20_000;

/** The database is often on the same disk, and must not be left without room to write. */
async function requireRoom({ store }: Runtime, options: BackupOptions): Promise<void> {
  const last = (await ownBackups(store.db, options)).find(isKept);
  const disk = await statfs(folderOf(options)).catch(() => undefined);
  if (!disk || disk.bavail * disk.bsize >= 2 * (last?.bytes ?? 0)) return;
  throw new Error(`The disk of ${folderOf(options)} is nearly full, so no backup was made.`);
}

async function make(
  runtime: Runtime,
  options: BackupOptions,
  backup: BackupRow,
  stop?: AbortSignal,
): Promise<void> {
  const { store, clock, log } = runtime;
  const update = (changes: Partial<BackupRow>): Promise<void> =>
    store.write((tx) => updateBackups(tx, [backup], changes));
  const heartbeat = setInterval(() => {
    // The next one may get through.
    update({ alive_at: clock().toISOString() }).catch(() => {});
  }, HEARTBEAT_MS);
  try {
    await requireRoom(runtime, options);
    await writeVerified(options, backup, { note: update, signal: stop });
    await update({ status: "kept" });
    log.info({ file: backup.file }, "A backup was made");
  } catch (err) {
    if (!stop?.aborted) log.error({ err }, "A backup failed");
    const problem = stop?.aborted
      ? "The server was stopped before it had finished."
      : describeFailure(options, err as Error);
    await update({ status: "failed", problem });
  } finally {
    clearInterval(heartbeat);
  }
}

/** Makes the backup that is due or was asked for, if any, and thins the others. */
export async function keepBackups(
  runtime: Runtime,
  options: BackupOptions,
  { isStart = false, stop }: { isStart?: boolean; stop?: AbortSignal } = {},
): Promise<void> {
  const backup = await claimBackup({ runtime, options, isStart });
  if (backup) await make(runtime, options, backup, stop);
  await thin(runtime, options);
}

/** Runs `keepBackups` at the start, every minute and when woken, and never twice at once. */
export class Keeper {
  #look: (() => void) | undefined;

  constructor(readonly options: BackupOptions) {}

  wake(): void {
    this.#look?.();
  }

  start(runtime: Runtime): () => Promise<void> {
    const stop = new AbortController();
    let queue = Promise.resolve();
    const look = (isStart: boolean): void => {
      queue = queue
        .then(async () => {
          if (stop.signal.aborted) return;
          await keepBackups(runtime, this.options, { isStart, stop: stop.signal });
        })
        .catch((err: unknown) => runtime.log.error({ err }, "The backups could not be kept"));
    };
    this.#look = () => look(false);
    const timer = setInterval(this.#look, LOOK_EVERY_MS);
    look(true);
    return () => {
      clearInterval(timer);
      stop.abort();
      return queue;
    };
  }
}
