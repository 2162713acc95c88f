import { join } from "node:path";
import { Command } from "commander";
import { generate } from "../../server/compiler/generate/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { compareFolder, updateFolder } from "../generated-folder.ts";
import { compileOrRefuse } from "../load-rules.ts";
import type { SharedOptions } from "../program.ts";

export const command = new Command("generate")
  .description("write the rules as typed constants, types and JSON Schemas")
  .option("--out <dir>", "where to write them", "generated")
  .option("--check", "write nothing, and fail if the files are stale")
  .action(run);

async function run(): Promise<void> {
  const { rules, out, check } = command.optsWithGlobals<
    SharedOptions & { out: string; check?: true }
  >();
  const files = await generate(compileOrRefuse(rules, await readRuleFolder(rules)));
  const differences = await compareFolder(out, files);
  const { outdated, leftOver } = differences;
  const stale = [...outdated.map((file) => file.path), ...leftOver];

  if (stale.length === 0) {
    console.log(`${out} is up to date.`);
  } else if (check) {
    console.log(stale.map((path) => join(out, path)).join("\n"));
    throw new Error(`${out} is stale. Run "npx rulewarden generate".`);
  } else {
    await updateFolder(out, differences);
    console.log(`${out}: ${outdated.length} written, ${leftOver.length} removed.`);
  }
}
