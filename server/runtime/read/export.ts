import { stringify } from "csv-stringify/sync";
import { batches } from "../../store/index.ts";
import type { Context } from "../context.ts";
import { Pace } from "../pace.ts";
import { requireAccess } from "../viewer.ts";
import type { AnyRecord, Cell, Resource, Subject } from "./resource.ts";
import type { ListQuery } from "./selection.ts";

/** Text that begins with the guard of a formula. It gets a second, since an import takes one off. */
const LOOKS_GUARDED = /^(?='+[=+\-@\t\r＝＋－＠])/;

export interface ExportedTable {
  headings: string[];
  /** Of the rows, if that is known before they are read. */
  count?: number;
  batches: AsyncIterable<Cell[][]> | Cell[][][];
}

/** CSV in which no text can become a formula. The BOM is how Excel knows it for UTF-8. */
export function toCsv(rows: Cell[][], { bom = true } = {}): string {
  return stringify(rows, {
    bom,
    record_delimiter: "windows",
    escape_formulas: true,
    // Quoted, so that a spreadsheet set to split at semicolons or tabs finds no new cell inside.
    quoted_string: true,
    cast: {
      boolean: (value) => (value ? "Yes" : "No"),
      string: (value) => value.replace(LOOKS_GUARDED, "'"),
    },
  });
}

/** Every record that matches, a batch at a time. A bad query is refused before the first. */
async function recordBatches<Api extends AnyRecord>(
  resource: Resource<Subject, Api>,
  context: Context,
  query: ListQuery,
): Promise<{ count: number; records: AsyncIterable<Api[]> }> {
  requireAccess(context.viewer, resource.permission);
  const ids = await resource.selection.allIds(context, query);
  async function* read(): AsyncIterable<Api[]> {
    const pace = new Pace();
    for (const batch of resource.selection.isBulky ? ids.map((id) => [id]) : batches(ids)) {
      if (pace.isDue) await pace.pause();
      const rows = await resource.find(context, batch, { filter: query.filter });
      yield rows.map((row) => resource.present(row, context));
    }
  }
  return { count: ids.length, records: read() };
}

/** Every record that matches a filter, past the limit of a page: for a user's own data. */
export async function recordsOf<Api extends AnyRecord>(
  resource: Resource<Subject, Api>,
  context: Context,
  filter: ListQuery["filter"],
): Promise<Api[]> {
  const all: Api[] = [];
  const { records } = await recordBatches(resource, context, { filter });
  for await (const batch of records) all.push(...batch);
  return all;
}

export async function exportTable(
  resource: Resource,
  context: Context,
  query: ListQuery,
): Promise<ExportedTable> {
  const { count, records } = await recordBatches(resource, context, query);
  const { headings, cells } = resource.csv(context, query.filter);
  async function* rows(): AsyncIterable<Cell[][]> {
    for await (const batch of records) yield batch.map(cells);
  }
  return { headings, count, batches: rows() };
}
