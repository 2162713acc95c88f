import { existsSync } from "node:fs";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { sql } from "kysely";
import { refuseStrayLog } from "./location.ts";
import type { Db } from "./tables.ts";

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** After this, a power cut can neither empty the file nor take its name away. */
export async function renameDurably(from: string, to: string): Promise<void> {
  await flush(from, "r+");
  await rename(from, to);
  // Windows and some network drives cannot flush a folder, and the backup is whole all the same.
  await flush(dirname(to), "r").catch(() => {});
}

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
    await renameDurably(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** One moment of a SQLite database, whatever its format. Writers carry on meanwhile. */
export function copySqlite(db: Db, file: string): Promise<void> {
  return writeBackup(file, (emptyFile) => sql`vacuum into ${emptyFile}`.execute(db));
}
