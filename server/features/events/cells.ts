// A row's cells were written under the rules of their day, and a column's inputs may have changed
// since. So cells are compared by what they ask for, and never by the shape that they are stored in.

import {
  type Game,
  isValues,
  member,
  normalizeFields,
  sameValue,
  type Value,
  type Values,
} from "../../engine/index.ts";
import { writeCell } from "../../spreadsheet/index.ts";
import type { OutcomeColumn } from "./columns.ts";
import type { Outcome } from "./outcomes.ts";

/** The kinds of field whose value is an object, as the inputs of a column with several are. */
const NESTED_KINDS = ["record", "map", "track"];

/** The input of each run of a column's operation that a cell asks for. */
export function inputsOf({ operation }: OutcomeColumn, cell: Value): Values[] {
  if (!operation || cell === undefined) return [];
  const [first, second] = Object.entries(operation.input ?? {});
  const holdsOneList = !operation.many && !second && first?.[1].type === "list";
  const entries = Array.isArray(cell) && !holdsOneList ? cell : [cell];
  if (!first) return entries.filter(Boolean).map(() => ({}));
  const [name, field] = first;
  const isByName = second !== undefined || !NESTED_KINDS.includes(field.type);
  return entries.map((entry) => (isByName && isValues(entry) ? entry : { [name]: entry }));
}

/** One entry of a cell. It holds only inputs that the column still has, and is absent if none. */
export function entryOf({ operation }: OutcomeColumn, input: Values): Value {
  const names = Object.keys(operation?.input ?? {});
  if (names.length === 0) return true;
  const given = names.filter((name) => member(input, name) !== undefined);
  if (names.length === 1) return member(input, given[0] ?? "");
  if (given.length === 0 && Object.keys(input).length > 0) return undefined;
  return Object.fromEntries(given.map((name) => [name, input[name]]));
}

export function sameInput({ operation }: OutcomeColumn, one: Values, other: Values): boolean {
  const fields = operation?.input ?? {};
  return sameValue(normalizeFields(fields, one), normalizeFields(fields, other));
}

/** Whether two cells ask for the same, in any order. */
export function sameCell(column: OutcomeColumn, one: Value, other: Value): boolean {
  if (!column.operation) return one === other;
  const unmatched = inputsOf(column, other);
  for (const input of inputsOf(column, one)) {
    const index = unmatched.findIndex((candidate) => sameInput(column, input, candidate));
    if (index < 0) return false;
    unmatched.splice(index, 1);
  }
  return unmatched.length === 0;
}

/** A row's cell, as the live column shows it. */
export function cellOf(
  column: OutcomeColumn,
  { award, grants }: Pick<Outcome, "award" | "grants">,
): Value {
  const stored = member(award, column.id);
  if (!column.operation) return typeof stored === "number" ? stored : undefined;
  // A grant names its inputs, which a cell of one input does not.
  const paid = grants.filter((grant) => grant.column === column.id).map(({ input }) => input);
  const inputs = paid.length > 0 ? paid : inputsOf(column, stored);
  const entries = inputs.map((input) => entryOf(column, input)).filter((it) => it !== undefined);
  if (entries.length === 0) return undefined;
  return column.operation.many ? entries : entries[0];
}

export function cellText(
  game: Game,
  column: OutcomeColumn,
  outcome: Pick<Outcome, "award" | "grants">,
): string {
  return writeCell(game, column.field, cellOf(column, outcome));
}
