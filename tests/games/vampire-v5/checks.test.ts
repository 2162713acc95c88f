import { expect, test } from "vitest";
import { refusals } from "../play.ts";
import { check } from "./cast.ts";

test.each([
  [[5], [], 1, 0, "total_failure"],
  [[6, 1], [], 2, 1, "failure"],
  [[6], [1], 1, 1, "win"],
  [[6], [1], 2, 1, "bestial_failure"],
  [[2], [1], 1, 0, "bestial_failure"],
  [[10, 10], [9], 5, 5, "critical"],
  [[10, 10], [9], 6, 5, "failure"],
  [[10, 10], [10], 5, 5, "messy_critical"],
  [[10, 10, 10, 10], [], 8, 8, "critical"],
  [[], [10, 10], 4, 4, "messy_critical"],
])(
  "%j and Hunger dice %j at Difficulty %i: %i, %s",
  (regular, hungry, difficulty, successes, outcome) => {
    const faces = [...regular, ...hungry];
    const input = { pool: faces.length, hunger: hungry.length, difficulty };
    expect(check("test", input, faces)).toMatchObject({ successes, outcome });
  },
);

test("the Storyteller is told what may be offered", () => {
  const offers = (faces: number[]) => check("test", { pool: faces.length, difficulty: 2 }, faces);
  expect(offers([6, 1, 1, 1])).toMatchObject({ automatic_win: true, win_at_a_cost: true });
  expect(offers([1, 1, 1])).toMatchObject({ automatic_win: false, win_at_a_cost: false });
  expect(offers([6, 6, 1]).win_at_a_cost).toBe(false);
});

test("a pool is at least one die, and half rounds down", () => {
  expect(check("pool", { attribute: 1, impaired: true }).pool).toBe(1);
  expect(check("pool", { attribute: 4, skill: 2, specialty: true })).toMatchObject({
    pool: 7,
    half: 3,
  });
});

test.each([
  [0, 0, 3, "superficial", 2, 0, "standing"],
  [3, 0, 4, "superficial", 5, 0, "impaired"],
  [5, 0, 1, "superficial", 4, 1, "impaired"],
  [1, 0, 3, "aggravated", 1, 3, "standing"],
  [3, 1, 2, "aggravated", 2, 3, "impaired"],
  [1, 4, 1, "superficial", 0, 5, "out"],
  [0, 0, 40, "superficial", 0, 5, "out"],
])(
  "five boxes at %i/%i take %i %s",
  (light, deep, amount, type, superficial, aggravated, outcome) => {
    const input = { size: 5, superficial: light, aggravated: deep, amount, type };
    expect(check("damage", input)).toMatchObject({ superficial, aggravated, outcome });
  },
);

test.each([
  ["attribute", 20],
  ["skill", 12],
  ["specialty", 3],
  ["clan_discipline", 20],
  ["other_discipline", 28],
  ["caitiff_discipline", 24],
  ["ritual", 12],
  ["formula", 12],
  ["advantage", 3],
  ["blood_potency", 40],
])("%s costs %i at level 4", (purchase, cost) => {
  expect(check("price", { purchase, level: 4 }).cost).toBe(cost);
});

test("impossible Hunger and overfull tracks are refused", () => {
  expect(refusals(() => check("test", { pool: 1, hunger: 6, difficulty: 1 }, [5]))).toEqual([
    "hunger",
  ]);
  const overfull = { size: 2, superficial: 3, amount: 1, type: "aggravated" };
  expect(refusals(() => check("damage", overfull))).toEqual(["fits"]);
});
