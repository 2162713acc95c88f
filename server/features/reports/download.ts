import type { Cell, ExportedTable } from "../../runtime/index.ts";
import { tableOf } from "../../spreadsheet/index.ts";
import type { Chart } from "./api.ts";
import type { Rows } from "./report.ts";

const ROWS_AT_ONCE = 500;

/** A line for each bar. A week is its date, which a spreadsheet can sort. */
export function chartTable({ heading, layout, series, figures, bars }: Chart): ExportedTable {
  const measures = [...series, ...figures];
  return tableOf(
    [heading, ...measures.map(({ label }) => label)],
    bars.map(({ id, label, values }) => [
      layout === "ranking" ? label : id,
      ...measures.map((measure) => values[measure.id]),
    ]),
  );
}

export function rowsTable({ columns, rows }: Rows): ExportedTable {
  async function* inBatches(): AsyncIterable<Cell[][]> {
    const batch: Cell[][] = [];
    for await (const { cells } of rows) {
      if (batch.push(cells) === ROWS_AT_ONCE) yield batch.splice(0);
    }
    yield batch;
  }
  return { headings: columns.map(({ label }) => label), batches: inBatches() };
}
