import { existsSync, statSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import {
  codeOf,
  connect,
  createTables,
  type Db,
  dropTables,
  FORMAT_VERSION,
  insertMany,
  isCorrupt,
  isPostgresUrl,
  openStore,
  pagesOfTable,
  type Row,
  readFormat,
  refuseMistypedUrl,
  type Store,
  type StoreTable,
  TABLES,
  type TableName,
  tablesOf,
  untyped,
  upgradeFrom,
} from "../store/index.ts";
import { whereReadable } from "./read-only.ts";

const LOCK_PATIENCE_MS = 30_000;
const TIMED_OUT = "57014";

/** One moment of a database, in whichever format it has. Reading it changes nothing. */
export async function readAsItIs<T>(
  location: string,
  work: (db: Db, format: number) => Promise<T>,
): Promise<T> {
  return whereReadable(location, async (readable) => {
    const { dialect, snapshot, close } = await connect(readable);
    return snapshot(async (db) => work(db, await readFormat(db, dialect))).finally(close);
  });
}

/** A mistyped location, an emptied file or an import that was cut short must not pass for a community. */
export async function requireCommunity(location: string): Promise<void> {
  refuseMistypedUrl(location);
  const isUrl = isPostgresUrl(location);
  if (!isUrl && !existsSync(location)) throw new Error(`There is no database at ${location}.`);
  const holdsOne = await readAsItIs(
    location,
    async (db, format) => format > 0 && (await countRows(db, "settings")) > 0,
  );
  if (holdsOne) return;
  throw new Error(`${isUrl ? "This PostgreSQL database" : location} holds no community.`);
}

export async function countRows(db: Db, table: string): Promise<number> {
  const count = untyped(db).selectFrom<string>(table).select(sql<number>`count(*)`.as("rows"));
  return (await count.executeTakeFirstOrThrow()).rows;
}

/** The table may be an older format's, which the types do not know. */
export function insertPage(
  tx: Db,
  table: StoreTable,
  rows: Record<string, unknown>[],
): Promise<void> {
  return insertMany(tx, table.name as TableName, rows as Row<TableName>[]);
}

export async function copyRows(
  from: Db,
  to: Db,
  tables: readonly StoreTable[],
  onPage?: (done: number) => void,
): Promise<void> {
  let done = 0;
  for (const table of tables) {
    for await (const rows of pagesOfTable(from, table)) {
      await insertPage(to, table, rows);
      done += rows.length;
      onPage?.(done);
      // SQLite never makes us wait, so a server would answer nobody until the end.
      await nextTurn();
    }
  }
}

/**
 * Dropping tables one by one deadlocks with a read that joins them. So they are locked first, and
 * let go again well before PostgreSQL, after a second, would end one of the two.
 */
async function lockAgainstReads(tx: Db, tables: readonly StoreTable[]): Promise<void> {
  const lock = sql`lock table ${sql.join(tables.map(({ name }) => sql.id(name)))}`;
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  await sql`savepoint unlocked`.execute(tx);
  for (;;) {
    try {
      await sql`set local statement_timeout = '250ms'`.execute(tx);
      await lock.execute(tx);
      await sql`set local statement_timeout to default; release savepoint unlocked`.execute(tx);
      return;
    } catch (error) {
      if (codeOf(error) !== TIMED_OUT || Date.now() > deadline) throw error;
      await sql`rollback to savepoint unlocked`.execute(tx);
    }
  }
}

/** History included, whose triggers refuse a `delete`. No other table may refer to these. */
export async function emptyTables(
  tx: Db,
  dialect: Store["dialect"],
  tables: readonly StoreTable[],
): Promise<void> {
  if (dialect === "postgres") await lockAgainstReads(tx, tables);
  await dropTables(tx, dialect, tables);
  await createTables(tx, dialect, tables);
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
export async function catchUpPostgres(tx: Db, format: number): Promise<void> {
  for (const { name, columns } of tablesOf(format)) {
    for (const [column, { kind }] of Object.entries(columns)) {
      if (kind !== "serial") continue;
      await sql`select setval(pg_get_serial_sequence(${name}, ${column}), max(${sql.id(column)}))
        from ${sql.id(name)}`.execute(tx);
    }
    await sql`analyze ${sql.id(name)}`.execute(tx);
  }
}

/**
 * All or nothing, and only where there is nothing to lose. `fill` gets the tables of its own format,
 * which are then upgraded as any database's are.
 */
export async function fillEmpty(
  location: string,
  format: number,
  fill: (tx: Db) => Promise<void>,
): Promise<void> {
  const { dialect, write, close } = await openStore(location);
  await write(async (tx) => {
    await requireEmpty(tx);
    if (format < FORMAT_VERSION) {
      await dropTables(tx, dialect, TABLES);
      await createTables(tx, dialect, tablesOf(format));
    }
    await fill(tx);
    if (dialect === "postgres") await catchUpPostgres(tx, format);
    await upgradeFrom(tx, dialect, format);
  }).finally(close);
}

/** Has SQLite look over its own file, including the pages that nothing else reads. */
export async function isFileDamaged(location: string): Promise<boolean> {
  if (isPostgresUrl(location)) return false;
  try {
    const check = sql<{ quick_check: string; page_size: number }>`
      select * from pragma_quick_check, pragma_page_size`;
    const [found] = (await readAsItIs(location, (db) => check.execute(db))).rows;
    // SQLite reads the missing end of its last page as zeros.
    return found?.quick_check !== "ok" || statSync(location).size % found.page_size !== 0;
  } catch (error) {
    if (isCorrupt(error)) return true;
    throw error;
  }
}
