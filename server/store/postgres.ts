import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  sql,
} from "kysely";
import pg from "pg";
import type { Connection } from "./connection.ts";
import { schemaCopies } from "./copies.ts";
import { FormatError } from "./errors.ts";
import { ignore, WatchedClient } from "./postgres-client.ts";
import { alwaysVerifying, explainFailure } from "./postgres-url.ts";
import { type Db, TABLES, type Tables } from "./tables.ts";

const CHANNEL = "rulewarden";
const WRITER_LOCK = 0x72756c65;

const BEGIN_TURN = CompiledQuery.raw(
  [
    "begin isolation level read committed",
    "set local lock_timeout = '30s'",
    // A server that froze or lost its network in its turn would hold up the others for hours.
    "set local idle_in_transaction_session_timeout = '120s'",
    `select pg_advisory_xact_lock(${WRITER_LOCK})`,
    // Delivered only if the transaction commits.
    `notify ${CHANNEL}`,
  ].join("; "),
);

const NETWORK = {
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  connectionTimeoutMillis: 30_000,
};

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

function openPool(url: string, max: number): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    Client: WatchedClient,
    connectionString: url,
    max,
    types,
    ...NETWORK,
  });
  // A lost connection leaves the pool. Unheard, it would end the process too.
  pool.on("error", ignore);
  return pool;
}

function kyselyOver(pool: pg.Pool, driver: typeof PostgresDriver): Db {
  const dialect = new PostgresDialect({ pool });
  dialect.createDriver = (): Driver => new driver({ pool });
  return new Kysely<Tables>({ dialect });
}

async function requireUsable(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`
    .execute(db)
    .catch((cause: Error) => {
      throw new Error(`Cannot connect to PostgreSQL: ${explainFailure(cause)}.`, { cause });
    });
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII keeps whatever bytes it is given.
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new FormatError(
    `This database's encoding, ${encoding}, cannot hold every name. Create one with UTF8.`,
  );
}

export async function connectPostgres(location: string): Promise<Connection> {
  const url = alwaysVerifying(location);
  const reader = kyselyOver(openPool(url, 8), PostgresDriver);
  try {
    await requireUsable(reader);
  } catch (error) {
    await reader.destroy();
    throw error;
  }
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
    copies: schemaCopies,
    async scrub(): Promise<boolean> {
      // The planner's statistics quote values, and anyone who can read a table can read those.
      await sql`vacuum (analyze) ${sql.join(TABLES.map(({ name }) => sql.id(name)))}`.execute(
        reader,
      );
      return true;
    },
    listen(wake: () => void): void {
      if (listener) return;
      const client = new WatchedClient({ connectionString: url, ...NETWORK });
      listener = client;
      client.on("notification", wake);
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
