import Database from "better-sqlite3";
import pg from "pg";
import { startServer } from "../../server/http/server.ts";
import type { Db, Store } from "../../server/store/index.ts";
import { refuseIfOvertaken } from "../../server/store/migrate.ts";
import type { Community } from "./community.ts";
import { type Call, send } from "./load.ts";

export interface Statement {
  sql: string;
  parameters: unknown[];
  reads: boolean;
}

/** All that the database is asked during one request. */
export type Script = Statement[];

class Recorded {
  constructor(readonly scripts: Script[]) {}
}

type Listener = (statement: Statement) => void;

/** Each hears every statement that this process gives a driver, and returns the way to stop. */
const OVERHEAR: Record<Store["dialect"], (listener: Listener) => () => void> = {
  sqlite(listener) {
    const driver = Object.getPrototypeOf(new Database(":memory:").prepare("select 1"));
    const originals = { all: driver.all, run: driver.run };
    for (const [name, original] of Object.entries(originals)) {
      driver[name] = function (this: Database.Statement, ...parameters: unknown[]): unknown {
        listener({ sql: this.source, parameters, reads: this.readonly });
        return original.apply(this, parameters);
      };
    }
    return () => Object.assign(driver, originals);
  },
  postgres(listener) {
    const driver = pg.Client.prototype;
    const { query } = driver;
    function overheard(this: pg.Client, sql: string, parameters: unknown[] = []): unknown {
      listener({ sql, parameters, reads: sql.startsWith("select") });
      return Reflect.apply(query, this, [sql, parameters]);
    }
    Object.assign(driver, { query: overheard });
    return () => Object.assign(driver, { query });
  },
};

/**
 * Lets the real server answer the calls, notes its statements and rolls them back. So the limit
 * runs exactly the product's statements, however those change.
 */
export function record({ runtime, token }: Community, calls: Call[]): Promise<Script[]> {
  const recording = runtime.store.write(async (tx) => {
    async function write<T>(work: (tx: Db) => Promise<T>): Promise<T> {
      await refuseIfOvertaken(tx);
      return work(tx);
    }
    const quiet = {
      ...runtime,
      store: { ...runtime.store, db: tx, write },
      features: runtime.features.map((feature) => ({ ...feature, workers: [] })),
    };
    const server = await startServer(quiet, {
      host: "127.0.0.1",
      port: 0,
      consoleDir: "dist/admin",
    });
    const scripts: Script[] = [];
    const stop = OVERHEAR[runtime.store.dialect]((statement) => scripts.at(-1)?.push(statement));
    try {
      for (const call of calls) {
        scripts.push([]);
        await send({ url: server.url, token }, call);
      }
    } finally {
      stop();
      await server.stop();
    }
    throw new Recorded(scripts);
  });
  return recording.catch((thrown: unknown) => {
    if (thrown instanceof Recorded) return thrown.scripts;
    throw thrown;
  });
}
