import type { Game } from "../format/game.ts";
import type { ValueType } from "../formula/types.ts";
import { programOf } from "../program/index.ts";
import { asList, isValues, mapEntries, member, type Value, type Values } from "../values.ts";
import { deriveValues } from "./derive.ts";
import type { CharacterState } from "./standing.ts";

function narrowed(type: ValueType, value: Value): Value {
  if (type.kind === "list") return asList(value).map((entry) => narrowed(type.of, entry));
  if (!isValues(value)) return value;
  if (type.kind === "map") return mapEntries(value, (entry) => narrowed(type.of, entry));
  if (type.kind !== "record") return value;
  return mapEntries(type.fields, (part, name) => narrowed(part, member(value, name)));
}

/** What a group shows to its members' formulas, but for each one's `role`. */
export function factsOf(group: Game, state: CharacterState): Values {
  const { id = "", game = group } = group.group ?? {};
  const type = programOf(game).sheet.groups.get(id)?.();
  const whole = { ...state.sheet, derived: deriveValues(group, state), balances: state.balances };
  return type ? (narrowed(type, whole) as Values) : {};
}
