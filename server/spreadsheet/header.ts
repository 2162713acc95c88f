import { invalid } from "../runtime/index.ts";
import type { StrayColumn, TableChoices } from "./api.ts";
import { orUnreadable, quote, type RowFaults, type RowPlace, Unreadable } from "./faults.ts";
import { Names } from "./names.ts";
import { type SheetRecord, splitRecords } from "./records.ts";

const DELIMITERS = [",", ";", "\t"];
/** How far down the header may stand, blank rows aside. */
export const HEADER_DEPTH = 20;

export interface Heading {
  id: string;
  label: string;
  aliases?: readonly string[];
  required?: boolean;
}

/** The table that an import wants. */
export interface HeadingLayout {
  /** What one row stands for. */
  noun: string;
  headings: Heading[];
  /** An export has the columns of every game. These are passed over, as long as they are empty. */
  spare?: string[];
}

export interface Header extends SheetRecord {
  delimiter: string;
  known: number;
  /** Most of the rows from here on begin with a heading. */
  isSideways: boolean;
}

export function placeOf({ number }: SheetRecord): RowPlace {
  return { number, path: `csv.${number}` };
}

function wantedShape({ noun, headings }: HeadingLayout): string {
  const needed = headings.filter(({ required }) => required).map(({ label }) => label);
  return `The file needs one row of headings, with at least ${needed.join(" and ")}, and under it one row for each ${noun}.`;
}

function headerUnder(delimiter: string, text: string, names: Names<Heading>): Header | undefined {
  const isKnown = (cell = ""): boolean => names.all(cell).length > 0;
  const rows = splitRecords(text, delimiter, HEADER_DEPTH).records.map((record) => ({
    ...record,
    known: record.cells.filter(isKnown).length,
  }));
  const row = rows.find(({ known }) => known > 1) ?? rows.find(({ known }) => known > 0);
  if (!row) return undefined;
  const below = rows.slice(rows.indexOf(row) + 1);
  const headed = below.filter(({ cells }) => isKnown(cells[0]));
  const isSideways = row.known === 1 && row.cells.length > 1 && headed.length > below.length / 2;
  return { ...row, delimiter, isSideways };
}

/** The first row that names two columns, or else one, under the delimiter that names the most. */
export function findHeader(text: string, layout: HeadingLayout): Header {
  const names = new Names(layout.headings);
  const [header] = DELIMITERS.flatMap((it) => headerUnder(it, text, names) ?? []).toSorted(
    (a, b) => b.known - a.known,
  );
  if (!header) {
    const advice = "Of a workbook, only the first sheet is read.";
    throw invalid({ csv: `No row names the columns. ${wantedShape(layout)} ${advice}` });
  }
  if (header.isSideways) {
    throw invalid({ csv: `The headings run down the first column. ${wantedShape(layout)}` });
  }
  return header;
}

export interface Columns {
  /** By heading id, from 0. */
  positions: Map<string, number>;
  strays: StrayColumn[];
  isComplete: boolean;
}

/** Gives each column its heading: the one that staff chose for it, or else its own. */
export function matchColumns(
  { header, body }: { header: Header; body: SheetRecord[] },
  layout: HeadingLayout,
  chosen: NonNullable<TableChoices["columns"]>,
  faults: RowFaults,
): Columns {
  const names = new Names(layout.headings);
  const positions = new Map<string, number>();
  const strays: StrayColumn[] = [];
  const width = Math.max(...[header, ...body].map(({ cells }) => cells.length));
  for (let position = 0; position < width; position++) {
    const number = position + 1;
    const written = header.cells[position] ?? "";
    const name = chosen[number] ?? written;
    const filled = body.filter(({ cells }) => cells[position]);
    const isSpare = layout.spare?.includes(name) && names.all(name).length === 0;
    if (chosen[number] === "" || (filled.length === 0 && (name === "" || isSpare))) continue;
    if (name === "") {
      const advice = `If a cell holds ${quote(header.delimiter)}, it needs quotation marks around it.`;
      for (const row of filled) {
        const stray = quote(row.cells[position] ?? "");
        if (!faults.has(placeOf(row))) {
          faults.add(placeOf(row), `${stray} stands under no heading. ${advice}`);
        }
      }
      strays.push({ number, heading: written });
      continue;
    }
    const heading = orUnreadable(() => names.one(name, "column"));
    if (heading instanceof Unreadable || positions.has(heading.id)) {
      const complaint =
        heading instanceof Unreadable
          ? heading.message
          : `The column ${heading.label} is there twice.`;
      faults.add(placeOf(header), complaint, `${number}`);
      strays.push({ number, heading: written });
    } else {
      positions.set(heading.id, position);
    }
  }

  const missing = layout.headings.filter(({ id, required }) => required && !positions.has(id));
  for (const [index, { id, label }] of missing.entries()) {
    const shape = index === 0 ? ` ${wantedShape(layout)}` : "";
    faults.add(placeOf(header), `Add the column ${label}.${shape}`, id);
  }
  return { positions, strays, isComplete: missing.length === 0 };
}
