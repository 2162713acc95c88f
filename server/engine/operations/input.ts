import { choicesOf } from "../display/form-schema.ts";
import { RuleError, type Violation } from "../errors.ts";
import { labelOf } from "../fields/limits.ts";
import { normalize } from "../fields/normalize.ts";
import type { Field, Fields } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import type { Facts } from "../formula/env.ts";
import {
  asList,
  listed,
  mapEntries,
  member,
  type Sheet,
  type Value,
  type Values,
} from "../values.ts";

/** An input as formulas read it: each `entry` is the record that it picks. */
export function readInput(fields: Fields, input: Values, sheet: Sheet): Values {
  return mapEntries(fields, (field, name) =>
    withRecords(field, normalize(field, member(input, name)), name, sheet),
  );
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
  const violations: Violation[] = [];
  for (const [name, outer] of Object.entries(fields)) {
    const field = outer.type === "list" ? outer.of : outer;
    if (field.type !== "choice" && field.type !== "entry") continue;
    const given = listed(member(input, name));
    if (
      given.length === 0 ||
      choicesOf(game, field, { mode: "form", facts }, given).length === new Set(given).size
    )
      continue;
    const message = `${labelOf(outer, name)}: that choice is not open to this character.`;
    violations.push({ rule: "input", field: name, message });
  }
  return violations;
}
