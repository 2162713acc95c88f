import { sql } from "kysely";
import type { Connection, Dialect } from "./connection.ts";
import { createTables } from "./create-tables.ts";
import { FormatError } from "./errors.ts";
import { type Db, TABLES } from "./tables.ts";

type Upgrade = (tx: Db, dialect: Dialect) => Promise<void>;

/** Each takes a database to the next format. A new database is made from `TABLES` directly. */
const UPGRADES: Upgrade[] = [];

export const FORMAT_VERSION = UPGRADES.length + 1;

const FORMAT_TABLE: Record<Dialect, string> = {
  sqlite: "select 1 from sqlite_schema where name = 'rulewarden_format'",
  postgres:
    "select 1 from pg_tables where tablename = 'rulewarden_format' and schemaname = current_schema",
};

/** The database's format, or 0 for a new one. Refuses a newer one. */
export async function readFormat(db: Db, dialect: Dialect): Promise<number> {
  const found = await sql.raw(FORMAT_TABLE[dialect]).execute(db);
  if (found.rows.length === 0) return 0;
  const { rows } = await sql<{ version: number }>`select version from rulewarden_format`.execute(
    db,
  );
  const format = rows[0]?.version ?? 0;
  if (format > FORMAT_VERSION) {
    throw new FormatError(
      `This database has format ${format}, and this Rulewarden reads up to format ${FORMAT_VERSION}. Upgrade Rulewarden. Nothing was changed.`,
    );
  }
  return format;
}

export async function migrate({ dialect, reader, writer }: Connection): Promise<void> {
  if ((await readFormat(reader, dialect)) === FORMAT_VERSION) return;
  await writer.transaction().execute(async (tx) => {
    // Another process may have had its turn first.
    const format = await readFormat(tx, dialect);
    if (format === 0) {
      await createTables(tx, dialect, TABLES);
      await sql`create table rulewarden_format (version integer not null)`.execute(tx);
      await sql`insert into rulewarden_format values (${FORMAT_VERSION})`.execute(tx);
      return;
    }
    for (const upgrade of UPGRADES.slice(format - 1)) await upgrade(tx, dialect);
    await sql`update rulewarden_format set version = ${FORMAT_VERSION}`.execute(tx);
  });
}
