import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { statfs } from "node:fs/promises";
import { dirname, resolve } from "node:path";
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
import type { Connection } from "./connection.ts";
import { fileCopies } from "./copies.ts";
import { codeOf, FormatError } from "./errors.ts";
import { refuseStrayLog } from "./location.ts";
import { scrubSqlite } from "./sqlite-scrub.ts";
import type { Db, Tables } from "./tables.ts";

const TURN_TIMEOUT_MS = 30_000;
/** SQLite reuses its log, so small writes go on for a while after the disk has filled. */
const LEAST_FREE_BYTES = 10_000_000;
const USE_WAL = CompiledQuery.raw("pragma journal_mode = WAL");
const BEGIN_IMMEDIATE = CompiledQuery.raw("begin immediate");

/** What a connection that writes must be set to. */
export const WRITER_PRAGMAS = [
  "synchronous = FULL",
  "foreign_keys = ON",
  // Without it, INSERT OR REPLACE would delete history past the triggers.
  "recursive_triggers = ON",
  // Erased text must not linger in free pages.
  "secure_delete = ON",
];

class TurnTakingDriver extends SqliteDriver {
  #usesWal = false;
  /** That of the writer who has the connection. */
  #deadline = 0;

  /** The time spent in line counts, or each writer in it would add 30 seconds to the next one's wait. */
  override async acquireConnection(): Promise<DatabaseConnection> {
    const deadline = Date.now() + TURN_TIMEOUT_MS;
    const connection = await super.acquireConnection();
    this.#deadline = deadline;
    return connection;
  }

  /** Waits here, because SQLite's own busy timeout would block the event loop. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    for (;;) {
      try {
        // Not before the first write, so that reading a backup leaves its bytes alone.
        if (!this.#usesWal) await connection.executeQuery(USE_WAL);
        this.#usesWal = true;
        await connection.executeQuery(BEGIN_IMMEDIATE);
        return;
      } catch (error) {
        if (!codeOf(error).startsWith("SQLITE_BUSY") || Date.now() > this.#deadline) throw error;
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

/** SQLite would let every account read a new file. It gives its other files the same mode. */
function openPrivately(file: string): Database.Database {
  refuseStrayLog(file);
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, "", { flag: "a", mode: 0o600 });
  }
  if (!statSync(file).isFile()) throw new FormatError(`${file} is a folder, and not a database.`);
  return new Database(resolve(file));
}

function belongsToAnother(database: Database.Database): boolean {
  const names = database.prepare("select name from sqlite_schema").pluck().all();
  return names.length > 0 && !names.includes("rulewarden_format");
}

async function requireRoom(file: string): Promise<void> {
  const { bavail, bsize } = await statfs(file);
  if (bavail * bsize >= LEAST_FREE_BYTES) return;
  const error = new Error(`The database's disk has less than ${LEAST_FREE_BYTES / 1e6} MB free.`);
  throw Object.assign(error, { code: "ENOSPC" });
}

const UNUSABLE: Record<string, string> = {
  SQLITE_NOTADB: "is not a SQLite database",
  SQLITE_CORRUPT: "is damaged or cut short",
};

/** `accept` reads the file before anything is written to it. */
export async function connectSqlite(
  file: string,
  accept: (db: Db) => Promise<unknown>,
): Promise<Connection> {
  const writing = openPrivately(file);
  const writer = kyselyOver(writing, TurnTakingDriver);
  try {
    if (belongsToAnother(writing)) {
      throw new FormatError(`${file} is another program's database. Nothing was changed.`);
    }
    await accept(writer);
  } catch (error) {
    writing.close();
    const fault = UNUSABLE[codeOf(error)];
    throw fault ? new FormatError(`${file} ${fault}. Nothing was changed.`) : error;
  }
  for (const pragma of WRITER_PRAGMAS) writing.pragma(pragma);
  writing.pragma("busy_timeout = 0");

  const reading = new Database(writing.name, { readonly: true });
  const reader = kyselyOver(reading, SqliteDriver);
  return {
    dialect: "sqlite",
    writer,
    reader,
    async snapshot<T>(work: (db: Db) => Promise<T>): Promise<T> {
      const own = new Database(writing.name, { readonly: true });
      try {
        return await kyselyOver(own, SqliteDriver).transaction().execute(work);
      } finally {
        own.close();
      }
    },
    copies: fileCopies(file, reader),
    // Holding the connection makes this process's writers wait in line.
    scrub: () => writer.connection().execute(() => scrubSqlite(writing.name)),
    requireRoom: () => requireRoom(writing.name),
    async close(): Promise<void> {
      reading.close();
      writing.close();
    },
  };
}
