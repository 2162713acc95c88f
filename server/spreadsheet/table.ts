import Type from "typebox";
import { invalid } from "../runtime/index.ts";
import type { TableChoices } from "./api.ts";
import type { RowFaults } from "./faults.ts";
import { findHeader, HEADER_DEPTH, type HeadingLayout, matchColumns, placeOf } from "./header.ts";
import { splitRecords } from "./records.ts";

export const MAX_ROWS = 1000;

/** What every action that takes a spreadsheet has in its input, beside its own. */
export const SPREADSHEET = {
  csv: Type.String({ title: "The spreadsheet" }),
  columns: Type.Optional(
    Type.Record(Type.String({ pattern: "^[1-9][0-9]*$" }), Type.String({ maxLength: 200 }), {
      title: "Matched columns",
      description: "By number, from 1: the heading to read a column under. Empty leaves it out.",
      additionalProperties: false,
    }),
  ),
  skip_rows: Type.Optional(
    Type.Array(Type.Integer({ minimum: 1 }), { title: "Rows to leave out", maxItems: MAX_ROWS }),
  ),
};

export interface Spreadsheet extends TableChoices {
  csv: string;
}

export interface TableRow {
  number: number;
  path: string;
  /** By heading id, for the columns that the file has. */
  cells: Map<string, string>;
}

/**
 * Reads CSV as spreadsheets save it, or cells as they copy them. What is wrong with the header or
 * a row's shape goes to `faults`, for the caller to add to and refuse.
 */
export function readTable(
  { csv, columns = {}, skip_rows = [] }: Spreadsheet,
  layout: HeadingLayout,
  faults: RowFaults,
): TableRow[] {
  const header = findHeader(csv, layout);
  const enough = HEADER_DEPTH + MAX_ROWS + skip_rows.length + 1;
  const { records, failure } = splitRecords(csv, header.delimiter, enough);
  if (failure) throw invalid({ csv: failure });
  const skipped = new Set(skip_rows);
  const body = records.filter(({ number }) => number > header.number && !skipped.has(number));
  if (body.length > MAX_ROWS) throw invalid({ csv: `A file may have at most ${MAX_ROWS} rows.` });

  const { positions, strays, isComplete } = matchColumns({ header, body }, layout, columns, faults);
  const free = layout.headings.filter(({ id }) => !positions.has(id));
  faults.offer(header.number, {
    stray_columns: strays,
    free_headings: strays.length > 0 ? free.map(({ id, label }) => ({ id, label })) : [],
  });
  if (body.length === 0) faults.add(placeOf(header), "There are no rows under this header.");
  if (!isComplete) return [];

  const rows = body.map((record) => ({
    ...placeOf(record),
    cells: new Map([...positions].map(([id, at]) => [id, record.cells[at] ?? ""])),
  }));
  // A row that holds only what was left out is a blank one.
  return rows.filter(({ cells }) => [...cells.values()].some((cell) => cell !== ""));
}
