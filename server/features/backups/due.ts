import type { Runtime } from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import { activeOwners } from "../users/index.ts";
import { namesInFolder } from "./files.ts";
import type { BackupOptions } from "./options.ts";
import {
  addBackup,
  type BackupRow,
  daysSince,
  isKept,
  ownBackups,
  updateBackups,
} from "./records.ts";

const RETRY_AFTER_DAYS = 1 / 24;
/** A server that says nothing of its backup for this long has died. */
const SILENCE_MS = 120_000;

interface Look {
  runtime: Runtime;
  options: BackupOptions;
  /** The server has just started, perhaps because something was mended. */
  isStart: boolean;
}

async function isDailyDue(db: Db, rows: BackupRow[], look: Look): Promise<boolean> {
  const { runtime, options, isStart } = look;
  if (!options.dailyBackups) return false;
  const now = runtime.clock().toISOString();
  // A clock that was once wrong must not put backups off until the day that it showed.
  const isWithin = ({ created_at }: BackupRow, days: number): boolean =>
    Math.abs(daysSince(created_at, now)) < days;
  const [last] = rows;
  if (last?.status === "failed") return isStart || !isWithin(last, RETRY_AFTER_DAYS);

  let recent = rows.filter((row) => isKept(row) && isWithin(row, 1));
  if (isStart && runtime.store.dialect === "sqlite") {
    // There is no other machine, so a file that is not here is gone.
    const names = await namesInFolder(options);
    recent = recent.filter(({ file }) => names.has(file));
  }
  // Until it has an Owner, a community has nothing to lose.
  return recent.length === 0 && (await activeOwners(db)).length > 0;
}

/** The backup whose server has died, the one that was asked for, or "daily" if one is due. */
async function findWork(db: Db, look: Look): Promise<BackupRow | "daily" | undefined> {
  const rows = await ownBackups(db, look.options);
  const running = rows.find(({ status }) => status === "running");
  if (running) {
    const silence = Math.abs(look.runtime.clock().getTime() - Date.parse(running.alive_at));
    return silence > SILENCE_MS ? running : undefined;
  }
  const waiting = rows.find(({ status }) => status === "waiting");
  return waiting ?? ((await isDailyDue(db, rows, look)) ? "daily" : undefined);
}

async function claim(tx: Db, look: Look): Promise<BackupRow | undefined> {
  const work = await findWork(tx, look);
  if (!work) return undefined;
  const now = look.runtime.clock().toISOString();
  const backup = work === "daily" ? await addBackup(tx, look.options, "daily", now) : work;
  if (backup.status === "running") {
    const problem = "The server stopped before it had finished.";
    await updateBackups(tx, [backup], { status: "failed", problem });
    return claim(tx, { ...look, isStart: true });
  }
  await updateBackups(tx, [backup], { status: "running", alive_at: now });
  return backup;
}

/** The backup that this server is to make now. Of several servers, the second finds it taken. */
export async function claimBackup(look: Look): Promise<BackupRow | undefined> {
  const { store } = look.runtime;
  if (!(await findWork(store.db, look))) return undefined;
  return store.write((tx) => claim(tx, look));
}
