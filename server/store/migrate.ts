import { CompiledQuery, sql } from "kysely";
import type { Connection, Dialect } from "./connection.ts";
import { createTables } from "./create-tables.ts";
import { FormatError } from "./errors.ts";
import { type Db, TABLES } from "./tables.ts";

export type Upgrade = (tx: Db, dialect: Dialect) => Promise<void>;

/** Each takes a database to the next format. A new database is made from `TABLES` directly. */
const UPGRADES: Upgrade[] = [];

export const FORMAT_VERSION = UPGRADES.length + 1;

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

/** All or nothing. Returns where the database's old format was backed up, if it had one. */
export async function migrate(
  { dialect, reader, writer, keepCopy }: Connection,
  upgrades = UPGRADES,
): Promise<string | undefined> {
  const newest = upgrades.length + 1;
  if ((await readFormat(reader, dialect, newest)) === newest) return undefined;
  return writer.transaction().execute(async (tx) => {
    // Another process may have had its turn first.
    const format = await readFormat(tx, dialect, newest);
    if (format === newest) return undefined;
    if (format === 0) {
      await createTables(tx, dialect, TABLES);
      await sql`create table rulewarden_format (version integer not null)`.execute(tx);
      await sql`insert into rulewarden_format values (${newest})`.execute(tx);
      return undefined;
    }
    const time = new Date().toISOString().replace(/\D/g, "");
    const backup = await keepCopy(tx, `backup_format_${format}_${time}`);
    for (const upgrade of upgrades.slice(format - 1)) await upgrade(tx, dialect);
    await sql`update rulewarden_format set version = ${newest}`.execute(tx);
    return backup;
  });
}
