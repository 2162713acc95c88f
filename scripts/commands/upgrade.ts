import { Command } from "commander";
import { convertFiles } from "../../server/compiler/index.ts";
import { readRuleFolder, replaceRuleFiles } from "../../server/rule-folder.ts";
import { compileOrRefuse } from "../load-rules.ts";
import type { SharedOptions } from "../program.ts";

export const command = new Command("upgrade")
  .description("rewrite the rules folder in this release's format, keeping your edits and comments")
  .action(upgrade);

async function upgrade(): Promise<void> {
  const { rules } = command.optsWithGlobals<SharedOptions>();
  const present = await readRuleFolder(rules);
  const converted = convertFiles(present);
  // The files are written first, so that each problem is at a line that can be opened.
  await replaceRuleFiles(rules, present, converted);
  const changed = converted.filter((file) => !present.includes(file)).map(({ path }) => path);
  const removed = present.filter(({ path }) => !converted.some((file) => file.path === path));
  for (const path of changed) console.log(`Wrote ${path}`);
  for (const { path } of removed) console.log(`Removed ${path}`);
  compileOrRefuse(rules, await readRuleFolder(rules));
  console.log(
    changed.length > 0 ? 'Now run "npx rulewarden generate".' : `${rules} needs no upgrade.`,
  );
}
