import {
  type Db,
  insertMany,
  isConstraintBroken,
  type Row,
  TABLES,
  type TableName,
} from "../store/index.ts";
import { catchUpPostgres, countRows, withStore } from "./database.ts";
import { EXPORTED_TABLES, type Manifest, type Progress, pagePath, totalRows } from "./folder.ts";
import { readManifest, readPage, refusal } from "./read-export.ts";

async function requireEmpty(tx: Db): Promise<void> {
  // Any command leaves default settings. Changed ones have an audit entry, which refuses below.
  await tx.deleteFrom("settings").execute();
  for (const { name } of TABLES) {
    if ((await countRows(tx, name)) === 0) continue;
    throw refusal(
      `This database is not empty: it has ${name}. Give --db a new file or a new PostgreSQL database.`,
    );
  }
}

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
  await withStore(location, (store) =>
    store.write(async (tx) => {
      await requireEmpty(tx);
      await insertTables(tx, folder, manifest, progress);
      if (store.dialect === "postgres") await catchUpPostgres(tx);
    }),
  ).catch((error: Error) => {
    if (!isConstraintBroken(error)) throw error;
    throw refusal(`The export's rows contradict each other: ${error.message}.`);
  });
  return totalRows(manifest.tables);
}
