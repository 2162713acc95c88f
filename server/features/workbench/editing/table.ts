// A table or the settings as columns of cells, read from a draft that may not compile.

import { Folder } from "../../../compiler/folder.ts";
import { readDeclarations } from "../../../compiler/game/declarations.ts";
import { tablesUsedBy } from "../../../compiler/game/tables.ts";
import { withIds } from "../../../compiler/shape/canonical.ts";
import { isReadable } from "../../../engine/fields/readable.ts";
import { findFieldViolations } from "../../../engine/fields/violations.ts";
import { type Field, type Game, labelOf, type Value } from "../../../engine/index.ts";
import { programOf } from "../../../engine/program/index.ts";
import { conflict } from "../../../runtime/index.ts";
import { readCell, Unreadable, writeCell } from "../../../spreadsheet/index.ts";
import type { Texts } from "../history/text-diff.ts";
import { peek } from "./data.ts";
import { pathOf, placeOf } from "./paths.ts";

export interface EditedColumn {
  id: string;
  label: string;
  /** Absent for a setting's value, which can be of any kind. */
  field?: Field;
}

export interface EditedTable {
  label: string;
  description?: string | undefined;
  columns: EditedColumn[];
  /** Holds only the tables that its cells choose from. */
  game: Game;
}

export const SETTINGS = "settings";

const BAND_END: Field = { type: "number", optional: true, min: -1e9, max: 1e9 };
const NAME: EditedColumn = { id: "label", label: "Name", field: { type: "text" } };
const BANDS: EditedColumn[] = [
  { id: "from", label: "From", field: BAND_END },
  { id: "to", label: "To", field: BAND_END },
];
const LAST: EditedColumn[] = [
  {
    id: "description",
    label: "Notes",
    field: { type: "text", paragraph: true, max_length: 2000, optional: true },
  },
  { id: "retired", label: "Retired", field: { type: "flag" } },
];

export function tableAt(texts: Texts, path: string): EditedTable {
  const { game: id, name } = placeOf(path);
  const shapes = pathOf(id, "tables");
  const files = new Map([["tables", { path: shapes, text: texts.get(shapes) ?? "" }]]);
  const declared = readDeclarations(id, new Folder(id, files)).game;
  const table = declared.tables.find((each) => each.id === name && !each.union);
  if (!table && name !== SETTINGS) {
    throw conflict("This is no table, or its entry in tables.yaml has a problem.");
  }

  const own = Object.entries(table?.columns ?? {});
  const chosen = own
    .flatMap(([, field]) => tablesUsedBy(field))
    .flatMap((used) => declared.tables.find((each) => each.id === used)?.union ?? used);
  const rows = [...new Set(chosen)].map((used) => [
    used,
    withIds(peek(texts, pathOf(id, used))).map(({ id, label }) => ({
      id,
      label: `${label ?? id}`,
    })),
  ]);
  const tables = declared.tables.map(({ id, label, union }) => ({ id, label, union }));
  const middle = table
    ? own.map(([column, field]) => ({ id: column, label: labelOf(field, column), field }))
    : [{ id: "value", label: "Value" }];
  return {
    label: table?.label ?? "Settings",
    description: table?.description,
    columns: [NAME, ...(table?.bands ? BANDS : []), ...middle, ...LAST],
    game: { ...declared, tables, rows: Object.fromEntries(rows) },
  };
}

/** A setting keeps the kind that it has, and a new one takes that of what is typed. */
export function fieldOf({ field }: EditedColumn, value: unknown, typed = ""): Field {
  if (field) return field;
  const isNew = value === undefined || value === null;
  if (isNew ? /^(yes|no)$/i.test(typed.trim()) : typeof value === "boolean")
    return { type: "flag" };
  if (isNew ? /^\s*[-+]?[\d.,]+\s*$/.test(typed) : typeof value === "number") return BAND_END;
  return { type: "text", max_length: 2000 };
}

export function cellText({ game }: EditedTable, column: EditedColumn, value: unknown): string {
  if (value === undefined || value === null) return "";
  const field = fieldOf(column, value);
  if (isReadable(field, value as Value)) return writeCell(game, field, value as Value);
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** Throws `Unreadable` for text that does not fit its column. */
export function cellValue(
  { game }: EditedTable,
  column: EditedColumn,
  text: string,
  was: unknown,
): Value {
  const field = fieldOf(column, was, text);
  // Only a setting can hold a fraction.
  const isFraction = !column.field && field.type === "number" && /^-?\d*\.\d+$/.test(text.trim());
  if (isFraction) return Number(text);
  const value = readCell(game, field, text);
  if (value === undefined) return value;
  const place = { path: column.id, label: "It" };
  const [violation] = findFieldViolations(programOf(game).tables, field, value, place);
  if (violation) throw new Unreadable(violation.message);
  return column.id === "retired" && !value ? undefined : value;
}
