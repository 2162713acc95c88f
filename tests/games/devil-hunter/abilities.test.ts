import { describe, expect, test } from "vitest";
import {
  type CharacterState,
  inspectOperation,
  revertEdits,
  type Values,
} from "../../../server/engine/index.ts";
import { changed, idOf, records, refusals, TODAY } from "../play.ts";
import { apply, check, design, fiend, game, human } from "./cast.ts";

describe("the budget", () => {
  const price = (parts: Values) =>
    check("ability_budget", {
      kind: "technique",
      rank: "c",
      action: "major",
      range: "engaged",
      ...parts,
    });

  test.each([
    ["d", [6, 8, 7]],
    ["c", [10, 13, 12]],
    ["b", [15, 20, 18]],
    ["a", [22, 30, 27]],
    ["s", [32, 44, 40]],
  ])("rank %s allows %j", (rank, budgets) => {
    const kinds = ["technique", "devil_power", "contract"];
    expect(kinds.map((kind) => price({ kind, rank }).budget)).toEqual(budgets);
  });

  test.each<[Values, number]>([
    [{}, 1],
    [{ action: "minor" }, 3],
    [{ action: "reaction" }, 4],
    [{ range: "close", impact: 1 }, 2],
    [{ range: "medium" }, 2],
    [{ range: "long" }, 4],
    [{ range: "extreme" }, 7],
    [{ accuracy: 3 }, 6],
    [{ custom_points: 4 }, 4],
    [{ conditions: ["staggered", "prone", "disarmed"] }, 7],
    [{ conditions: ["frightened", "bleeding", "burning"] }, 10],
    [{ conditions: ["restrained", "stunned"] }, 15],
    [{ impact: 8, stamina: 1 }, 8],
    [{ impact: 8, stamina: 3 }, 7],
    [{ impact: 8, stamina: 2, blood: 1 }, 6],
    [{ impact: 8, blood: 9 }, 6],
    [{ impact: 1, blood: 2 }, 1],
  ])("%j costs %i", (parts, points) => {
    expect(price(parts).points).toBe(points);
  });
});

describe("applying", () => {
  const contract = (more: Values) => design({ potency: 30, price: "A year of sleep", ...more });

  test.each<[string, CharacterState, Values, string[]]>([
    ["technique", human, design({ impact: 10 }), []],
    ["technique", human, design({ impact: 11 }), ["budget"]],
    ["technique", human, design({ rank: "b" }), ["breakthrough"]],
    ["technique", changed(human, { breakthrough: "i" }, { strife: 5 }), design({ rank: "b" }), []],
    ["technique", human, design({ blood: 1 }), ["blood"]],
    ["technique", human, design({ conditions: ["dying"] }), ["conditions"]],
    ["technique", human, design({ custom_points: 2 }), ["custom_effect"]],
    ["technique", changed(human, {}, { dp: 3 }), design({ impact: 10 }), ["balance"]],
    ["devil_power", human, design({ rank: "d" }), ["nature"]],
    ["devil_power", fiend, design({ rank: "b" }), ["potency"]],
    ["devil_power", changed(fiend, { potency: 40 }), design({ rank: "b", blood: 1 }), []],
    ["contract", fiend, contract({}), ["holder"]],
    ["contract", human, contract({ potency: 29 }), ["potency"]],
    ["contract", human, contract({ potency: 39 }), []],
    ["contract", human, contract({ potency: 40 }), ["potency"]],
  ])("case %#, a %s", (kind, state, input, rules) => {
    expect(refusals(() => apply(state, kind, input))).toEqual(rules);
  });

  test("points of the right kind pay first, then DP", () => {
    expect(apply(fiend, "devil_power", design({ impact: 7 }))).toMatchObject({
      sheet: { devil_power_points: 0, technique_points: 4 },
      balances: { dp: 5 },
    });
    expect(apply(fiend, "technique", design({ impact: 3 }))).toMatchObject({
      sheet: { devil_power_points: 4, technique_points: 1 },
      balances: { dp: 8 },
    });
  });

  test("a Contract records its price and costs nothing else", () => {
    expect(apply(human, "contract", contract({ impact: 12 }))).toMatchObject({
      sheet: {
        technique_points: 6,
        abilities: [{ kind: "contract", potency: 30, price: "A year of sleep" }],
      },
      balances: { dp: 10 },
    });
  });

  test("the form is priced before it has a name", () => {
    const input = design({ name: undefined, impact: 8 });
    const request = {
      ...human,
      kind: "applications",
      id: "technique",
      input,
      today: TODAY,
    } as const;
    expect(inspectOperation(game, request)).toMatchObject({
      budgets: [{ spent: 8, limit: 10 }],
      cost: { dp: 2 },
    });
  });
});

describe("revising", () => {
  const learned = apply(human, "technique", design({ impact: 8 }));
  const revises = idOf(learned, "abilities");
  const revise = (state: CharacterState, impact: number) =>
    apply(state, "technique", design({ revises, impact }));

  test.each([
    [10, 6, 0],
    [8, 8, 0],
    [7, 9, 0],
    [6, 10, 0],
    [2, 10, 4],
  ])("from 8 points to %i leaves %i DP and %i Technique points", (points, dp, technique_points) => {
    const revised = revise(learned, points);
    expect(revised).toMatchObject({ balances: { dp }, sheet: { technique_points } });
    expect(records(revised, "abilities")).toMatchObject([{ id: revises, points }]);
  });

  test("no run of revisions gains or loses anything", () => {
    const wandered = [10, 1, 7, 3, 9, 8].reduce<CharacterState>(revise, learned);
    expect([wandered.sheet, wandered.balances]).toEqual([learned.sheet, learned.balances]);
  });

  test("an imported ability refunds nothing that was never paid", () => {
    const abilities = [{ ...records(learned, "abilities")[0], origin_points: 0, dp_paid: 0 }];
    expect(revise(changed(learned, { abilities }), 1)).toMatchObject({
      balances: { dp: 8 },
      sheet: { technique_points: 0 },
    });
  });

  test("an ability keeps its kind", () => {
    const input = design({ revises, potency: 30, price: "A tooth" });
    expect(refusals(() => apply(learned, "contract", input))).toEqual(["same_kind"]);
  });

  test("the first approval cannot be undone under a revision", () => {
    expect(revertEdits(revise(learned, 9).sheet, learned.edits).conflicts).toHaveLength(1);
  });
});
