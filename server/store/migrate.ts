import { CompiledQuery, sql } from "kysely";
import type { Connection, Dialect } from "./connection.ts";
import { createTables } from "./create-tables.ts";
import { FormatError } from "./errors.ts";
import { FORMAT_VERSION, FORMATS, tablesOf } from "./formats/index.ts";
import type { Db } from "./tables.ts";
import { upgrade } from "./upgrade.ts";

const FORMAT_TABLE: Record<Dialect, string> = {
  sqlite: "select 1 from sqlite_schema where name = 'rulewarden_format'",
  postgres:
    "select 1 from pg_tables where tablename = 'rulewarden_format' and schemaname = current_schema",
};

const SELECT_FORMAT = CompiledQuery.raw("select version from rulewarden_format");

async function storedFormat(db: Db): Promise<number> {
  const { rows } = await db.executeQuery<{ version: number }>(SELECT_FORMAT);
  return rows[0]?.version ?? 0;
}

/** A server that was left running must not write old rows into what a newer one has upgraded. */
export async function refuseIfOvertaken(tx: Db): Promise<void> {
  if ((await storedFormat(tx)) <= FORMAT_VERSION) return;
  throw new FormatError(
    "A newer Rulewarden has upgraded the database, so this one must be upgraded and restarted. Nothing was changed.",
  );
}

/** The database's format, or 0 for a new one. Refuses a newer one. */
export async function readFormat(
  db: Db,
  dialect: Dialect,
  newest = FORMAT_VERSION,
): Promise<number> {
  const found = await sql.raw(FORMAT_TABLE[dialect]).execute(db);
  if (found.rows.length === 0) return 0;
  const format = await storedFormat(db);
  if (format > newest) {
    throw new FormatError(
      `This database has format ${format}, and this Rulewarden reads up to format ${newest}. Upgrade Rulewarden. Nothing was changed.`,
    );
  }
  return format;
}

/** Makes an empty database of a format. */
export async function createFormat(tx: Db, dialect: Dialect, format: number): Promise<void> {
  await createTables(tx, dialect, tablesOf(format));
  await sql`create table rulewarden_format (version integer not null)`.execute(tx);
  await sql`insert into rulewarden_format values (${format})`.execute(tx);
}

/** The one way to the newest format, for a database, a backup and an export alike. */
export async function upgradeFrom(
  tx: Db,
  dialect: Dialect,
  format: number,
  formats = FORMATS,
): Promise<void> {
  for (const [index, from] of formats.entries()) {
    const to = formats[index + 1];
    if (to && index + 1 >= format) await upgrade(tx, dialect, from, to);
  }
  await sql`update rulewarden_format set version = ${formats.length}`.execute(tx);
}

/** All or nothing. Returns where the database's old format was backed up, if it had one. */
export async function migrate(
  { dialect, reader, writer, copies }: Connection,
  formats = FORMATS,
): Promise<string | undefined> {
  const newest = formats.length;
  if ((await readFormat(reader, dialect, newest)) === newest) return undefined;
  return writer.transaction().execute(async (tx) => {
    // Another process may have had its turn first.
    const format = await readFormat(tx, dialect, newest);
    if (format === newest) return undefined;
    if (format === 0) {
      await createFormat(tx, dialect, newest);
      return undefined;
    }
    const backup = await copies.keep(tx, format);
    await upgradeFrom(tx, dialect, format, formats);
    return backup;
  });
}
