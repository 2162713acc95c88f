import {
  asList,
  completeSheet,
  type Field,
  type Game,
  isValues,
  mapEntries,
  member,
  orRefusal,
  RuleError,
  type Sheet,
  type Value,
} from "../engine/index.ts";
import { writeCell } from "./cells.ts";
import type { SheetColumn } from "./sheet-columns.ts";

/** A numbered column counts its list from 1. */
function valueAt(sheet: Sheet, path: SheetColumn["path"]): Value {
  return path.reduce<Value>(
    (holder, step) => (typeof step === "number" ? asList(holder)[step - 1] : member(holder, step)),
    sheet,
  );
}

/** A record's id means nothing in a file, or in another community. */
export function withoutIds(field: Field, value: Value): Value {
  if (field.type === "list" && Array.isArray(value)) {
    return value.map((entry) => withoutIds(field.of, entry));
  }
  if (!isValues(value)) return value;
  if (field.type === "map") return mapEntries(value, (entry) => withoutIds(field.of, entry));
  if (field.type !== "record") return value;
  const parts = Object.entries(field.fields).map(([id, it]) => [
    id,
    withoutIds(it, member(value, id)),
  ]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

/** An empty cell gives a list its `start` or `default`. Where that has entries, no entries is `[]`. */
function startsEmpty(game: Game, { field, path: [id = ""] }: SheetColumn, sheet: Sheet): boolean {
  if (field.start === undefined) return asList(field.default as Value).length === 0;
  const started = orRefusal(() => completeSheet(game, { ...sheet, [id]: undefined }));
  return !(started instanceof RuleError) && asList(started[id]).length === 0;
}

/** What an export writes for one place on a sheet, and an import reads back as the same value. */
export function exportedCell(game: Game, column: SheetColumn, sheet: Sheet): string | number {
  const { field, path } = column;
  const value = withoutIds(field, valueAt(sheet, path));
  if (value === undefined) return "";
  if (Array.isArray(value) && value.length === 0 && startsEmpty(game, column, sheet)) return "";
  const isDay = field.type === "number" && field.display === "day";
  return typeof value === "number" && !isDay ? value : writeCell(game, field, value);
}
