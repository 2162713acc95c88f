import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from "kysely";
import { LRUCache } from "lru-cache";
import { copySqlite } from "./backup.ts";
import type { Connection } from "./connection.ts";
import { codeOf, FormatError } from "./errors.ts";
import type { Db, Tables } from "./tables.ts";

const TURN_TIMEOUT_MS = 30_000;
const BEGIN_IMMEDIATE = CompiledQuery.raw("begin immediate");

/** What a connection that writes must be set to. */
export const DURABILITY = [
  "synchronous = FULL",
  "foreign_keys = ON",
  // Without it, INSERT OR REPLACE would delete history past the triggers.
  "recursive_triggers = ON",
  // Erased text must not linger in free pages.
  "secure_delete = ON",
];

class TurnTakingDriver extends SqliteDriver {
  /** Waits here, because SQLite's own busy timeout would block the event loop. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    const deadline = Date.now() + TURN_TIMEOUT_MS;
    for (;;) {
      try {
        await connection.executeQuery(BEGIN_IMMEDIATE);
        return;
      } catch (error) {
        if (!codeOf(error).startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;
        await setTimeout(1 + Math.random() * 4);
      }
    }
  }
}

/** better-sqlite3 binds every number as REAL. */
function withIntegers(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) =>
    typeof value === "number" && Number.isSafeInteger(value) ? BigInt(value) : value,
  );
}

function cachingStatements(database: Database.Database): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 500,
    maxSize: 1_000_000,
    sizeCalculation: (_statement, sql) => sql.length,
    memoMethod(sql: string): SqliteStatement {
      const statement = database.prepare(sql);
      return {
        reader: statement.reader,
        all: (parameters) => statement.all(withIntegers(parameters)),
        run: (parameters) => statement.run(withIntegers(parameters)),
        iterate: (parameters) => database.prepare(sql).iterate(withIntegers(parameters)),
      };
    },
  });
  return {
    prepare: (sql) => statements.memo(sql),
    close: () => database.close(),
    get inTransaction(): boolean {
      return database.inTransaction;
    },
  };
}

function kyselyOver(database: Database.Database, driver: typeof SqliteDriver): Db {
  const config = { database: cachingStatements(database) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = (): Driver => new driver(config);
  return new Kysely<Tables>({ dialect });
}

/** `accept` reads the file before anything, its journal mode included, is written to it. */
export async function connectSqlite(
  file: string,
  accept: (db: Db) => Promise<unknown>,
): Promise<Connection> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const writing = new Database(file);
  const writer = kyselyOver(writing, TurnTakingDriver);
  try {
    await accept(writer);
    writing.pragma("journal_mode = WAL");
  } catch (error) {
    writing.close();
    if (codeOf(error) !== "SQLITE_NOTADB") throw error;
    throw new FormatError(`${file} is not a SQLite database. Nothing was changed.`);
  }
  for (const pragma of DURABILITY) writing.pragma(pragma);
  writing.pragma("busy_timeout = 0");

  const reading = new Database(file, { readonly: true });
  const reader = kyselyOver(reading, SqliteDriver);
  return {
    dialect: "sqlite",
    writer,
    reader,
    async snapshot<T>(work: (db: Db) => Promise<T>): Promise<T> {
      const own = new Database(file, { readonly: true });
      try {
        return await kyselyOver(own, SqliteDriver).transaction().execute(work);
      } finally {
        own.close();
      }
    },
    async keepCopy(_tx: Db, label: string): Promise<string> {
      const copy = `${file}.${label}`;
      await copySqlite(reader, copy);
      return copy;
    },
    async close(): Promise<void> {
      reading.close();
      writing.close();
    },
  };
}
