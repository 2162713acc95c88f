import { sql } from "kysely";
import { tableNamed, untyped } from "./rows.ts";
import type { StoreTable } from "./table.ts";
import type { Db, Row, TableName } from "./tables.ts";

const MAX_ROWS = 5000;
const MAX_TEXT_BYTES = 2_000_000;

export function keyOf({ columns, primaryKey }: StoreTable): readonly string[] {
  return primaryKey ?? Object.keys(columns).filter((name) => columns[name]?.primary);
}

/** At least one, however large it is. */
function countFitting(sizes: { bytes: number }[]): number {
  let total = 0;
  const last = sizes.findIndex(({ bytes }) => {
    total += bytes;
    return total >= MAX_TEXT_BYTES;
  });
  return last === -1 ? sizes.length : last + 1;
}

/**
 * A whole table in the order of its key. One audit entry can be a thousand times the size of the
 * next, so a page is bounded by bytes as well as by rows. Give it a snapshot.
 */
export async function* pagesOfTable(
  db: Db,
  table: StoreTable,
): AsyncIterable<Record<string, unknown>[]> {
  const key = keyOf(table);
  const keyColumns = sql.join(key.map((column) => sql.ref(column)));
  const lengths = Object.entries(table.columns)
    .filter(([, { kind }]) => kind === "text")
    .map(([column]) => sql`coalesce(octet_length(${sql.ref(column)}), 0)`);
  const bytes = sql<number>`${sql.join([sql`0`, ...lengths], sql` + `)}`.as("bytes");

  const all = untyped(db).selectFrom<string>(table.name).orderBy(keyColumns);
  for (let rest = all, reach = MAX_ROWS; ; ) {
    const count = countFitting(await rest.select(bytes).limit(reach).execute());
    const rows = await rest.select(Object.keys(table.columns)).limit(count).execute();
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    rest = all.where(sql<boolean>`(${keyColumns}) > (${sql.join(key.map((c) => last[c]))})`);
    reach = Math.min(count * 2, MAX_ROWS);
  }
}

/** The same for a table of the current format. */
export function pagesOf<Name extends TableName>(db: Db, name: Name): AsyncIterable<Row<Name>[]> {
  return pagesOfTable(db, tableNamed(name)) as AsyncIterable<Row<Name>[]>;
}
