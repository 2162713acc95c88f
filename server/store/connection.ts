import type { Db } from "./tables.ts";

export type Dialect = "sqlite" | "postgres";

/** What each store provides. */
export interface Connection {
  dialect: Dialect;
  reader: Db;
  /** Its transactions take turns with every other writer's, in any process. */
  writer: Db;
  snapshot<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Copies what is committed to a place named after `label`, and says where that is. */
  keepCopy(tx: Db, label: string): Promise<string>;
  /** Hears of other processes' commits, where the store can tell. Called again, it reconnects. */
  listen?(wake: () => void): void;
  close(): Promise<void>;
}
