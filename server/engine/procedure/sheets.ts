import { orRefusal, RuleError } from "../errors.ts";
import { labelOf } from "../fields/limits.ts";
import { visibleValues } from "../fields/visibility.ts";
import type { Field, Fields } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { createEnv } from "../formula/env.ts";
import type { Reader } from "../operations/secrecy.ts";
import { programOf } from "../program.ts";
import { type CharacterState, findEnding } from "../sheet/standing.ts";
import { asList, isValues, mapEntries, member, type Value, type Values } from "../values.ts";
import type { Actor, Table } from "./state.ts";

function mapText(field: Field | undefined, value: Value, convert: (text: Value) => Value): Value {
  if (!field || value === undefined) return value;
  if (field.type === "text") return convert(value);
  if (field.type === "list") return asList(value).map((each) => mapText(field.of, each, convert));
  if (!isValues(value) || (field.type !== "map" && field.type !== "record")) return value;
  return mapEntries(value, (part, name) =>
    mapText(field.type === "map" ? field.of : field.fields[name], part, convert),
  );
}

/** Turns each text into `Words`, which is how a state must hold it to be erasable. */
export function seal(fields: Fields | undefined, values: Values, author: string | null): Values {
  const words = (text: Value): Value => ({ text, ...(author !== null && { author }) });
  return mapEntries(values, (value, name) => mapText(fields?.[name], value, words));
}

export function unseal(fields: Fields | undefined, values: Values): Values {
  return mapEntries(values, (value, name) =>
    mapText(fields?.[name], value, (words) => member(words, "text")),
  );
}

interface Reading {
  game: Game;
  character: CharacterState;
  out?: string | null;
}

/** A sealed sheet is replaced and never changed, and a round reads each one dozens of times. */
const readings = new WeakMap<Values, Reading>();

function readingOf({ game, nameOf }: Table, { id, balances }: Actor, sealed: Values): Reading {
  const name = nameOf(id);
  const known = readings.get(sealed);
  if (known?.game === game && known.character.sheet.name === name) return known;
  const sheet = { ...unseal(programOf(game).sheet.fields, sealed), name };
  const reading = { game, character: { sheet, balances } };
  readings.set(sealed, reading);
  return reading;
}

/** An actor as formulas read it, under the name that the encounter knows it by. */
export function characterOf(table: Table, actor: Actor, sealed = actor.sheet): CharacterState {
  return readingOf(table, actor, sealed).character;
}

function seesAll({ sees }: Table, { id }: Actor): boolean {
  return sees?.({ actor_id: id, visibility: "staff_only" }) ?? false;
}

/** Whoever acts for an actor is its owner or staff. */
export function readerOf(table: Table, actor: Actor): Reader {
  return { clearance: seesAll(table, actor) ? "staff_only" : "owner_and_staff", npc: actor.npc };
}

/** What a viewer's forms for an actor may be built from. */
export function shownCharacter(table: Table, actor: Actor): CharacterState {
  const character = characterOf(table, actor);
  if (!table.sees || seesAll(table, actor)) return character;
  const { fields } = programOf(table.game).sheet;
  return { ...character, sheet: visibleValues(fields, character.sheet, "owner_and_staff") };
}

export interface Condition {
  id: string;
  label: string;
  detail: string;
  out: boolean;
}

export function conditionsOf(table: Table, actor: Actor): Condition[] {
  const env = createEnv(characterOf(table, actor));
  return programOf(table.game)
    .encounters.conditions.filter(({ when }) => orRefusal(() => when.run(env)) === true)
    .map(({ id, label, detail, out }) => {
      const text = orRefusal(() => String(label.run(env)));
      return { id, label: text instanceof RuleError ? labelOf({}, id) : text, detail, out };
    });
}

export function endingOf(table: Table, actor: Actor): string | undefined {
  return findEnding(table.game, characterOf(table, actor))?.label;
}

export function whyOut(table: Table, actor: Actor): string | null {
  const reading = readingOf(table, actor, actor.sheet);
  if (reading.out === undefined) {
    reading.out =
      endingOf(table, actor) ?? conditionsOf(table, actor).find(({ out }) => out)?.label ?? null;
  }
  return reading.out;
}
