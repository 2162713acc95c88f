import {
  asList,
  formSchema,
  type Game,
  member,
  normalizeFields,
  sameValue,
  type Value,
  type Values,
} from "../../engine/index.ts";
import { schemaErrors } from "../../runtime/index.ts";
import { type RowFaults, type RowPlace, readCell } from "../../spreadsheet/index.ts";
import { keptSchema } from "../games/index.ts";
import { cellOf, cellText, sameCell } from "./cells.ts";
import { isEmpty, type OutcomeColumn } from "./columns.ts";
import type { Outcome } from "./outcomes.ts";

/** The row of a request that a cell is in. */
export interface RowReading {
  game: Game;
  place: RowPlace;
  faults: RowFaults;
  /** The row as it was paid. What is sent back as it was is kept, whatever the rules now say. */
  paid: Outcome | undefined;
}

/** Complaints by path, except about entries of a list that are there already. */
function errorsIn(
  game: Game,
  column: OutcomeColumn,
  value: Value,
  before: Value,
): [string, string][] {
  if (value === undefined) return [];
  const schema = keptSchema(game, `event column ${column.id}`, () =>
    formSchema(game, { [column.id]: column.field }, { mode: "stored" }),
  );
  return Object.entries(schemaErrors(schema, { [column.id]: value })).filter(([path]) => {
    const entry = asList(value)[Number(path.split(".")[1])];
    return !asList(before).some((known) => sameValue(known, entry));
  });
}

/** A value in its stored form, once anything wrong with it is noted under `pathOf` its path. */
export function checkedValue(
  column: OutcomeColumn,
  value: Value,
  { game, place, faults, paid }: RowReading,
  pathOf: (path: string) => string,
): Value {
  const stored = paid && member(paid.award, column.id);
  const shown = paid && cellOf(column, paid);
  if (sameValue(value, stored) || sameValue(value, shown)) return stored;

  const errors = errorsIn(game, column, value, shown);
  for (const [path, message] of errors) faults.add(place, message, pathOf(path));
  if (errors.length > 0) return stored;
  const given: Values = { [column.id]: value };
  const tidied = normalizeFields({ [column.id]: column.field }, given)[column.id];
  const cell = isEmpty(column, tidied) ? undefined : tidied;
  return sameCell(column, cell, shown) ? stored : cell;
}

/** The same, for a cell that is given as text. */
export function checkedText(column: OutcomeColumn, text: string, row: RowReading): Value {
  const { game, place, faults, paid } = row;
  if (paid && text.trim() === cellText(game, column, paid)) return member(paid.award, column.id);
  const value = faults.attempt(place, column, () => readCell(game, column.field, text));
  return checkedValue(column, value, row, () => column.id);
}
