import Type from "typebox";
import { freshId, isId } from "../../../compiler/ids.ts";
import { fold } from "../../../engine/fold.ts";
import { invalid, type WriteContext } from "../../../runtime/index.ts";
import {
  MAX_ROWS,
  Names,
  orUnreadable,
  quote,
  RowFaults,
  type RowPlace,
  readTable,
  SPREADSHEET,
  Unreadable,
} from "../../../spreadsheet/index.ts";
import { defineEdit, EntryId, FilePath } from "./action.ts";
import { type Data, edit, recordAt, recordOf } from "./data.ts";
import { cellText, cellValue, type EditedColumn, type EditedTable, tableAt } from "./table.ts";

type Cells = Record<string, string>;

interface TypedRow {
  place: RowPlace;
  /** Absent for a new row that is to be given one. */
  id?: string | undefined;
  cells: Cells;
  /** What each cell showed when the edit began. */
  previous?: Cells | undefined;
}

export const ID_HEADING = "Id";

const Cells = Type.Record(Type.String(), Type.String({ maxLength: 20_000 }));

function labelOfRow(rows: Data, id: string): string {
  return String(recordOf(rows[id]).label ?? id);
}

function setCell(
  table: EditedTable,
  row: Data,
  column: EditedColumn,
  text: string,
  seen?: string,
): void {
  const shown = cellText(table, column, row[column.id]);
  if (text.trim() === shown.trim()) return;
  if (seen !== undefined && seen !== shown) {
    throw new Unreadable(`Someone else has just made it ${quote(shown)}.`);
  }
  const value = cellValue(table, column, text, row[column.id]);
  if (value === undefined && column.id === "label") throw new Unreadable("A row needs one.");
  if (value === undefined) delete row[column.id];
  else row[column.id] = value;
}

/** Writes every cell into `rows`, and notes each that does not fit. */
function fillIn(table: EditedTable, rows: Data, typed: TypedRow[], faults: RowFaults): void {
  const labels = new Set(Object.keys(rows).map((id) => fold(labelOfRow(rows, id))));
  for (const { place: at, id: given, cells, previous } of typed) {
    const isNew = given === undefined || !Object.hasOwn(rows, given);
    const name = isNew ? (cells.label ?? "").trim() : labelOfRow(rows, given);
    const place = { ...at, name };
    if (isNew && name === "") faults.add(place, "A new row needs a Name.", "label");
    else if (isNew && given === undefined && labels.has(fold(name))) {
      faults.add(place, "There is a row with this Name already.", "label");
    }
    labels.add(fold(name));
    const id = given ?? freshId(name, "row", (taken) => Object.hasOwn(rows, taken));
    const row = recordAt(rows, [id]);
    for (const key of Object.keys(cells).filter(
      (it) => !table.columns.some(({ id }) => id === it),
    )) {
      faults.add(place, `The table has no column ${quote(key)}.`, key);
    }
    for (const column of table.columns) {
      const text = cells[column.id];
      if (text === undefined) continue;
      faults.attempt(place, column, () => setCell(table, row, column, text, previous?.[column.id]));
    }
  }
}

export const setCells = defineEdit({
  name: "set_cells",
  label: "Save the row",
  description:
    "Sets cells of a table, as a spreadsheet writes them. A row without an `id` is added.",
  input: Type.Object({
    path: FilePath,
    rows: Type.Array(
      Type.Object({ id: Type.Optional(EntryId), cells: Cells, previous: Type.Optional(Cells) }),
      { title: "Rows", maxItems: MAX_ROWS },
    ),
  }),
  edit({ texts, input: { path, rows: typed } }) {
    const table = tableAt(texts, path);
    edit(texts, path, (rows) => {
      const gone = typed.find(({ id }) => id !== undefined && !Object.hasOwn(rows, id));
      if (gone) throw invalid(`The row ${quote(gone.id ?? "")} has been renamed or deleted.`);
      const faults = new RowFaults();
      const placed = typed.map((row, index) => ({
        ...row,
        place: { number: index + 1, path: `rows.${index}` },
      }));
      fillIn(table, rows, placed, faults);
      faults.refuse();
    });
    return path;
  },
});

/** The row that a line of a file is about: by its id, or else by its name. */
function matcherOf(rows: Data): (id: string, label: string) => string | undefined {
  const names = new Names(Object.keys(rows).map((id) => ({ id, label: labelOfRow(rows, id) })));
  return (id, label) => {
    if (id === "") return names.all(label).length > 0 ? names.one(label, "row").id : undefined;
    if (isId(id)) return id;
    throw new Unreadable(`${quote(id)} cannot be an id. Leave it empty, and one is made.`);
  };
}

/** For the preview: each line of the file under its number, with the cells that it changes. */
function recordRows(
  record: WriteContext["record"],
  table: EditedTable,
  before: Data,
  typed: TypedRow[],
): void {
  for (const { place, id = "", cells } of typed) {
    const old = Object.hasOwn(before, id) ? recordOf(before[id]) : undefined;
    const name = `Row ${place.number}: ${old ? labelOfRow(before, id) : `${cells.label} (new)`}`;
    const target = { resource: old ? "rule_rows" : "new_rule_rows", id: place.number, name };
    for (const column of table.columns) {
      const text = cells[column.id];
      const was = cellText(table, column, old?.[column.id]);
      if (text === undefined || text === was.trim()) continue;
      const after = cellText(table, column, cellValue(table, column, text, old?.[column.id]));
      record(target, {
        label: column.label,
        before: was || null,
        after: after || null,
        visibility: "public",
      });
    }
  }
}

export const importRows = defineEdit({
  name: "import_rows",
  label: "Import",
  description:
    "Rows are matched by Id, or else by Name. The others are added. No row is deleted, and a column that the file lacks is left alone.",
  acceptsCsv: true,
  input: Type.Object({ path: FilePath, ...SPREADSHEET }),
  edit({ texts, record, input: { path, ...file } }) {
    const table = tableAt(texts, path);
    const headings = [
      { id: "id", label: ID_HEADING },
      ...table.columns.map(({ id, label }) => ({ id, label, required: id === "label" })),
    ];
    const faults = new RowFaults();
    const lines = readTable(file, { noun: "entry of the table", headings }, faults);
    edit(texts, path, (rows) => {
      const match = matcherOf(rows);
      const seen = new Set<string | undefined>();
      const typed = lines.flatMap(({ cells: all, ...place }): TypedRow[] => {
        const { id: written = "", ...cells } = Object.fromEntries(all);
        const id = orUnreadable(() => match(written, cells.label ?? ""));
        if (id instanceof Unreadable || (id !== undefined && seen.has(id))) {
          const why = id instanceof Unreadable ? id.message : "This row is in the file twice.";
          faults.add({ ...place, name: cells.label }, why);
          return [];
        }
        seen.add(id);
        // A row that was found by its name keeps its own spelling of it.
        if (id !== undefined && written === "") delete cells.label;
        return [{ place, id, cells }];
      });
      const before = structuredClone(rows);
      fillIn(table, rows, typed, faults);
      faults.refuse();
      recordRows(record, table, before, typed);
    });
    return path;
  },
});
