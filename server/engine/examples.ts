import { runCheck } from "./checks/run.ts";
import { givenDice } from "./dice.ts";
import { orRefusal, RuleError } from "./errors.ts";
import type { Declaration, Game } from "./format/game.ts";
import { flatResult } from "./rolling/roll.ts";
import { createSheet } from "./sheet/create.ts";
import { deriveValues } from "./sheet/derive.ts";
import { asList, member, sameValue, type Value, type Values } from "./values.ts";

type Example = Declaration<"examples">;

/** How the rules differ from what an example expects. Empty when it passes. */
export function runExample(game: Game, example: Example): string[] {
  const actual = orRefusal(() =>
    example.check
      ? checkOutput(game, example.check, (example.input ?? {}) as Values)
      : sheetOutput(game, example),
  );
  if (actual instanceof RuleError) return [actual.message];
  return Object.entries(example.result as Values).flatMap(([name, expected]) => {
    const found = member(actual, name);
    if (sameValue(found, expected ?? undefined)) return [];
    return [`"${name}" should be ${spell(expected)}, but it is ${spell(found)}.`];
  });
}

function spell(value: Value): string {
  return JSON.stringify(value ?? undefined) ?? "empty";
}

function checkOutput(game: Game, check: string, { dice: faces, ...input }: Values): Values {
  const dice = givenDice(asList(faces) as number[]);
  const result = runCheck(game, check, input, dice);
  dice.finish();
  return flatResult(result);
}

function sheetOutput(game: Game, example: Example): Values {
  const state = orRefusal(() => createSheet(game, example.sheet as Values, () => "example"));
  if (!(state instanceof RuleError)) {
    return { ...state.sheet, ...state.balances, ...deriveValues(game, state), breaks: [] };
  }
  if (!("breaks" in example.result)) throw state;
  return { breaks: [...new Set(state.violations.map(({ rule }) => rule))] };
}
