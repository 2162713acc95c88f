import { rm } from "node:fs/promises";
import type { Runtime } from "../../runtime/index.ts";
import { KEEP_ALL_DAYS, KEEP_WEEKLY_DAYS } from "./api.ts";
import { checksumOf, namesInFolder, PARTIAL, removeFolder } from "./files.ts";
import type { BackupOptions } from "./options.ts";
import { type BackupRow, daysSince, isKept, ownBackups, pathOf, updateBackups } from "./records.ts";

/** Until then, a server that was switched off can still delete the file that it made. */
const FORGET_DAYS = 365;
const WEEK_MS = 7 * 86_400_000;

/** Of `rows`, which are newest first. The newest is always spared, and the newest without a fault. */
function outlived(rows: BackupRow[], now: string): BackupRow[] {
  const kept = rows.filter(isKept);
  // A week's first backup stays its first, so the choice never changes as days go by.
  const firstOfWeek = new Map<number, BackupRow>();
  for (const row of kept) firstOfWeek.set(Math.floor(Date.parse(row.created_at) / WEEK_MS), row);
  const weekly = new Set(firstOfWeek.values());
  const spared = [kept[0], kept.find(({ problem }) => problem === null)];
  return rows
    .filter((row) => row.status === "failed" || (isKept(row) && !spared.includes(row)))
    .filter((row) => {
      const days = weekly.has(row) ? KEEP_WEEKLY_DAYS : KEEP_ALL_DAYS;
      return daysSince(row.created_at, now) >= days;
    });
}

/** Each server deletes the files that it has. One whose bytes have changed is someone else's by now. */
async function deleteFiles({ store }: Runtime, options: BackupOptions): Promise<void> {
  const names = await namesInFolder(options);
  for (const row of await ownBackups(store.db, options)) {
    if (row.status !== "expired" && row.status !== "failed") continue;
    const path = pathOf(options, row);
    if (names.has(row.file + PARTIAL)) await removeFolder(path + PARTIAL);
    if (!names.has(row.file) || row.checksum === null) continue;
    if ((await checksumOf(path)) === row.checksum) await rm(path, { force: true });
    await store.write((tx) => updateBackups(tx, [row], { checksum: null }));
  }
}

export async function thin(runtime: Runtime, options: BackupOptions): Promise<void> {
  const { store, clock } = runtime;
  const now = clock().toISOString();
  const rows = await ownBackups(store.db, options);
  const expiring = outlived(rows, now);
  if (expiring.length > 0) {
    await store.write((tx) => updateBackups(tx, expiring, { status: "expired" }));
  }
  await deleteFiles(runtime, options);
  for (const { id, status, created_at } of rows) {
    if (status !== "expired" || daysSince(created_at, now) < FORGET_DAYS) continue;
    await store.write((tx) => tx.deleteFrom("backups").where("id", "=", id).execute());
  }
}
