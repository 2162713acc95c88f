import { sql, type Updateable } from "kysely";
import { appendOnlyStatements, liftAppendOnlyStatements } from "./append-only.ts";
import type { Dialect } from "./connection.ts";
import {
  addColumnStatement,
  createTables,
  dropStatement,
  indexesOf,
  type NamedIndex,
  runAll,
} from "./create-tables.ts";
import { keyOf, pagesOfTable } from "./pages.ts";
import { untyped } from "./rows.ts";
import type { StoreColumn, StoreTable } from "./table.ts";
import type { Db, Row, TableName, Tables } from "./tables.ts";

type Changes<Name extends TableName> = Updateable<Tables[Name]> | undefined;

export interface StepContext {
  /** It has the tables and columns of both formats, and history can be rewritten. */
  tx: Db;
  /** A whole table in the order of its key, in pages of bounded size. */
  pages<Name extends TableName>(table: Name): AsyncIterable<Row<Name>[]>;
  /** Sets the columns that `change` returns for each row. A key cannot be changed. */
  rewrite<Name extends TableName>(
    table: Name,
    change: (row: Row<Name>) => Changes<Name> | Promise<Changes<Name>>,
  ): Promise<void>;
}

/**
 * Carries rows over to a new format. It must not fail on anything that was stored, nor use the clock
 * or chance: a database and its export must end alike.
 */
export type UpgradeStep = (context: StepContext) => Promise<void>;

export interface DataFormat {
  tables: readonly StoreTable[];
  /** They carry over the rows of the format before this one, in order. */
  steps: readonly UpgradeStep[];
}

/** A table that both formats have. */
interface Kept {
  before: StoreTable;
  after: StoreTable;
}

function named(tables: readonly StoreTable[], name: string): StoreTable | undefined {
  return tables.find((table) => table.name === name);
}

function columnsOnlyIn(table: StoreTable, other: StoreTable): [string, StoreColumn][] {
  return Object.entries(table.columns).filter(([name]) => !(name in other.columns));
}

function indexesOnlyIn(table: StoreTable, other: StoreTable): NamedIndex[] {
  const shared = indexesOf(other).map(({ statement }) => statement);
  return indexesOf(table).filter(({ statement }) => !shared.includes(statement));
}

/** SQLite cannot alter these. */
function refuseRedefinition({ before, after }: Kept): void {
  const shared = Object.keys(before.columns).filter((column) => column in after.columns);
  const [was, is] = [before, after].map((table) =>
    JSON.stringify([keyOf(table), table.checks, shared.map((column) => table.columns[column])]),
  );
  if (was === is) return;
  throw new Error(
    `An upgrade cannot redefine the key, a check or a column of ${after.name}. Give the new column or table a new name.`,
  );
}

function widening({ before, after }: Kept, dialect: Dialect): string[] {
  return [
    ...indexesOnlyIn(before, after).map(({ name }) => `drop index "${name}"`),
    ...columnsOnlyIn(after, before).map((added) => addColumnStatement(after.name, added, dialect)),
  ];
}

function narrowing({ before, after }: Kept): string[] {
  return [
    ...columnsOnlyIn(before, after).map(([name]) => `alter table "${after.name}" drop "${name}"`),
    ...indexesOnlyIn(after, before).map(({ statement }) => statement),
  ];
}

/** PostgreSQL alters no table whose foreign keys are still to be checked. */
async function checkForeignKeys(tx: Db, dialect: Dialect): Promise<void> {
  if (dialect !== "postgres") return;
  await runAll(tx, ["set constraints all immediate", "set constraints all deferred"]);
}

function stepContext(tx: Db, tables: readonly StoreTable[]): StepContext {
  function tableNamed(name: string): StoreTable {
    const table = named(tables, name);
    if (!table) throw new Error(`This upgrade has no table named ${name}.`);
    return table;
  }
  function pages<Name extends TableName>(name: Name): AsyncIterable<Row<Name>[]> {
    return pagesOfTable(tx, tableNamed(name)) as AsyncIterable<Row<Name>[]>;
  }
  async function update(name: string, row: Record<string, unknown>, given = {}): Promise<void> {
    const changes = Object.entries(given).filter(
      ([column, value]) => value !== undefined && value !== row[column],
    );
    if (changes.length === 0) return;
    const key = keyOf(tableNamed(name)).map((column) => sql`${sql.ref(column)} = ${row[column]}`);
    await untyped(tx)
      .updateTable(name)
      .set(Object.fromEntries(changes))
      .where(sql<boolean>`${sql.join(key, sql` and `)}`)
      .execute();
  }
  return {
    tx,
    pages,
    async rewrite(name, change): Promise<void> {
      for await (const rows of pages(name)) {
        for (const row of rows) await update(name, row, await change(row));
      }
    },
  };
}

/** Adds what the new format's tables have, runs its steps, and then drops what they lack. */
export async function upgrade(
  tx: Db,
  dialect: Dialect,
  from: DataFormat,
  to: DataFormat,
): Promise<void> {
  const added = to.tables.filter(({ name }) => !named(from.tables, name));
  const dropped = from.tables.filter(({ name }) => !named(to.tables, name));
  const kept = to.tables.flatMap((after) => {
    const before = named(from.tables, after.name);
    return before ? [{ before, after }] : [];
  });
  kept.forEach(refuseRedefinition);

  await checkForeignKeys(tx, dialect);
  await createTables(tx, dialect, added);
  await runAll(tx, [
    ...[...from.tables, ...added].flatMap((table) => liftAppendOnlyStatements(table, dialect)),
    ...kept.flatMap((table) => widening(table, dialect)),
  ]);

  const widened = kept.map(({ before, after }) => ({
    ...after,
    columns: { ...before.columns, ...after.columns },
  }));
  const context = stepContext(tx, [...widened, ...added, ...dropped]);
  for (const step of to.steps) await step(context);

  await checkForeignKeys(tx, dialect);
  await runAll(tx, [
    ...kept.flatMap(narrowing),
    ...dropped.map((table) => dropStatement(table, dialect)),
    ...to.tables.flatMap((table) => appendOnlyStatements(table, dialect)),
  ]);
}
