import { invalid } from "../runtime/index.ts";
import { orUnreadable, quote, type RowFaults, Unreadable } from "./faults.ts";
import { Names } from "./names.ts";
import { type SheetRecord, splitRecords } from "./records.ts";

export const MAX_ROWS = 1000;

const DELIMITERS = [",", ";", "\t"];
/** How far down the header may stand, blank rows aside. */
const HEADER_DEPTH = 20;

export interface Heading {
  id: string;
  label: string;
  aliases?: readonly string[];
  required?: boolean;
}

export interface TableRow {
  number: number;
  path: string;
  /** By heading id, for the columns that the file has. */
  cells: Map<string, string>;
}

interface Header extends SheetRecord {
  delimiter: string;
  known: number;
}

/** The first row that names two columns, or else one, under the delimiter that names the most. */
function findHeader(text: string, names: Names<Heading>): Header | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) => {
    const rows = splitRecords(text, delimiter, HEADER_DEPTH).records.map((record) => {
      const known = record.cells.filter((cell) => names.all(cell).length > 0).length;
      return { ...record, delimiter, known };
    });
    return rows.find(({ known }) => known > 1) ?? rows.find(({ known }) => known > 0) ?? [];
  });
  return candidates.toSorted((a, b) => b.known - a.known)[0];
}

function placeOf({ number }: SheetRecord): Pick<TableRow, "number" | "path"> {
  return { number, path: `csv.${number}` };
}

/** The position of each column that the header names. */
function readHeader(header: Header, names: Names<Heading>, faults: RowFaults): Map<string, number> {
  const positions = new Map<string, number>();
  for (const [position, cell] of header.cells.entries()) {
    if (cell === "") continue;
    const heading = orUnreadable(() => names.one(cell, "column"));
    const complain = (text: string): void => faults.add(placeOf(header), text, `${position + 1}`);
    if (heading instanceof Unreadable) complain(heading.message);
    else if (positions.has(heading.id)) complain(`The column ${heading.label} is there twice.`);
    else positions.set(heading.id, position);
  }
  return positions;
}

/**
 * Reads CSV as spreadsheets save it, or cells as they copy them. What is wrong with the header or
 * a row's shape goes to `faults`, for the caller to add to and refuse. An export has the columns of
 * every game: those named in `spare` are passed over, as long as they are empty.
 */
export function readTable(
  text: string,
  { headings, spare }: { headings: Heading[]; spare: string[] },
  faults: RowFaults,
): TableRow[] {
  const names = new Names(headings);
  const required = headings.filter((heading) => heading.required);
  const header = findHeader(text, names);
  if (!header) {
    const needed = required.map(({ label }) => label).join(" and ");
    throw invalid({ csv: `No row names the columns. Put one on top, with at least ${needed}.` });
  }

  const { records, failure } = splitRecords(text, header.delimiter, HEADER_DEPTH + MAX_ROWS + 1);
  if (failure) throw invalid({ csv: failure });
  const body = records.filter(({ number }) => number > header.number);
  if (body.length > MAX_ROWS) throw invalid({ csv: `A file may have at most ${MAX_ROWS} rows.` });

  const isSpare = (cell: string, position: number): boolean =>
    spare.includes(cell) &&
    names.all(cell).length === 0 &&
    body.every(({ cells }) => !cells[position]);
  const used = header.cells.map((cell, position) => (isSpare(cell, position) ? "" : cell));
  const positions = readHeader({ ...header, cells: used }, names, faults);
  const missing = required.filter(({ id }) => !positions.has(id));
  for (const { id, label } of missing) faults.add(placeOf(header), `Add the column ${label}.`, id);
  if (body.length === 0) faults.add(placeOf(header), "There are no rows under this header.");
  if (missing.length > 0) return [];

  return body.map((record) => {
    const stray = record.cells.find((cell, position) => cell !== "" && !header.cells[position]);
    if (stray !== undefined) {
      const advice = `If a cell holds ${quote(header.delimiter)}, it needs quotation marks around it.`;
      faults.add(placeOf(record), `${quote(stray)} stands under no heading. ${advice}`);
    }
    const cells = new Map([...positions].map(([id, at]) => [id, record.cells[at] ?? ""]));
    return { ...placeOf(record), cells };
  });
}
