import { randomUUID } from "node:crypto";
import { CompiledQuery, type Insertable, type Kysely, sql } from "kysely";
import { LRUCache } from "lru-cache";
import type { StoreTable } from "./table.ts";
import { type Db, TABLES, type TableName, type Tables } from "./tables.ts";

/** Keeps a statement of up to 60 columns under SQLite's limit of 32,766 parameters. */
const BATCH_ROWS = 500;

const ONE_PARAMETER = sql`${0}`;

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

/** Turns an insert into an update of these columns, for a row whose `key` is taken. */
interface Overwrite<Column> {
  key: readonly Column[];
  columns: readonly Column[];
}

export function quoted(names: readonly string[]): string {
  return names.map((name) => `"${name.replaceAll('"', '""')}"`).join(", ");
}

function conflictClause({ key, columns }: Overwrite<string>): string {
  const updates = columns.map((name) => `"${name}" = excluded."${name}"`);
  return ` on conflict (${quoted(key)}) do update set ${updates.join(", ")}`;
}

const numbering = new WeakMap<Db, boolean>();

/** SQLite marks a parameter with `?`, and PostgreSQL with its number. */
export function numbersParameters(db: Db): boolean {
  const numbers = numbering.get(db) ?? ONE_PARAMETER.compile(db).sql === "$1";
  numbering.set(db, numbers);
  return numbers;
}

function placeholders(tx: Db, rowCount: number, width: number): string {
  if (!numbersParameters(tx)) {
    return Array(rowCount)
      .fill(`(${Array(width).fill("?")})`)
      .join();
  }
  const row = (index: number): string[] =>
    Array.from({ length: width }, (_, at) => `$${index * width + at + 1}`);
  return Array.from({ length: rowCount }, (_, index) => `(${row(index)})`).join();
}

function givenColumns(rows: Record<string, unknown>[]): string[] {
  const names = new Set<string>();
  for (const row of rows) for (const name in row) if (row[name] !== undefined) names.add(name);
  return [...names];
}

const insertTexts = new LRUCache<string, string>({
  maxSize: 1_000_000,
  sizeCalculation: (text) => text.length,
});

function insertText(
  tx: Db,
  table: string,
  names: string[],
  rowCount: number,
  overwrite: Overwrite<string> | undefined,
): string {
  const shape = [
    numbersParameters(tx),
    table,
    names,
    rowCount,
    overwrite?.key,
    overwrite?.columns,
  ].join(" ");
  const known = insertTexts.get(shape);
  if (known) return known;
  const insert = `insert into "${table}" (${quoted(names)}) values ${placeholders(tx, rowCount, names.length)}`;
  const text = overwrite ? insert + conflictClause(overwrite) : insert;
  insertTexts.set(shape, text);
  return text;
}

/** Written without the query builder, which takes longer over many rows than the database does. */
export async function insertMany<Name extends TableName>(
  tx: Db,
  table: Name,
  rows: readonly Insertable<Tables[Name]>[],
  overwrite?: Overwrite<keyof Tables[Name] & string>,
): Promise<void> {
  for (const batch of batches<Record<string, unknown>>(rows)) {
    const names = givenColumns(batch);
    const values: unknown[] = [];
    for (const row of batch) for (const name of names) values.push(row[name] ?? null);
    const statement = insertText(tx, table, names, batch.length, overwrite);
    await tx.executeQuery(CompiledQuery.raw(statement, values));
  }
}

export function tableNamed(name: TableName): StoreTable {
  const table = TABLES.find((candidate) => candidate.name === name);
  if (!table) throw new Error(`No table is named ${name}.`);
  return table;
}

export type AnyTables = Record<string, Record<string, unknown>>;

/** For code that works on whichever table it is given. */
export function untyped(db: Db): Kysely<AnyTables> {
  return db as unknown as Kysely<AnyTables>;
}
