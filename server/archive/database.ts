import { sql } from "kysely";
import {
  connect,
  type Db,
  FormatError,
  openStore,
  readFormat,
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

/** Reads a community without upgrading it, and refuses a database that holds none. */
export async function peek(location: string, work?: (db: Db) => Promise<void>): Promise<void> {
  const { reader, dialect, close } = await connect(location);
  try {
    if ((await readFormat(reader, dialect)) === 0) {
      throw new FormatError("This database holds no community. Name yours with --db.");
    }
    await work?.(reader);
  } finally {
    await close();
  }
}

export async function countRows(db: Db, table: TableName): Promise<number> {
  const count = untyped(db).selectFrom<string>(table).select(sql<number>`count(*)`.as("rows"));
  return (await count.executeTakeFirstOrThrow()).rows;
}

/** Rows that bring their own ids leave PostgreSQL's counters, and its statistics, behind. */
export async function catchUpPostgres(tx: Db): Promise<void> {
  for (const { name, columns } of TABLES) {
    for (const [column, { kind }] of Object.entries(columns)) {
      if (kind !== "serial") continue;
      await sql`select setval(pg_get_serial_sequence(${name}, ${column}), max(${sql.id(column)}))
        from ${sql.id(name)}`.execute(tx);
    }
    await sql`analyze ${sql.id(name)}`.execute(tx);
  }
}
