import { expect, test } from "vitest";
import {
  exactOdds,
  flatResult,
  type Game,
  givenDice,
  runCheck,
  type Values,
} from "../../server/engine/index.ts";
import { openDelvers } from "./delvers.ts";

const { game, gameWith } = await openDelvers();

function rolled(check: string, input: Values, faces: number[], rules = game): Values {
  const dice = givenDice(faces);
  const result = flatResult(runCheck(rules, check, input, dice));
  dice.finish();
  return result;
}

/** The chances that come of playing the check with every sequence of faces. */
function played(rules: Game, check: string, input: Values): Record<string, number> {
  const chances: Record<string, number> = {};
  function playOn(faces: number[], chance: number): void {
    const left = [...faces];
    let wanted = 0;
    function roll(sides: number): number {
      if (left.length === 0) wanted ||= sides;
      return left.shift() ?? 1;
    }
    const { outcome, total } = flatResult(runCheck(rules, check, input, { roll }));
    for (let face = 1; face <= wanted; face++) playOn([...faces, face], chance / wanted);
    const key = String(outcome ?? total);
    if (wanted === 0) chances[key] = (chances[key] ?? 0) + chance;
  }
  playOn([], 1);
  return chances;
}

const lowest = gameWith(["checks", "keep_highest: 3", "keep_lowest: 2"]);

test("the highest or the lowest dice are kept", () => {
  expect(rolled("score", {}, [2, 6, 1, 5]).total).toBe(13);
  expect(rolled("score", {}, [2, 6, 1, 5], lowest).total).toBe(3);
});

test("written dice add their bonus once, however many times they are rolled", () => {
  expect(rolled("damage", { amount: "2d6+3", doubled: true }, [1, 2, 3, 4]).total).toBe(13);
  expect(rolled("damage", { amount: "d4-1" }, [1]).total).toBe(0);
});

test("a die explodes, up to ten times", () => {
  expect(rolled("loot", { depth: 2 }, [6, 6, 2]).total).toBe(14);
  expect(rolled("loot", { depth: 1 }, Array(11).fill(4)).total).toBe(44);
});

test.each<[Game, string, Values]>([
  [game, "score", {}],
  [lowest, "score", {}],
  [game, "test", { bonus: 2, against: 15, edge: true }],
  [game, "damage", { amount: "2d4+3", doubled: true }],
  [game, "loot", { depth: 1 }],
  [game, "lore", { skill: 45, books: 0 }],
  [game, "lore", { skill: 45, books: 2 }],
  [game, "lore", { skill: 45, books: -1 }],
])("odds are those of every roll played out (%#)", (rules, check, input) => {
  const counted = exactOdds(rules, check, input).filter(({ chance }) => chance > 0);
  const expected = Object.entries(played(rules, check, input));
  expect(Object.fromEntries(counted.map(({ id, chance }) => [id, chance]))).toEqual(
    Object.fromEntries(expected.map(([id, chance]) => [id, expect.closeTo(chance, 10)])),
  );
});

test("a bonus die helps, and a penalty die hinders", () => {
  const known = (books: number) => exactOdds(game, "lore", { skill: 50, books })[0]?.chance;
  expect([known(-1), known(0), known(1)]).toEqual(
    [0.25, 0.5, 0.75].map((each) => expect.closeTo(each, 10)),
  );
});
