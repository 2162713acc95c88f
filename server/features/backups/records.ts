import { join, relative } from "node:path";
import { sql } from "kysely";
import type { Target } from "../../runtime/index.ts";
import { type Db, isPostgresUrl, newId, type Row } from "../../store/index.ts";
import { type BackupOptions, folderOf } from "./options.ts";

export type BackupRow = Row<"backups">;

const DAY_MS = 86_400_000;

export function daysSince(time: string, now: string): number {
  return (Date.parse(now) - Date.parse(time)) / DAY_MS;
}

/**
 * Tells this database from a copy of it, which has the same rows and may share the folder. It is
 * the same on every server of a community, and after the data folder has moved as a whole.
 */
export async function sourceOf(db: Db, options: BackupOptions): Promise<string> {
  if (!isPostgresUrl(options.db)) return relative(folderOf(options), options.db);
  const { rows } = await sql<{ source: string }>`
    select current_database() || '/' || 'backups'::regclass::oid as source`.execute(db);
  return rows[0]?.source ?? "";
}

/** Newest first. */
export async function ownBackups(db: Db, options: BackupOptions): Promise<BackupRow[]> {
  return db
    .selectFrom("backups")
    .selectAll()
    .where("source", "=", await sourceOf(db, options))
    .orderBy("created_at", "desc")
    .orderBy("id", "desc")
    .execute();
}

export function isUnderWay({ status }: BackupRow): boolean {
  return status === "waiting" || status === "running";
}

/** A file that the community could be brought back from. */
export function isKept({ status, kind }: BackupRow): boolean {
  return status === "kept" && kind !== "samples";
}

export async function addBackup(
  tx: Db,
  options: BackupOptions,
  kind: BackupRow["kind"],
  now: string,
): Promise<BackupRow> {
  const id = newId();
  const name = kind === "samples" ? "sample-community" : "rulewarden";
  const time = now.slice(0, 16).replace("T", "-").replace(":", "");
  return tx
    .insertInto("backups")
    .values({
      id,
      source: await sourceOf(tx, options),
      kind,
      status: "waiting",
      file: `${name}-${time}-${id.slice(-8)}.db`,
      created_at: now,
      alive_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function updateBackups(
  tx: Db,
  rows: BackupRow[],
  changes: Partial<BackupRow>,
): Promise<void> {
  for (const { id } of rows) {
    await tx.updateTable("backups").set(changes).where("id", "=", id).execute();
  }
}

export function pathOf(options: BackupOptions, { file }: BackupRow): string {
  return join(folderOf(options), file);
}

export function aboutBackup({ id, file }: BackupRow): Target {
  return { resource: "backups", id, name: file };
}
