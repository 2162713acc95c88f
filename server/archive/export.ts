import { statSync } from "node:fs";
import { chmod, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import product from "../../package.json" with { type: "json" };
import { type Db, pagesOfTable } from "../store/index.ts";
import { countRows, readAsItIs, requireCommunity } from "./database.ts";
import {
  checksumOf,
  exportedTables,
  jsonFile,
  MANIFEST,
  type Manifest,
  PRIVACY_NOTICE,
  type Progress,
  pagePath,
  totalRows,
} from "./folder.ts";

async function makePrivateFolder(folder: string): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`${folder} is a file, and was left alone. Choose a folder.`);
  }
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).length > 0) {
    throw new Error(`${folder} is not empty, and was left alone. Choose another folder.`);
  }
  await chmod(folder, 0o700);
}

async function writeTables(
  db: Db,
  format: number,
  folder: string,
  progress: Progress,
): Promise<Manifest["tables"]> {
  const tables: Manifest["tables"] = {};
  for (const { name } of exportedTables(format)) {
    tables[name] = { rows: await countRows(db, name), pages: [] };
  }
  const total = totalRows(tables);
  let done = 0;
  for (const table of exportedTables(format)) {
    const { name } = table;
    const pages = tables[name]?.pages ?? [];
    for await (const rows of pagesOfTable(db, table)) {
      await mkdir(join(folder, name), { recursive: true });
      await jsonFile(pagePath(folder, name, pages.length)).write(rows);
      pages.push(checksumOf(rows));
      done += rows.length;
      progress(done, total);
    }
  }
  return tables;
}

async function writeExport(
  db: Db,
  format: number,
  folder: string,
  progress: Progress,
): Promise<number> {
  const manifest: Manifest = {
    notice: PRIVACY_NOTICE,
    format,
    rulewarden_version: product.version,
    exported_at: new Date().toISOString(),
    tables: await writeTables(db, format, folder, progress),
  };
  // Last, so that an export which was cut short cannot pass for a whole one.
  await jsonFile(join(folder, MANIFEST)).write(manifest);
  return totalRows(manifest.tables);
}

/** Writes one moment of a live community, and returns how many rows that was. */
export async function exportCommunity(
  location: string,
  folder: string,
  progress: Progress,
): Promise<number> {
  await requireCommunity(location);
  await makePrivateFolder(folder);
  return readAsItIs(location, async (db, format) => {
    try {
      return await writeExport(db, format, folder, progress);
    } catch (error) {
      // An export that filled the disk would otherwise keep the server from writing.
      for (const { name } of exportedTables(format)) {
        await rm(join(folder, name), { recursive: true, force: true });
      }
      throw error;
    }
  });
}
