import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { generate } from "../../server/compiler/generate/index.ts";
import { readRuleFolder, writeFiles } from "../../server/rule-folder.ts";
import { compileOrRefuse, onlyGames } from "../load-rules.ts";

/** Built, this file is one folder deeper, under dist/. */
const PACKAGE = new URL(import.meta.url.endsWith(".ts") ? "../../" : "../../../", import.meta.url);
const SHIPPED_RULES = fileURLToPath(new URL("schema", PACKAGE));

export const command = new Command("init")
  .description("make a community folder with its own copy of the rules")
  .argument("[dir]", "the folder to make", ".")
  .option("--game <id>", "copy only this game; separate several with commas")
  .action(run);

async function run(dir: string, { game }: { game?: string }): Promise<void> {
  const [rules, generated, gitignore] = [
    join(dir, "schema"),
    join(dir, "generated"),
    join(dir, ".gitignore"),
  ];
  const taken = [rules, generated].find((path) => existsSync(path));
  if (taken) throw new Error(`${taken} already exists, and was left alone. Choose another folder.`);

  const shipped = await readRuleFolder(SHIPPED_RULES);
  const files =
    game === undefined ? shipped : onlyGames(command, shipped, game.trim().split(/\s*,\s*/));
  const output = await generate(compileOrRefuse(SHIPPED_RULES, files));
  await writeFiles(rules, files);
  await writeFiles(generated, output);
  if (!existsSync(gitignore)) await writeFiles(dir, [{ path: ".gitignore", text: "data/\n" }]);
  console.log(`Your rules are in ${rules}. Run "rulewarden serve" in the folder above them.`);
}
