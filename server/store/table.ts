import type { Generated } from "kysely";

export interface StoreColumn<Value = unknown> {
  kind: "text" | "integer" | "flag" | "serial";
  primary?: boolean;
  nullable?: boolean;
  initial?: number;
  references?: { table: string; cascade: boolean };
  /** Never set: it carries the column's type to Kysely. */
  value?: Value;
}

/** `where` is SQL that both stores read alike, such as `status = 'pending'`. */
export type Index<Name = string> = readonly Name[] | { columns: readonly Name[]; where: string };

/** Leaves out the rows whose first column is null, so that writing one of them costs less. */
export function whereSet<const Name extends string>(first: Name, ...rest: Name[]): Index<Name> {
  return { columns: [first, ...rest], where: `${first} is not null` };
}

interface TableOptions<Name> {
  /** For a table whose key is not one `id()` or `serial()` column. */
  primaryKey?: readonly Name[];
  unique?: readonly Index<Name>[];
  indexes?: readonly Index<Name>[];
  /** SQL that every row must satisfy, such as `amount >= 0`. */
  checks?: readonly string[];
  /** The database refuses deletes, and updates of any column that is not `erasable`. */
  appendOnly?: { erasable: readonly Name[] };
  /** Credentials and scratch data, which belong to this installation and to no export. */
  local?: boolean;
}

export interface StoreTable<Name = string, Columns = Record<string, StoreColumn>>
  extends TableOptions<string> {
  name: Name;
  columns: Columns;
}

export function defineTable<const Name extends string, Columns extends Record<string, StoreColumn>>(
  name: Name,
  columns: Columns,
  options: TableOptions<keyof Columns & string> = {},
): StoreTable<Name, Columns> {
  return { name, columns, ...options };
}

/** An entity's key: fill it with `newId()`. */
export function id(): StoreColumn<string> {
  return { kind: "text", primary: true };
}

/** A log's key. It rises in the order of commits, and may have gaps. */
export function serial(): StoreColumn<Generated<number>> {
  return { kind: "serial", primary: true };
}

/** Also for ISO times and for JSON. Both stores compare it by code point. */
export function text<Value extends string = string>(): StoreColumn<Value> {
  return { kind: "text" };
}

export function integer(): StoreColumn<number> {
  return { kind: "integer" };
}

export function flag(): StoreColumn<0 | 1> {
  return { kind: "flag" };
}

/** The write path raises it by one for each action on the record. */
export function version(): StoreColumn<Generated<number>> {
  return { kind: "integer", initial: 1 };
}

export function nullable<Value>(column: StoreColumn<Value>): StoreColumn<Value | null> {
  return { ...column, nullable: true };
}

/** The id of an entity, checked at commit. With `cascade`, the row is deleted with that entity. */
export function references(table: string, { cascade = false } = {}): StoreColumn<string> {
  return { kind: "text", references: { table, cascade } };
}
