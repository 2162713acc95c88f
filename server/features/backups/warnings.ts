import type { WaitingItem } from "../../runtime/api.ts";
import { type Context, can } from "../../runtime/index.ts";
import type { BackupOptions } from "./options.ts";
import { type BackupRow, daysSince, isKept, isUnderWay, ownBackups } from "./records.ts";

const OLD_DAYS = 2;
/** How far behind the copy in an Owner's hands may fall. */
const DOWNLOAD_DAYS = 7;

function warning(key: string, label: string, detail: string, since?: string): WaitingItem[] {
  return [{ key: `backups ${key}`, label, detail, since, link: "/backups", tone: "warning" }];
}

function aboutLastTry(rows: BackupRow[]): WaitingItem[] {
  const last = rows.find((row) => !isUnderWay(row) && row.status !== "expired");
  if (!last?.problem) return [];
  const label = last.status === "failed" ? "The last backup failed" : "The last backup has faults";
  return warning("failed", label, last.problem, last.created_at);
}

function aboutAge({ created_at }: BackupRow, now: string): WaitingItem[] {
  if (daysSince(created_at, now) < OLD_DAYS) return [];
  return warning("old", "The last backup is old", "Anything since then could be lost", created_at);
}

function aboutDownloads(rows: BackupRow[], newest: BackupRow): WaitingItem[] {
  const taken = rows.find(({ downloaded_at }) => downloaded_at !== null);
  if (!taken) {
    const detail = "Every backup is still on the server, and would be lost with it.";
    return warning("download", "Download a backup", detail);
  }
  if (daysSince(taken.created_at, newest.created_at) < DOWNLOAD_DAYS) return [];
  const detail = "The newest that was taken off the server is out of date";
  return warning("download", "Download a backup", detail, taken.created_at);
}

/** What an Owner should know of the backups. */
export async function warningsOf(
  { db, viewer, now }: Context,
  options: BackupOptions,
): Promise<WaitingItem[]> {
  if (!can(viewer, "owner")) return [];
  const rows = (await ownBackups(db, options)).filter(({ kind }) => kind !== "samples");
  const newest = rows.find(isKept);
  // Whoever turns daily backups off makes them in some way that the server cannot see.
  if (!newest || !options.dailyBackups) return aboutLastTry(rows);
  return [
    ...aboutLastTry(rows),
    ...aboutAge(newest, now),
    ...(options.backupsCopiedElsewhere ? [] : aboutDownloads(rows, newest)),
  ];
}
