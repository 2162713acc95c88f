import { existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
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
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** One moment of a SQLite database, whatever its format. Writers carry on meanwhile. */
export function copySqlite(db: Db, file: string): Promise<void> {
  return writeBackup(file, (emptyFile) => sql`vacuum into ${emptyFile}`.execute(db));
}

/** The rows of every PostgreSQL table, in a new schema beside them. */
export async function copyToSchema(tx: Db, schema: string): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select tablename as name from pg_tables
    where schemaname = current_schema and tableowner = current_user`.execute(tx);
  await sql`create schema ${sql.id(schema)}`.execute(tx);
  for (const { name } of rows) {
    await sql`create table ${sql.id(schema, name)} as table ${sql.id(name)}`.execute(tx);
  }
}
