import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Command } from "commander";
import { type CheckInput, inputChecker } from "../server/compiler/index.ts";
import { listOf, quote } from "../server/compiler/wording.ts";
import { type Game, orRefusal, RuleError } from "../server/engine/index.ts";
import { readRuleFolder } from "../server/rule-folder.ts";
import { compileOrRefuse, onlyGames } from "./load-rules.ts";
import type { SharedOptions } from "./program.ts";

type Answer = (game: Game, check: string, input: CheckInput) => unknown;

const LONGEST_LINE = 100_000;

/**
 * Answers each JSON line of standard input with one on standard output. It stops at the first bad
 * line, so that the nth answer always belongs to the nth input.
 */
export async function answerLines(
  command: Command,
  gameId: string,
  check: string,
  answer: Answer,
): Promise<void> {
  const { rules } = command.optsWithGlobals<SharedOptions>();
  const files = onlyGames(command, await readRuleFolder(rules), [gameId]);
  const [game] = compileOrRefuse(rules, files).games;
  const checks = game?.checks.map(({ id }) => id) ?? [];
  if (!game || !checks.includes(check)) {
    command.error(`There is no check ${quote(check)}. Choose ${listOf(checks)}.`);
  }

  const faultsIn = inputChecker(game, check);
  function checked(input: unknown): CheckInput {
    const sentences = faultsIn(input).map(({ path, message, suggestion }) => {
      const place = path.length > 2 ? `In ${path.slice(1, -1).join(".")}: ` : "";
      return place + message + (suggestion ? ` Did you mean "${suggestion}"?` : "");
    });
    if (sentences.length > 0) throw new RuleError(sentences.join(" "));
    return input as CheckInput;
  }

  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++;
    if (line.trim() === "") continue;
    const result = orRefusal(() => answer(game, check, checked(parseLine(line))));
    if (result instanceof RuleError) {
      process.stdin.destroy();
      throw new Error(`Line ${number}: ${result.message}`);
    }
    if (!process.stdout.write(`${JSON.stringify(result)}\n`)) await once(process.stdout, "drain");
  }
}

/** As in a request's body, a null member is an absent one. `trim` also takes a BOM. */
function parseLine(line: string): unknown {
  if (line.length > LONGEST_LINE)
    throw new RuleError(`A line may have ${LONGEST_LINE} characters.`);
  if (/[\0\ufffd]/.test(line)) throw new RuleError("This is not UTF-8. Save it again as UTF-8.");
  try {
    return JSON.parse(line.trim(), (key, value) => (value === null && key ? undefined : value));
  } catch (error) {
    const detail = error instanceof SyntaxError ? error.message : "it nests too deeply";
    throw new RuleError(
      `This is not JSON (${detail}). Write one object on each line, with straight double quotes: {"name": 1}`,
    );
  }
}
