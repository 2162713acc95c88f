import { randomInt } from "node:crypto";
import { Command } from "commander";
import type { CheckInput } from "../../server/compiler/index.ts";
import {
  flatResult,
  type Game,
  givenDice,
  runCheck,
  type Values,
} from "../../server/engine/index.ts";
import { answerLines } from "../check-lines.ts";

export const command = new Command("try")
  .description("run a check on one JSON input a line, and print one JSON result a line")
  .argument("<game>", "the game's id")
  .argument("<check>", "the check's id")
  .addHelpText(
    "after",
    '\nAn input\'s "dice" are the faces to use, in order. Without them, it rolls.',
  )
  .action((game: string, check: string) => answerLines(command, game, check, roll));

function roll(game: Game, check: string, { dice: faces, ...input }: CheckInput): Values {
  const given = faces && givenDice(faces);
  const result = runCheck(
    game,
    check,
    input,
    given ?? { roll: (sides) => randomInt(1, sides + 1) },
  );
  given?.finish();
  return flatResult(result);
}
