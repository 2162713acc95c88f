// A member's formulas read its group by the group's id, as in `squad.rank`. They reach only what is
// public and is not text, so nothing private and nobody's words pass from one sheet to another.

import { deepVisibility } from "../fields/visibility.ts";
import type { Game } from "../format/game.ts";
import { fact } from "../formula/expr.ts";
import type { Binding } from "../formula/scope.ts";
import { NUMBER, type RecordType, type ValueType } from "../formula/types.ts";
import { createTable } from "../tables.ts";
import { member, type Sheet, type Value } from "../values.ts";
import type { SheetProgram } from "./compile-sheet.ts";
import { currencyVisibility, figureVisibility } from "./figure-visibility.ts";

/** By the id of each kind of group, what its members read. It is worked out when first asked for. */
export type GroupTypes = Map<string, () => ValueType>;

/** No field can have this id. A sheet that has been read holds its groups here, and a stored one never does. */
export const GROUPS = "(groups)";

function recordOf(types: [string, ValueType | undefined][]): RecordType {
  const kept = types.flatMap(([id, type]) => (type ? [[id, type]] : []));
  return { kind: "record", fields: Object.fromEntries(kept) };
}

function withoutText(type: ValueType | undefined): ValueType | undefined {
  if (!type || type.kind === "text") return undefined;
  if (type.kind === "record") {
    const parts = recordOf(
      Object.entries(type.fields).map(([id, part]) => [id, withoutText(part)]),
    );
    return { ...parts, optional: type.optional };
  }
  if (!("of" in type)) return type;
  const of = withoutText(type.of);
  return of && { ...type, of };
}

/** What members read of a group. It is empty for a character that is in none. */
export function factType(group: Game, sheet: SheetProgram): ValueType {
  const roles = Object.entries(group.group?.roles ?? {}).map(([id, { label }]) => ({ id, label }));
  const fields = group.sheet.filter((field) => deepVisibility(field) === "public");
  const figures = sheet.derived.filter(({ id }) => figureVisibility(group, sheet, id) === "public");
  const currencies = group.currencies.filter(
    ({ id }) => currencyVisibility(group, id) === "public",
  );
  const type = recordOf([
    ["role", { kind: "row", table: createTable("roles", "Roles", roles) }],
    ...fields.map(({ id }): [string, ValueType | undefined] => [id, withoutText(sheet.types[id])]),
    ["derived", recordOf(figures.map(({ id, expr }) => [id, withoutText(expr().type)]))],
    ["balances", recordOf(currencies.map(({ id }) => [id, NUMBER]))],
  ]);
  return { ...type, optional: true };
}

export function readGroup(sheet: Value, id: string): Value {
  return member(member(sheet, GROUPS), id);
}

export function groupBindings(groups: GroupTypes): [string, Binding][] {
  return [...groups].map(([id, type]) => [
    id,
    () => fact(type(), id, (env) => readGroup(env.sheet, id)),
  ]);
}

/** `groups` is by the id of each kind. */
export function withGroups(sheet: Sheet, groups: Value): Sheet {
  return groups === undefined ? sheet : { ...sheet, [GROUPS]: groups };
}
