import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresDialect,
  PostgresDriver,
} from "kysely";
import pg from "pg";
import { copyToSchema } from "./backup.ts";
import type { Connection } from "./connection.ts";
import type { Db, Tables } from "./tables.ts";

const CHANNEL = "rulewarden";
const WRITER_LOCK = 0x72756c65;

// A notification is delivered only if its transaction commits.
const BEGIN_TURN = CompiledQuery.raw(
  `begin isolation level read committed; set local lock_timeout = '30s'; select pg_advisory_xact_lock(${WRITER_LOCK}); notify ${CHANNEL}`,
);

class TurnTakingDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    try {
      await connection.executeQuery(BEGIN_TURN);
    } catch (error) {
      // Kysely rolls back only what it knows to have begun, and the lock may have been what failed.
      await connection.executeQuery(CompiledQuery.raw("rollback")).catch(ignore);
      throw error;
    }
  }
}

function ignore(): void {}

function openPool(url: string, max: number): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString: url,
    max,
    types,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: 30_000,
  });
  // A lost connection fails its query and leaves the pool. Unheard, it would end the process too.
  pool.on("error", ignore);
  pool.on("connect", (client) => client.on("error", ignore));
  return pool;
}

function kyselyOver(pool: pg.Pool, driver: typeof PostgresDriver): Db {
  const dialect = new PostgresDialect({ pool });
  dialect.createDriver = (): Driver => new driver({ pool });
  return new Kysely<Tables>({ dialect });
}

export function connectPostgres(url: string): Connection {
  const reader = kyselyOver(openPool(url, 8), PostgresDriver);
  const writer = kyselyOver(openPool(url, 1), TurnTakingDriver);
  let listener: pg.Client | undefined;

  return {
    dialect: "postgres",
    reader,
    writer,
    snapshot<T>(work: (db: Db) => Promise<T>): Promise<T> {
      const transaction = reader.transaction().setIsolationLevel("repeatable read");
      return transaction.setAccessMode("read only").execute(work);
    },
    async keepCopy(tx: Db, label: string): Promise<string> {
      await copyToSchema(tx, label);
      return `the schema ${label}`;
    },
    listen(wake: () => void): void {
      if (listener) return;
      const client = new pg.Client({ connectionString: url, keepAlive: true });
      listener = client;
      client.on("notification", wake);
      client.on("error", ignore);
      client.on("end", () => {
        listener = undefined;
      });
      client
        .connect()
        .then(() => client.query(`listen ${CHANNEL}`))
        .catch(() => client.end());
    },
    async close(): Promise<void> {
      await Promise.all([listener?.end(), reader.destroy(), writer.destroy()]);
    },
  };
}
