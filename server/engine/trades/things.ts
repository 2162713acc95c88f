// What can change hands.

import { describeValue, rowsOf } from "../display/describe.ts";
import { labelOf } from "../fields/limits.ts";
import { maySee, visibleValues } from "../fields/visibility.ts";
import type { Field } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { currencyVisibility } from "../program/figure-visibility.ts";
import { programOf } from "../program/index.ts";
import type { Visibility } from "../rules/platform.ts";
import type { CharacterState } from "../sheet/standing.ts";
import { asList, member, type Value } from "../values.ts";

/** Something on a sheet that can change hands. */
export interface Thing {
  /** Such as `balances/gold`, `weapons/sword`, or a list and the id of one of its records. */
  id: string;
  label: string;
  /** Null where the reader may not know. */
  held: number | null;
  /** For a record: all that the reader sees of it. */
  details?: string;
}

export interface Goods {
  thing: string;
  amount: number;
}

export const BALANCES = "balances";

function tradedCurrencies({ trades, currencies }: Game): Game["currencies"] {
  return currencies.filter(({ id }) => !trades?.retired && trades?.currencies?.includes(id));
}

export function hasTrades(game: Game): boolean {
  return tradedCurrencies(game).length > 0 || programOf(game).tradables.size > 0;
}

export function keyOf(entry: Value): string {
  return String(typeof entry === "object" ? member(entry, "id") : entry);
}

function listedThings(game: Game, id: string, of: Field, entries: Value[]): Thing[] {
  const things = new Map<string, Thing>();
  for (const entry of entries) {
    const key = `${id}/${keyOf(entry)}`;
    const held = (things.get(key)?.held ?? 0) + 1;
    const thing = { id: key, label: describeValue(game, of, entry), held };
    // A copy has no title, and so is described field by field.
    things.set(
      key,
      of.type === "record" ? { ...thing, details: describeValue(game, { ...of }, entry) } : thing,
    );
  }
  return [...things.values()];
}

/** What a sheet could hand over, as far as this clearance shows. */
export function thingsOf(game: Game, state: CharacterState, clearance: Visibility): Thing[] {
  const { sheet: program, tradables } = programOf(game);
  const shown = visibleValues(program.fields, state.sheet, clearance);
  const things: Thing[] = tradedCurrencies(game).map(({ id, label }) => ({
    id: `${BALANCES}/${id}`,
    label,
    held: maySee(clearance, currencyVisibility(game, id)) ? (state.balances[id] ?? 0) : null,
  }));
  for (const [id, canGo] of tradables) {
    const field = program.fields[id] as Field;
    const count = (value: Value, own?: Visibility): number | null =>
      maySee(clearance, field.visibility) && maySee(clearance, own) ? Number(value ?? 0) : null;
    if (field.type === "list") {
      things.push(...listedThings(game, id, field.of, asList(shown[id]).filter(canGo)));
    } else if (field.type === "map") {
      for (const row of rowsOf(game, field.table).filter((each) => canGo(each.id))) {
        const held = count(member(shown[id], row.id), field.of.visibility);
        things.push({ id: `${id}/${row.id}`, label: row.label, held });
      }
    } else {
      things.push({ id, label: labelOf(field, id), held: count(shown[id]) });
    }
  }
  return things.filter(({ held }) => held !== 0);
}

/** Whether the thing is on the sheet itself, and so can be in use in a fight. */
export function isCarried({ thing }: Goods): boolean {
  return !thing.startsWith(`${BALANCES}/`);
}

/** Whether a sheet under these rules has a place for the thing, and may be handed it. */
export function canTake(game: Game, thing: string): boolean {
  const [id = "", key] = thing.split("/");
  if (id !== BALANCES) return programOf(game).tradables.has(id);
  return tradedCurrencies(game).some((currency) => currency.id === key);
}
