import { type Cell, Reply, toCsv } from "../../runtime/index.ts";
import type { Chart } from "./api.ts";
import type { Rows } from "./report.ts";

const ROWS_AT_ONCE = 500;

type Table = AsyncIterable<Cell[]> | Iterable<Cell[]>;

/** The headings, and then a line for each bar. A week is its date, which a spreadsheet can sort. */
export function* chartTable({ heading, layout, series, figures, bars }: Chart): Iterable<Cell[]> {
  const measures = [...series, ...figures];
  yield [heading, ...measures.map(({ label }) => label)];
  for (const { id, label, values } of bars) {
    yield [layout === "ranking" ? label : id, ...measures.map((measure) => values[measure.id])];
  }
}

export async function* rowsTable({ columns, rows }: Rows): AsyncIterable<Cell[]> {
  yield columns.map(({ label }) => label);
  for await (const { cells } of rows) yield cells;
}

async function* csvOf(table: Table): AsyncIterable<string> {
  let bom = true;
  let batch: Cell[][] = [];
  for await (const cells of table) {
    batch.push(cells);
    if (batch.length < ROWS_AT_ONCE) continue;
    yield toCsv(batch, { bom });
    bom = false;
    batch = [];
  }
  yield toCsv(batch, { bom });
}

/** The one way in which a report becomes a file. */
export function downloadOf(name: string, table: Table): Reply {
  return new Reply({ download: { name: `${name}.csv`, type: "text/csv", content: csvOf(table) } });
}
