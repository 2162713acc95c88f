import { existsSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { blankGame } from "../../server/compiler/blank-game.ts";
import { generate } from "../../server/compiler/generate/index.ts";
import { explainBadId, isId } from "../../server/compiler/ids.ts";
import type { RuleFile } from "../../server/compiler/index.ts";
import {
  readRuleFolder,
  SHIPPED_RULES,
  STARTER_RULES,
  writeFiles,
} from "../../server/rule-folder.ts";
import { compileOrRefuse, onlyGames } from "../load-rules.ts";

/** Rules are often kept in git, and the database and its copies must never go with them. */
const IGNORED = "\n# Rulewarden\ndata/\nbackups/\n*.db\nnode_modules/\n";

export const command = new Command("init")
  .description("make a community folder with its own copy of the rules")
  .argument("[dir]", "the folder to make", ".")
  .option("--game <id>", "copy only this game, or the starter d20; separate several with commas")
  .option("--blank <id>", "start a game of your own, in place of the shipped ones or beside --game")
  .action(run);

function ownGame(id: string, copied: string[] = []): RuleFile[] {
  if (copied.includes(id)) command.error(`"${id}" cannot be both copied and blank.`);
  if (!isId(id)) {
    const { message, suggestion } = explainBadId(id);
    command.error(suggestion ? `${message} Did you mean "${suggestion}"?` : message);
  }
  return blankGame(id);
}

async function run(dir: string, { game, blank }: { game?: string; blank?: string }): Promise<void> {
  const [rules, generated] = [join(dir, "schema"), join(dir, "generated")];
  const taken = [rules, generated].find((path) => existsSync(path));
  if (taken) throw new Error(`${taken} already exists, and was left alone. Choose another folder.`);

  const shipped = await readRuleFolder(SHIPPED_RULES);
  const wanted = game?.trim().split(/\s*,\s*/) ?? (blank === undefined ? undefined : []);
  const copied = wanted
    ? onlyGames(command, [...shipped, ...(await readRuleFolder(STARTER_RULES))], wanted)
    : shipped;
  const files = [...copied, ...(blank === undefined ? [] : ownGame(blank, wanted))];
  const output = await generate(compileOrRefuse(SHIPPED_RULES, files));
  await writeFiles(rules, files);
  await writeFiles(generated, output);
  await appendFile(join(dir, ".gitignore"), IGNORED);
  console.log(`Your rules are in ${rules}. Run "npx rulewarden serve" in the folder above them.`);
}
