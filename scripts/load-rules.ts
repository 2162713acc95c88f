import { compile, type RuleFile } from "../server/compiler/index.ts";
import type { RuleSet } from "../server/engine/rules/rule-set.ts";
import { formatDiagnostics } from "../server/rule-folder.ts";

/** For commands that need working rules: broken ones are a refusal that lists the problems. */
export function compileOrRefuse(folder: string, files: RuleFile[]): RuleSet {
  const { ruleSet, diagnostics } = compile(files);
  if (!ruleSet) throw new Error(formatDiagnostics(folder, diagnostics));
  return ruleSet;
}
