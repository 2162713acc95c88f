import { expect, it } from "vitest";
import { chaptersOf } from "../../../admin/rulebook/chapters.ts";
import { compile } from "../../../server/compiler/index.ts";
import { formulaWords, gameNames } from "../../../server/engine/words/index.ts";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { SAMPLE } from "../../compiler/fixture.ts";

it.each([
  ["5 + floor(might / 2)", "5 + (Might ÷ 2, rounded down)"],
  ["10 - (might - 1) * 2", "10 − (Might − 1) × 2"],
  ["10 - (might - 1)", "10 − (Might − 1)"],
  ['if(weapon.kind == "blade", 2, 0)', "2 if Weapon’s Kind is Blade; otherwise 0"],
  [
    "might > 1 and might < 4 or not has(weapon)",
    "(Might is above 1 and Might is below 4) or Weapon is not given",
  ],
  ["count(tables.weapons, arm => arm.heavy)", "the number of Weapons where the arm’s Heavy"],
  ["weapon.impact ?? 1", "Weapon’s Impact (or else 1)"],
])("reads %s", (formula, words) => {
  const [game] = compile(SAMPLE).ruleSet?.games ?? [];
  expect(game && formulaWords(formula, { game, names: gameNames(game) })).toBe(words);
});

it("prints every shipped game with no id or formula left in it", async () => {
  const { games = [], platform = { roles: [], limits: [] } } =
    compile(await readRuleFolder("schema")).ruleSet ?? {};
  expect(games.length).toBeGreaterThan(0);
  const texts = games
    .flatMap((game) => chaptersOf(game, platform))
    .flatMap((chapter) => chapter.articles)
    .flatMap(({ intro, headings = [], rows }) => [
      ...intro,
      ...headings,
      ...rows.flatMap(({ cells }) => cells.flat()),
    ])
    .map(({ text }) => text);
  expect(texts.filter((text) => /[a-z]_[a-z]|undefined|=>|\?\?|[{}]|[a-z]\(/.test(text))).toEqual(
    [],
  );
});
