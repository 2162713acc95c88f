import { existsSync } from "node:fs";
import { sql } from "kysely";
import {
  connect,
  type Db,
  insertMany,
  isCorrupt,
  isPostgresUrl,
  openStore,
  pagesOf,
  readFormat,
  refuseMistypedUrl,
  type Store,
  TABLES,
  type TableName,
  untyped,
} from "../store/index.ts";

export async function withStore<T>(
  location: string,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const store = await openStore(location);
  return work(store).finally(store.close);
}

/** A mistyped location, an emptied file or an import that was cut short must not pass for a community. */
export async function requireCommunity(location: string): Promise<void> {
  refuseMistypedUrl(location);
  const isUrl = isPostgresUrl(location);
  if (!isUrl && !existsSync(location)) throw new Error(`There is no database at ${location}.`);
  const { reader, dialect, close } = await connect(location);
  try {
    const hasTables = (await readFormat(reader, dialect)) > 0;
    if (hasTables && (await countRows(reader, "settings")) > 0) return;
  } finally {
    await close();
  }
  throw new Error(`${isUrl ? "This PostgreSQL database" : location} holds no community.`);
}

export async function countRows(db: Db, table: TableName): Promise<number> {
  const count = untyped(db).selectFrom<string>(table).select(sql<number>`count(*)`.as("rows"));
  return (await count.executeTakeFirstOrThrow()).rows;
}

export async function copyRows(from: Db, to: Db, onPage?: (done: number) => void): Promise<void> {
  let done = 0;
  for (const { name } of TABLES) {
    for await (const rows of pagesOf(from, name)) {
      await insertMany(to, name, rows);
      done += rows.length;
      onPage?.(done);
    }
  }
}

async function requireEmpty(tx: Db): Promise<void> {
  // Any command leaves default settings. Changed ones have an audit entry, which refuses below.
  await tx.deleteFrom("settings").execute();
  for (const { name } of TABLES) {
    if ((await countRows(tx, name)) === 0) continue;
    throw new Error(
      `This database is not empty: it has ${name}. Give --db a new file or a new PostgreSQL database. Nothing was changed.`,
    );
  }
}

/** Rows that bring their own ids leave PostgreSQL's counters, and its statistics, behind. */
async function catchUpPostgres(tx: Db): Promise<void> {
  for (const { name, columns } of TABLES) {
    for (const [column, { kind }] of Object.entries(columns)) {
      if (kind !== "serial") continue;
      await sql`select setval(pg_get_serial_sequence(${name}, ${column}), max(${sql.id(column)}))
        from ${sql.id(name)}`.execute(tx);
    }
    await sql`analyze ${sql.id(name)}`.execute(tx);
  }
}

/** All or nothing, and only where there is nothing to lose. */
export function fillEmpty(location: string, fill: (tx: Db) => Promise<void>): Promise<void> {
  return withStore(location, (store) =>
    store.write(async (tx) => {
      await requireEmpty(tx);
      await fill(tx);
      if (store.dialect === "postgres") await catchUpPostgres(tx);
    }),
  );
}

/** Has SQLite look over its own file, including the pages that nothing else reads. */
export async function isFileDamaged({ dialect, db }: Store): Promise<boolean> {
  if (dialect !== "sqlite") return false;
  try {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
    return rows[0]?.quick_check !== "ok";
  } catch (error) {
    if (isCorrupt(error)) return true;
    throw error;
  }
}
