import { expect, test } from "vitest";
import { compile } from "../../server/compiler/index.ts";
import { foreseeableChecks } from "../../server/engine/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { RULES_FOLDER } from "../support/app.ts";

const files = (await readRuleFolder(RULES_FOLDER)).filter(({ path }) =>
  /^(platform|games\/devil_hunter)\//.test(path),
);

function gameWith(modifier: string) {
  const edits: Record<string, (text: string) => string> = {
    sheet: (text) => `${text}  curse: { type: number, default: 0, visibility: staff_only }\n`,
    derived: (text) => `${text}  omen: { label: Omen, value: curse * 2, visibility: public }\n`,
    moves: (text) => text.replace("modifier: input.modifier", `modifier: ${modifier}`),
  };
  const { ruleSet, diagnostics } = compile(
    files.map(({ path, text }) => {
      const edit = edits[/(\w+)\.yaml$/.exec(path)?.[1] ?? ""];
      return { path, text: edit?.(text) ?? text };
    }),
  );
  const [game] = ruleSet?.games ?? [];
  if (!game) throw new Error(diagnostics[0]?.message);
  return game;
}

test.each([
  ["blood + balances.dp", ["roll"]],
  ["-curse", []],
  // The browser would work it out afresh, without the curse.
  ["derived.omen", []],
  // Staff can hide any one ability from its owner.
  ["count(abilities)", []],
])("a roll modified by %s gives its owner the odds of %j", (modifier, expected) => {
  const game = gameWith(modifier);
  expect(foreseeableChecks(game, "skill_check", "owner_and_staff")).toEqual(expected);
  expect(foreseeableChecks(game, "skill_check", "staff_only")).toEqual(["roll"]);
});
