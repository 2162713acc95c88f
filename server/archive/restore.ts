import { resolve } from "node:path";
import { tablesOf } from "../store/index.ts";
import { copyRows, countRows, fillEmpty, readAsItIs, requireCommunity } from "./database.ts";
import type { Progress } from "./folder.ts";

/** Fills an empty database from a backup in one transaction, and returns how many rows that was. */
export async function restore(location: string, file: string, progress: Progress): Promise<number> {
  await requireCommunity(file);
  if (resolve(file) === resolve(location)) {
    throw new Error("--db names the backup itself. Give it the new database to fill.");
  }
  return readAsItIs(file, async (db, format) => {
    let total = 0;
    for (const { name } of tablesOf(format)) total += await countRows(db, name);
    await fillEmpty(location, format, (tx) =>
      copyRows(db, tx, format, (done) => progress(done, total)),
    );
    return total;
  });
}
