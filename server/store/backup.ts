import { existsSync } from "node:fs";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { sql } from "kysely";
import { refuseStrayLog } from "./location.ts";
import type { Db } from "./tables.ts";

/** `file` appears only once it is whole, and only its owner may read it. */
export async function writeBackup(
  file: string,
  fill: (emptyFile: string) => Promise<unknown>,
): Promise<void> {
  if (existsSync(file)) {
    throw new Error(`${file} already exists, and was left alone. Choose another name.`);
  }
  if (/[\\/]$/.test(file)) throw new Error(`${file} names a folder. Give the name of a file.`);
  refuseStrayLog(file);
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const partial = `${file}.${process.pid}.partial`;
  await writeFile(partial, "", { mode: 0o600 });
  try {
    await fill(partial);
    // Or a power cut could leave an empty file under the backup's name.
    const handle = await open(partial, "r+");
    await handle.sync().finally(() => handle.close());
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** One moment of a SQLite database, whatever its format. Writers carry on meanwhile. */
export function copySqlite(db: Db, file: string): Promise<void> {
  return writeBackup(file, (emptyFile) => sql`vacuum into ${emptyFile}`.execute(db));
}
