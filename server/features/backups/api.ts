/*
 * All but the last are for an Owner. Those marked * need `POST /api/account/confirm` first.
 *
 *   GET  /api/backups                  Backup[]; sort created_at
 *   GET  /api/backups/status           BackupsStatus
 *   POST /api/backups                * {} -> Backup, which is then made in the background
 *   POST /api/backups/:id/download   * {} -> Backup, and lets the caller fetch its file
 *   GET  /api/backups/:id/file         the SQLite file
 *   POST /api/backups/leave_samples  * {community_name, rules} -> the Backup of the samples
 *   POST /api/backups/restore          the file, with the header Setup-Token -> Restored
 */
import type { ApiRecord, WaitingItem } from "../../runtime/api.ts";

/** Every backup is kept for this many days. */
export const KEEP_ALL_DAYS = 7;
/** After that, one of each week is kept until it is this old. */
export const KEEP_WEEKLY_DAYS = 35;

export const MAX_RESTORE_BYTES = 1024 ** 3;
export const TOO_LARGE_TO_RESTORE =
  'This page takes a backup of up to 1 GB. Restore a larger one with "npx rulewarden restore".';
export const SETUP_TOKEN_HEADER = "Setup-Token";

export interface Backup extends ApiRecord {
  /** `samples` is a sample community that was set aside. It is never thinned. */
  kind: "daily" | "manual" | "samples";
  /** `missing`: the file was moved or deleted, or lies on another server. */
  status: "running" | "kept" | "missing" | "failed";
  file: string;
  bytes: number | null;
  /** Why it failed, or what `verify` found in one that is kept. */
  problem: string | null;
  created_at: string;
  downloaded_at: string | null;
}

export interface BackupsStatus {
  folder: string;
  daily: boolean;
  warnings: WaitingItem[];
}

export interface Restored {
  community_name: string;
  /** What `verify` found in it. */
  problem: string | null;
}
