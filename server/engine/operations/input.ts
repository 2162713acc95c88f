import { RuleError, type Violation } from "../errors.ts";
import { choicesOf } from "../fields/form-schema.ts";
import { labelOf } from "../fields/limits.ts";
import { normalizeFields } from "../fields/normalize.ts";
import type { Field, Fields } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import type { Facts } from "../formula/env.ts";
import { asList, mapEntries, member, type Sheet, type Value, type Values } from "../values.ts";

/** An input as formulas read it: each `entry` is the record that it picks. */
export function readInput(fields: Fields, input: Values, sheet: Sheet): Values {
  const given = normalizeFields(fields, input);
  return mapEntries(fields, (field, name) => withRecords(field, given[name], name, sheet));
}

function withRecords(field: Field, value: Value, name: string, sheet: Sheet): Value {
  if (field.type === "list")
    return asList(value).map((entry) => withRecords(field.of, entry, name, sheet));
  if (field.type !== "entry" || value === undefined) return value;
  const record = asList(sheet[field.list]).find((entry) => member(entry, "id") === value);
  if (record) return record;
  throw new RuleError([{ rule: "input", field: name, message: "That entry is not on the sheet." }]);
}

/** Holds an input to what its form would offer this character. */
export function findUnofferedChoices(
  game: Game,
  fields: Fields,
  input: Values,
  facts: Facts,
): Violation[] {
  return Object.entries(fields).flatMap(([name, outer]) => {
    const field = outer.type === "list" ? outer.of : outer;
    const given = [member(input, name) ?? []].flat();
    if ((field.type !== "choice" && field.type !== "entry") || given.length === 0) return [];
    const offered = choicesOf(game, field, { mode: "form", facts });
    if (given.every((id) => offered.some((choice) => choice.id === id))) return [];
    const message = `${labelOf(outer, name)}: that choice is not open to this character.`;
    return [{ rule: "input", field: name, message }];
  });
}
