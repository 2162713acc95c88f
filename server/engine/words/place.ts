import { labelOf } from "../fields/limits.ts";
import type { Check } from "../format/check.ts";
import type { Game } from "../format/game.ts";
import type { Operation } from "../format/operation.ts";
import { meaningOf, type Place } from "./formula-words.ts";
import { gameNames, group, type Meaning, namedField, partOf, wordsFor } from "./meanings.ts";

/** The names in reach of the formulas of one check or operation. */
export function placeOf(game: Game, entry: Partial<Check & Operation> & { check?: string }): Place {
  const place = { game, names: gameNames(game) };
  const { names } = place;
  names.input = group((name) => namedField(game, entry.input, name));
  for (const [name, { label, count, sides }] of Object.entries(entry.dice ?? {})) {
    const total = typeof count === "number" ? `${count}d${sides}` : undefined;
    names[name] = () => ({ text: label, total });
  }
  const results = { ...entry.checks, ...(entry.check && { roll: { check: entry.check } }) };
  for (const [name, use] of Object.entries(results)) {
    const values = game.checks.find(({ id }) => id === use.check)?.values;
    names[name] = () => ({
      text: wordsFor(name),
      member: (value, holder) => ({ text: partOf(holder, valueName(value, values?.[value])) }),
    });
  }
  for (const [name, value] of Object.entries(entry.values ?? {})) {
    const source = typeof value === "object" ? value.value : value;
    // Its own formula is read once, when something is read from it, to find that member's label.
    let own: Meaning | undefined;
    names[name] = () => ({
      text: valueName(name, value),
      member(inner: string, holder: string): Meaning | undefined {
        own ??= meaningOf(source ?? 0, place);
        return own.member?.(inner, holder);
      },
    });
  }
  return place;
}

function valueName(name: string, value: NonNullable<Check["values"]>[string] | undefined): string {
  return labelOf(typeof value === "object" ? value : {}, name);
}
