import { Command } from "commander";
import { compile } from "../../server/compiler/index.ts";
import { formatDiagnostics, readRuleFolder } from "../../server/rule-folder.ts";
import type { SharedOptions } from "../program.ts";

export const command = new Command("check")
  .description("print every problem in the rules, and run their examples")
  .action(check);

async function check(): Promise<void> {
  const { rules } = command.optsWithGlobals<SharedOptions>();
  const { ruleSet, diagnostics } = compile(await readRuleFolder(rules));
  if (!ruleSet) {
    console.log(formatDiagnostics(rules, diagnostics));
    throw new Error(diagnostics.length === 1 ? "1 problem." : `${diagnostics.length} problems.`);
  }
  console.log(`No problems. Version ${ruleSet.hash.slice(0, 12)}.`);
}
