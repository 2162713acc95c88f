// What a rulebook can print without a sheet: whatever rests on the rules alone.

import { readDice } from "../dice.ts";
import { labelOf } from "../fields/limits.ts";
import type { DiceGroup } from "../format/check.ts";
import type { FormulaSource } from "../format/common.ts";
import type { Game } from "../format/game.ts";
import { constant, type Expr, fixedValue } from "../formula/expr.ts";
import { print } from "../formula/print.ts";
import { extend, type Scope } from "../formula/scope.ts";
import { Site } from "../formula/site.ts";
import { NUMBER, TEXT } from "../formula/types.ts";
import { programOf } from "../program/index.ts";
import { mapEntries } from "../values.ts";

/** A formula's value in words, unless it needs a sheet or an input. */
export function fixedText(game: Game, source: FormulaSource): string | undefined {
  const expr = new Site([]).formula(source, programOf(game).base);
  const value = fixedValue(expr);
  return value === undefined ? undefined : print(expr.type, value);
}

/** "1d10", or "d10s" where the number varies. */
export function diceText(game: Game, { roll, count = 0, sides = 0 }: DiceGroup): string {
  if (roll !== undefined) {
    return readDice(String(roll)) ? String(roll) : (fixedText(game, roll) ?? "dice");
  }
  const [many, size] = [fixedText(game, count), fixedText(game, sides)];
  if (size === undefined) return "dice";
  return many === undefined ? `d${size}s` : `${many}d${size}`;
}

/** A message or label, with a blank such as "[Origin]" for each part that depends on the sheet. */
export function withBlanks(game: Game, template: string): string {
  return template.replace(/\{([^{}]+)\}/g, (_, source: string) => {
    const name = /^(?:\w+\.)*(\w+)$/.exec(source.trim())?.[1];
    const isTelling = name !== undefined && !["it", "key", "label"].includes(name);
    return fixedText(game, source) ?? (isTelling ? `[${labelOf({}, name)}]` : "[…]");
  });
}

/** What the values in a chapter can name. */
export function chapterScope(game: Game): Scope {
  const dice = game.checks.map(({ id, dice }): [string, () => Expr] => {
    const texts = mapEntries(dice, (group) => diceText(game, group));
    return [id, () => constant({ kind: "record", fields: mapEntries(texts, () => TEXT) }, texts)];
  });
  const scenes = Object.entries(game.scenes ?? {}).flatMap(
    ([name, value]): [string, () => Expr][] =>
      typeof value === "number" ? [[name, () => constant(NUMBER, value)]] : [],
  );
  return extend(programOf(game).base, [
    ["dice", new Map(dice)],
    ["scenes", new Map(scenes)],
  ]);
}
