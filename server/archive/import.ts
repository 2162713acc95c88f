import { type Db, isConstraintBroken } from "../store/index.ts";
import { fillEmpty, insertPage } from "./database.ts";
import { exportedTables, type Manifest, type Progress, pagePath, totalRows } from "./folder.ts";
import { readManifest, readPage, refusal } from "./read-export.ts";

async function insertTables(
  tx: Db,
  folder: string,
  { format, tables }: Manifest,
  progress: Progress,
): Promise<void> {
  const total = totalRows(tables);
  let done = 0;
  for (const table of exportedTables(format)) {
    const { rows: promised = 0, pages = [] } = tables[table.name] ?? {};
    const before = done;
    for (const [index, checksum] of pages.entries()) {
      const rows = await readPage(pagePath(folder, table.name, index), table, checksum);
      await insertPage(tx, table, rows);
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
  const fill = (tx: Db): Promise<void> => insertTables(tx, folder, manifest, progress);
  await fillEmpty(location, manifest.format, fill).catch((error: Error) => {
    if (!isConstraintBroken(error)) throw error;
    throw refusal(`The export's rows contradict each other: ${error.message}.`);
  });
  return totalRows(manifest.tables);
}
