import { randomUUID } from "node:crypto";
import type { InsertObject, Kysely } from "kysely";
import type { Table } from "./table.ts";
import { type Db, TABLES, type TableName, type Tables } from "./tables.ts";

/** Keeps a statement of up to 60 columns under SQLite's limit of 32,766 parameters. */
const BATCH_ROWS = 500;

let lastTick = 0;

/** An opaque id. Later ones sort later, so ties in any order fall oldest first. */
export function newId(): string {
  lastTick = Math.max(lastTick + 1, Date.now() * 1000);
  return lastTick.toString(36).padStart(11, "0") + randomUUID().slice(0, 8);
}

/** Splits a list of any length into ones that fit a statement. An empty list gives none. */
export function* batches<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += BATCH_ROWS) {
    yield items.slice(start, start + BATCH_ROWS);
  }
}

export async function insertMany<Name extends TableName>(
  tx: Db,
  table: Name,
  rows: readonly InsertObject<Tables, Name>[],
): Promise<void> {
  for (const batch of batches(rows)) await tx.insertInto(table).values(batch).execute();
}

export function tableNamed(name: TableName): Table {
  const table = TABLES.find((candidate) => candidate.name === name);
  if (!table) throw new Error(`No table is named ${name}.`);
  return table;
}

export type AnyTables = Record<string, Record<string, unknown>>;

/** For code that works on whichever table it is given. */
export function untyped(db: Db): Kysely<AnyTables> {
  return db as unknown as Kysely<AnyTables>;
}
