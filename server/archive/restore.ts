import { resolve } from "node:path";
import { TABLES } from "../store/index.ts";
import { copyRows, countRows, fillEmpty, requireCommunity, withStore } from "./database.ts";
import type { Progress } from "./folder.ts";

/** Fills an empty database from a backup in one transaction, and returns how many rows that was. */
export async function restore(location: string, file: string, progress: Progress): Promise<number> {
  await requireCommunity(file);
  if (resolve(file) === resolve(location)) {
    throw new Error("--db names the backup itself. Give it the new database to fill.");
  }
  return withStore(file, (backup) =>
    backup.snapshot(async (db) => {
      let total = 0;
      for (const { name } of TABLES) total += await countRows(db, name);
      await fillEmpty(location, (tx) => copyRows(db, tx, (done) => progress(done, total)));
      return total;
    }),
  );
}
