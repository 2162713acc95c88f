import type { Connection, Dialect } from "./connection.ts";
import { isUnavailable } from "./errors.ts";
import { Health } from "./health.ts";
import { explainReadOnly, isPostgresUrl, refuseMistypedUrl } from "./location.ts";
import { migrate, readFormat, refuseIfOvertaken } from "./migrate.ts";
import type { Db } from "./tables.ts";
import { WakeUps } from "./wake-ups.ts";

export interface Store extends Pick<Connection, "copies" | "scrub"> {
  dialect: Dialect;
  /** For reads outside a transaction. It sees only what is committed. */
  db: Db;
  /** One transaction, when it is this writer's turn. A throw rolls it back. Never nest two. */
  write<T>(work: (tx: Db) => Promise<T>): Promise<T>;
  /** Many reads of one moment, which hold up nobody. */
  snapshot<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Throws unless a write would be kept. It changes no data. */
  checkHealth(): Promise<void>;
  /** Calls back after any commit, and every few seconds. Returns the way to stop. */
  onWake(listener: () => void): () => void;
  close(): Promise<void>;
}

/** Leaves the format as it finds it. */
export async function connect(location: string): Promise<Connection> {
  refuseMistypedUrl(location);
  if (isPostgresUrl(location)) {
    const { connectPostgres } = await import("./postgres.ts");
    return connectPostgres(location);
  }
  const { connectSqlite } = await import("./sqlite.ts");
  return connectSqlite(location, (db) => readFormat(db, "sqlite")).catch((error) => {
    throw explainReadOnly(location, error);
  });
}

/** Opens a SQLite file or a `postgres://` URL, and brings it to the current format. */
export async function openStore(location: string): Promise<Store> {
  const connection = await connect(location);
  try {
    const backup = await migrate(connection);
    if (backup) {
      console.error(
        `The database was upgraded. Its old form is kept in ${backup}, until a user is erased.`,
      );
    }
  } catch (error) {
    await connection.close();
    throw explainReadOnly(location, error);
  }

  function transact<T>(work: (tx: Db) => Promise<T>): Promise<T> {
    return connection.writer.transaction().execute(async (tx) => {
      await refuseIfOvertaken(tx);
      return work(tx);
    });
  }
  const health = new Health(transact);
  const wakeUps = new WakeUps(connection);
  return {
    dialect: connection.dialect,
    db: connection.reader,
    async write<T>(work: (tx: Db) => Promise<T>): Promise<T> {
      const result = await transact(work).catch((error) => {
        health.noteFailure(error);
        // A file that `work` was refused is not the database's.
        throw isUnavailable(error) ? explainReadOnly(location, error) : error;
      });
      health.noteSuccess();
      wakeUps.wake();
      return result;
    },
    async checkHealth(): Promise<void> {
      await connection.requireRoom?.();
      await health.check();
    },
    snapshot: connection.snapshot,
    copies: connection.copies,
    scrub: connection.scrub,
    onWake: (listener) => wakeUps.subscribe(listener),
    async close(): Promise<void> {
      wakeUps.stop();
      await connection.close();
    },
  };
}
