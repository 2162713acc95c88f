import type { Copies } from "./copies.ts";
import type { Db } from "./tables.ts";

export type Dialect = "sqlite" | "postgres";

/** What each store provides. */
export interface Connection {
  dialect: Dialect;
  reader: Db;
  /** Its transactions take turns with every other writer's, in any process. */
  writer: Db;
  snapshot<T>(work: (db: Db) => Promise<T>): Promise<T>;
  copies: Copies;
  /** Clears what was deleted or overwritten from the store's files. False if it must be asked again. */
  scrub(): Promise<boolean>;
  /** Throws if the disk is all but full, where the store can tell. */
  requireRoom?(): Promise<void>;
  /** Hears of other processes' commits, where the store can tell. Called again, it reconnects. */
  listen?(wake: () => void): void;
  close(): Promise<void>;
}
