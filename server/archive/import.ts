import {
  type Db,
  insertMany,
  isConstraintBroken,
  type Row,
  type TableName,
} from "../store/index.ts";
import { fillEmpty } from "./database.ts";
import { EXPORTED_TABLES, type Manifest, type Progress, pagePath, totalRows } from "./folder.ts";
import { readManifest, readPage, refusal } from "./read-export.ts";

async function insertTables(
  tx: Db,
  folder: string,
  { tables }: Manifest,
  progress: Progress,
): Promise<void> {
  const total = totalRows(tables);
  let done = 0;
  for (const table of EXPORTED_TABLES) {
    const { rows: promised = 0, pages = [] } = tables[table.name] ?? {};
    const before = done;
    for (const [index, checksum] of pages.entries()) {
      const rows = await readPage(pagePath(folder, table.name, index), table, checksum);
      await insertMany(tx, table.name, rows as Row<TableName>[]);
      done += rows.length;
      progress(done, total);
    }
    if (done - before !== promised) {
      throw refusal(
        `The manifest counts ${promised} rows of ${table.name}, and its pages hold ${done - before}.`,
      );
    }
  }
}

/** Fills an empty database in one transaction, and returns how many rows that was. */
export async function importCommunity(
  location: string,
  folder: string,
  progress: Progress,
): Promise<number> {
  const manifest = await readManifest(folder);
  await fillEmpty(location, (tx) => insertTables(tx, folder, manifest, progress)).catch(
    (error: Error) => {
      if (!isConstraintBroken(error)) throw error;
      throw refusal(`The export's rows contradict each other: ${error.message}.`);
    },
  );
  return totalRows(manifest.tables);
}
