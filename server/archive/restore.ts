import { resolve } from "node:path";
import { type Db, FORMAT_VERSION, type Store, type StoreTable, tablesOf } from "../store/index.ts";
import {
  catchUpPostgres,
  copyRows,
  countRows,
  emptyTables,
  fillEmpty,
  isFileDamaged,
  readAsItIs,
  requireCommunity,
} from "./database.ts";
import type { Progress } from "./folder.ts";

/**
 * The original may still be running, so its list of backup files stays its own to thin. And a rules
 * folder here may have the path of the original's, but must not pass for an edit of it.
 */
function restoredTables(format: number): StoreTable[] {
  return tablesOf(format).filter(({ name }) => name !== "backups" && name !== "rule_folders");
}

/** Fills an empty database from a backup in one transaction, and returns how many rows that was. */
export async function restore(location: string, file: string, progress: Progress): Promise<number> {
  await requireCommunity(file);
  if (resolve(file) === resolve(location)) {
    throw new Error("--db names the backup itself. Give it the new database to fill.");
  }
  if (await isFileDamaged(file)) {
    throw new Error(`${file} is damaged or cut short. Nothing was changed.`);
  }
  return readAsItIs(file, async (db, format) => {
    const tables = restoredTables(format);
    let total = 0;
    for (const { name } of tables) total += await countRows(db, name);
    await fillEmpty(location, format, (tx) =>
      copyRows(db, tx, tables, (done) => progress(done, total)),
    );
    return total;
  });
}

/** Puts what a file of today's format holds in the place of all that an open database does. */
export async function replaceWithCopy(
  tx: Db,
  dialect: Store["dialect"],
  file: string,
): Promise<void> {
  const tables = restoredTables(FORMAT_VERSION);
  await emptyTables(tx, dialect, tables);
  await readAsItIs(file, (db) => copyRows(db, tx, tables));
  if (dialect === "postgres") await catchUpPostgres(tx, FORMAT_VERSION);
}
