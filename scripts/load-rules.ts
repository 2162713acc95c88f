import type { Command } from "commander";
import { compile, type RuleFile } from "../server/compiler/index.ts";
import { listOf, quote } from "../server/compiler/wording.ts";
import type { RuleSet } from "../server/engine/rules/rule-set.ts";
import { formatDiagnostics } from "../server/rule-folder.ts";

/** For commands that need working rules: broken ones are a refusal that lists the problems. */
export function compileOrRefuse(folder: string, files: RuleFile[]): RuleSet {
  const { ruleSet, diagnostics } = compile(files);
  if (!ruleSet) throw new Error(formatDiagnostics(folder, diagnostics));
  return ruleSet;
}

function gameOf({ path }: RuleFile): string | undefined {
  return /^games\/([^/]+)\//.exec(path)?.[1];
}

export function gameIdsIn(files: RuleFile[]): string[] {
  return [...new Set(files.flatMap((file) => gameOf(file) ?? []))];
}

/** The platform's files and those of these games. An unknown game is wrong usage. */
export function onlyGames(command: Command, files: RuleFile[], wanted: string[]): RuleFile[] {
  const games = gameIdsIn(files);
  const unknown = wanted.find((id) => !games.includes(id));
  if (unknown !== undefined)
    command.error(`There is no game ${quote(unknown)}. Choose ${listOf(games)}.`);
  return files.filter((file) => [undefined, ...wanted].includes(gameOf(file)));
}
