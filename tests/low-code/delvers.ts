import { randomUUID } from "node:crypto";
import { compile, formatDiagnostic } from "../../server/compiler/index.ts";
import { adoptSheet, type Game, type Values } from "../../server/engine/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { rulesWithOnly } from "./community.ts";

/** The manual's example game. */
export const DELVERS = "docs/examples/delvers";

export const DELVER = {
  name: "Sample delver",
  scores: { might: 14, grace: 10, wits: 9 },
  weapon: "maul",
  spells: [{ name: "Fire" }, { name: "More fire" }],
};

export type Edit = [file: string, from: string | RegExp, to: string];

/** Call it at the top of a file. */
export async function openDelvers() {
  const files = await readRuleFolder(await rulesWithOnly(DELVERS));

  function compileWith(edits: Edit[]) {
    const edited = files.map(({ path, text }) => {
      const own = edits.filter(([name]) => path.endsWith(`/${name}.yaml`));
      return { path, text: own.reduce((so, [, from, to]) => so.replace(from, to), text) };
    });
    const { ruleSet, diagnostics } = compile(edited);
    const problems = diagnostics.map((each) =>
      formatDiagnostic(each).replace("games/delvers/", ""),
    );
    return { game: ruleSet?.games[0], problems };
  }
  function gameWith(...edits: Edit[]): Game {
    const { game, problems } = compileWith(edits);
    if (!game) throw new Error(problems.join("\n"));
    return game;
  }
  const game = gameWith();
  return {
    game,
    gameWith,
    problemsWith: (...edits: Edit[]) => compileWith(edits).problems,
    delver: (changes: Values = {}) =>
      adoptSheet(game, { sheet: { ...DELVER, ...changes }, balances: {} }, randomUUID),
  };
}
