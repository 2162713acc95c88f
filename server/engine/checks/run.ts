import type { Dice } from "../dice.ts";
import type { Game } from "../format/game.ts";
import { checkProgram } from "../program/index.ts";
import { type CheckResult, rollCheck } from "../rolling/roll.ts";
import type { Values } from "../values.ts";

export function runCheck(game: Game, id: string, input: Values, dice?: Dice): CheckResult {
  return rollCheck(checkProgram(game, id), input, dice);
}
