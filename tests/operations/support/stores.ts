import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { exportedTables } from "../../../server/archive/folder.ts";
import { FORMAT_VERSION, openStore, TABLES, untyped } from "../../../server/store/index.ts";
import { createDatabase } from "../../support/database.ts";

export type StoreName = "sqlite" | "postgres";

export const EXPORTED_TABLES = exportedTables(FORMAT_VERSION);

/** Gone when the test ends. */
export async function scratchDatabase(store: StoreName): Promise<string> {
  const { location, remove } = await createDatabase(store === "postgres");
  onTestFinished(remove);
  return location;
}

export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "rulewarden-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Every row of every table, read without the archive's own paging. */
export async function dump(location: string, tables = TABLES): Promise<Record<string, string[]>> {
  const store = await openStore(location);
  const contents = {};
  for (const { name } of tables) {
    const rows = await untyped(store.db).selectFrom(name).selectAll().execute();
    contents[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  await store.close();
  return contents;
}
