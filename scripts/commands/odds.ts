import { Command } from "commander";
import type { CheckInput } from "../../server/compiler/index.ts";
import { exactOdds, type Game, RuleError } from "../../server/engine/index.ts";
import { answerLines } from "../check-lines.ts";

export const command = new Command("odds")
  .description("count the exact chance of each outcome of a check, for one JSON input a line")
  .argument("<game>", "the game's id")
  .argument("<check>", "the check's id")
  .action((game: string, check: string) => answerLines(command, game, check, count));

function count(game: Game, check: string, input: CheckInput): object {
  if (input.dice) throw new RuleError('Odds count every roll, so leave "dice" out.');
  const odds = exactOdds(game, check, input);
  return { outcomes: Object.fromEntries(odds.map(({ id, chance }) => [id, chance])) };
}
