import { describe, expect, test } from "vitest";
import type { Values } from "../../../server/engine/index.ts";
import { changed, refusals } from "../play.ts";
import { brujah, move } from "./cast.ts";

const having = (sheet: Values) => changed(brujah, sheet);
const sixes = (count: number) => Array<number>(count).fill(6);

describe("a test from the sheet", () => {
  const punch = { attribute: "strength", skill: "brawl" };
  const charm = { attribute: "charisma", skill: "insight" };
  const battered = { health: { superficial: 5 } };
  const shaken = { willpower: { superficial: 4, aggravated: 1 } };
  const specialist = { specialties: [{ id: "holds", skill: "brawl", name: "Holds" }] };

  test.each<[Values, Values, number]>([
    [{}, punch, 8],
    [{}, { attribute: "wits", skill: "science" }, 2],
    [{}, { attribute: "strength", discipline: "potence" }, 6],
    [{}, { attribute: "resolve", second_attribute: "composure" }, 5],
    [specialist, { ...punch, specialty: "holds" }, 9],
    [battered, punch, 6],
    [battered, charm, 5],
    [shaken, punch, 8],
    [shaken, charm, 3],
    [shaken, { attribute: "wits" }, 1],
  ])("with %j, %j rolls %i dice", (sheet, input, pool) => {
    const { checks } = move(having(sheet), "test", { ...input, difficulty: 1 }, sixes(pool));
    expect(checks.at(-1)?.input).toMatchObject({ pool, hunger: 1 });
  });

  test("Willpower buys back the dice that Health took", () => {
    const input = { ...punch, difficulty: 1, push_through: true };
    expect(move(having(battered), "test", input, sixes(8)).sheet.willpower).toMatchObject({
      superficial: 1,
    });
  });

  test.each<[Values, Values, string]>([
    [{}, { ...punch, discipline: "potence" }, "one_partner"],
    [specialist, { ...charm, specialty: "holds" }, "specialty"],
    [battered, { ...charm, push_through: true }, "penalty"],
    [{ health: { aggravated: 5 } }, punch, "awake"],
  ])("with %j, %j breaks %s", (sheet, input, rule) => {
    expect(refusals(() => move(having(sheet), "test", { ...input, difficulty: 1 }))).toEqual([
      rule,
    ]);
  });
});

describe("the Blood", () => {
  test.each([
    [1, 6, 1, false],
    [1, 5, 2, false],
    [4, 6, 4, false],
    [4, 5, 5, true],
    [5, 1, 5, true],
    [5, 10, 5, true],
  ])("a Rouse at Hunger %i showing %i leaves %i", (before, face, hunger, frenzy_due) => {
    expect(move(having({ hunger: before }), "rouse", {}, [face]).sheet).toMatchObject({
      hunger,
      frenzy_due,
    });
  });

  test("a frenzy test has no Hunger dice", () => {
    const starving = having({ hunger: 5, frenzy_due: true, willpower: { superficial: 2 } });
    const { checks, sheet, summary } = move(starving, "frenzy", {}, [1, 1, 1, 1, 1]);
    expect(checks[0]?.input).toEqual({ pool: 3 + 2, hunger: 0, difficulty: 4 });
    expect([summary, sheet.frenzy_due]).toEqual(["Frenzy test: Total failure", false]);
  });

  test("mending follows Blood Potency, even when the Rouse fails", () => {
    for (const [blood_potency, healed] of [1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5].entries()) {
      const { sheet } = move(
        having({ blood_potency, health: { superficial: 5 } }),
        "mend",
        {},
        [1],
      );
      expect(sheet).toMatchObject({ hunger: 2, health: { superficial: 5 - healed } });
    }
  });

  test("three Rouses heal one Aggravated box", () => {
    const { sheet } = move(having({ health: { aggravated: 2 } }), "mend_aggravated", {}, [1, 6, 5]);
    expect(sheet).toMatchObject({ hunger: 3, health: { aggravated: 1 } });
  });

  test("feeding stops at 0, and mortals have no Blood", () => {
    expect(move(brujah, "feed", { amount: 3 }).sheet.hunger).toBe(0);
    expect(refusals(() => move(having({ clan: "mortal", hunger: 0 }), "rouse"))).toEqual([
      "vampire",
    ]);
  });
});

describe("tracks", () => {
  test.each([
    ["brujah", "blade_or_gun", { health: { superficial: 2 } }],
    ["mortal", "blade_or_gun", { health: { aggravated: 3 } }],
    ["mortal", "blunt", { health: { superficial: 2 } }],
    ["brujah", "fire", { health: { aggravated: 3 } }],
    ["brujah", "social", { willpower: { superficial: 2 } }],
  ])("a %s takes 3 from %s", (clan, source, marked) => {
    expect(
      move(having({ clan, hunger: 0 }), "take_damage", { source, amount: 3 }).sheet,
    ).toMatchObject(marked);
  });

  test("spent Willpower converts a box on a full track, until none is left", () => {
    const spend = (willpower: Values) =>
      move(having({ willpower }), "spend_willpower", { use: "frenzy" });
    expect(spend({ superficial: 5 }).sheet.willpower).toEqual({ superficial: 4, aggravated: 1 });
    expect(refusals(() => spend({ aggravated: 5 }))).toEqual(["willpower"]);
  });

  test("Willpower comes back", () => {
    const worn = having({ willpower: { superficial: 4, aggravated: 1 } });
    expect(move(worn, "start_session").sheet.willpower).toEqual({ superficial: 1, aggravated: 1 });
    expect(move(worn, "reward_willpower", { reward: "desire" }).sheet.willpower).toEqual({
      superficial: 3,
      aggravated: 1,
    });
    expect(move(worn, "reward_willpower", { reward: "touchstone" }).sheet.willpower).toEqual({
      superficial: 4,
      aggravated: 0,
    });
  });
});
