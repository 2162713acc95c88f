import {
  applicationSchema,
  CHARACTER_KIND,
  type Declaration,
  type Game,
  runExample,
} from "../engine/index.ts";
import type { RuleSet } from "../engine/rules/rule-set.ts";
import { inputChecker } from "./check-input.ts";
import type { Diagnostic, Fault } from "./diagnostic.ts";
import { Folder } from "./folder.ts";
import { checkShape } from "./shape/check-shape.ts";
import { quote } from "./wording.ts";
import type { RuleFile } from "./yaml/source.ts";

type Example = Declaration<"examples">;

/**
 * Where the rules disagree with their examples. This is no part of compiling: someone who changes
 * a price on purpose should hear of the example, but not be stopped by it.
 */
export function failingExamples(ruleSet: RuleSet, files: readonly RuleFile[]): Diagnostic[] {
  return ruleSet.games.flatMap((game) => {
    const path = `games/${game.id}`;
    const file = files.find((each) => each.path === `${path}/examples.yaml`);
    if (!file) return [];
    const folder = new Folder(path, new Map([["examples", file]]));
    for (const example of game.examples) {
      for (const fault of exampleFaults(game, example)) {
        const message = `The example ${quote(example.id)} fails. ${fault.message}`;
        folder.report({ ...fault, path: ["examples", example.id, ...fault.path], message });
      }
    }
    return folder.diagnostics;
  });
}

export function exampleFaults(game: Game, example: Example): Fault[] {
  const malformed = inputFaults(game, example);
  if (malformed.length > 0) return malformed;
  return runExample(game, example).map((message) => {
    const name = Object.keys(example.result).find((key) => message.startsWith(`"${key}"`));
    return { path: name ? ["result", name] : [], message };
  });
}

function inputFaults(game: Game, { check, input = {}, sheet }: Example): Fault[] {
  if (check !== undefined) return inputChecker(game, check)(input);
  // An example may break a sheet's rules on purpose, but a misspelt field would pass unseen.
  const schema = { properties: { sheet: applicationSchema(game, CHARACTER_KIND) } };
  return checkShape(schema, { sheet }).filter((fault) => fault.atKey);
}
