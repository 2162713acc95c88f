import {
  asList,
  formSchema,
  type Game,
  isValues,
  member,
  normalizeFields,
  type Sheet,
  sameValue,
  sheetFields,
  type Value,
} from "../../../engine/index.ts";
import { schemaErrors } from "../../../runtime/index.ts";
import {
  exportedCell,
  Names,
  orUnreadable,
  readCell,
  type SheetColumn,
  Unreadable,
  withoutIds,
} from "../../../spreadsheet/index.ts";
import type { CharacterRecord } from "../../characters/api.ts";
import { keptSchema } from "../../games/index.ts";
import { withoutNeedOfPrices } from "../prices.ts";

export interface EditedCell {
  column: SheetColumn;
  value: Value | Unreadable;
}

/** The cells that say something other than what an export would say now. */
export function editedCells(
  game: Game,
  columns: SheetColumn[],
  cells: Map<string, string>,
  sheet: Sheet,
): EditedCell[] {
  return columns.flatMap((column) => {
    const text = cells.get(column.id);
    const exported = String(exportedCell(game, column, sheet));
    if (text === undefined || text === exported.trim()) return [];
    // Both are read, so that another spelling or another kind of line break is no edit.
    const value = orUnreadable(() => readCell(game, column.field, text));
    const present = orUnreadable(() => readCell(game, column.field, exported));
    const isRead = !(value instanceof Unreadable || present instanceof Unreadable);
    return isRead && sameValue(value, present) ? [] : [{ column, value }];
  });
}

/** The edited cells that no update changes, each with what does. */
export function fixedCells(
  game: Game,
  cells: Map<string, string>,
  record: CharacterRecord,
): { id: string; complaint: string }[] {
  const owner = new Names([{ id: record.owner_id, label: record.owner_name }], "people");
  const status = new Names([{ id: record.status, label: record.status }]);
  const isBalance = (id: string) => (text: string) =>
    (orUnreadable(() => readCell(game, { type: "number" }, text)) ?? 0) ===
    (record.balances[id] ?? 0);
  const checks = [
    {
      id: "owner",
      holds: (text: string) => owner.all(text).length > 0,
      complaint: `Player: This is ${record.owner_name}'s. Only "Transfer ownership" changes that.`,
    },
    {
      id: "status",
      holds: (text: string) => status.all(text).length > 0,
      complaint: `Status: It is ${record.status}. Change that on the character's page.`,
    },
    ...game.currencies.map(({ id, label }) => ({
      id,
      holds: isBalance(id),
      complaint: `${label}: An update never changes a balance. Pay an event, or adjust the currency.`,
    })),
  ];
  return checks.filter(({ id, holds }) => cells.has(id) && !holds(cells.get(id) ?? ""));
}

function withValue(holder: Value, [step, ...rest]: SheetColumn["path"], value: Value): Value {
  if (step === undefined) return value;
  if (typeof step === "string") {
    return {
      ...(isValues(holder) && holder),
      [step]: withValue(member(holder, step), rest, value),
    };
  }
  const list = [...asList(holder)];
  list[step - 1] = withValue(list[step - 1], rest, value);
  return list;
}

function isBlank(entry: Value): boolean {
  return entry === undefined || (isValues(entry) && Object.values(entry).every(isBlank));
}

/** One field of the sheet with these cells of it edited, or an `Unreadable` if it does not fit. */
export function editedField(
  game: Game,
  id: string,
  sheet: Sheet,
  edits: { path: SheetColumn["path"]; value: Value }[],
): Value {
  const field = sheetFields(game)[id];
  if (!field) return undefined;
  let value = withoutIds(field, sheet[id]);
  for (const edit of edits) value = withValue(value, edit.path.slice(1), edit.value);
  if (Array.isArray(value)) value = value.filter((entry) => !isBlank(entry));

  const schema = keptSchema(game, `update ${id}`, () =>
    formSchema(game, { [id]: withoutNeedOfPrices(field) }, { mode: "stored" }),
  );
  const errors = Object.values(schemaErrors(schema, { [id]: value }));
  if (errors.length > 0) throw new Unreadable([...new Set(errors)].join(" "));
  return normalizeFields({ [id]: field }, { [id]: value })[id];
}
