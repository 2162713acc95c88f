import type { Dice } from "../dice.ts";
import type { Game } from "../format/game.ts";
import { checkProgram } from "../program.ts";
import type { Values } from "../values.ts";
import { type CheckResult, rehearseCheck, rollCheck } from "./roll.ts";
import { Roller } from "./roller.ts";

export function runCheck(game: Game, id: string, input: Values, dice?: Dice): CheckResult {
  return rollCheck(checkProgram(game, id), input, dice);
}

/** For dice that count: it refuses only before them, and leaves out what cannot be worked out after. */
export function playCheck(
  game: Game,
  id: string,
  input: Values,
  dice: Dice,
): { result: CheckResult; isWhole: boolean } {
  const check = checkProgram(game, id);
  const roller = new Roller(dice, () => rehearseCheck(check, input));
  const result = rollCheck(check, input, roller, roller.about([]));
  return { result, isWhole: roller.held.length === 0 };
}
