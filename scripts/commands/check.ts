import { Command } from "commander";
import { compile, failingExamples, shortHash } from "../../server/compiler/index.ts";
import { formatDiagnostics, readRuleFolder } from "../../server/rule-folder.ts";
import type { SharedOptions } from "../program.ts";

export const command = new Command("check")
  .description("print every problem in the rules, and run their examples")
  .action(check);

async function check(): Promise<void> {
  const { rules } = command.optsWithGlobals<SharedOptions>();
  const files = await readRuleFolder(rules);
  const { ruleSet, diagnostics } = compile(files);
  const problems = ruleSet ? failingExamples(ruleSet, files) : diagnostics;
  if (!ruleSet || problems.length > 0) {
    console.log(formatDiagnostics(rules, problems));
    throw new Error(`Found ${count(problems, "problem")}.`);
  }
  const { games, hash } = ruleSet;
  const examples = games.flatMap((game) => game.examples);
  console.log(
    `No problems in ${count(games, "game")}, and ${count(examples, "example")} passed. Version ${shortHash(hash)}.`,
  );
}

function count(things: unknown[], noun: string): string {
  return `${things.length} ${noun}${things.length === 1 ? "" : "s"}`;
}
