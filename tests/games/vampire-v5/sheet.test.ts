import { describe, expect, test } from "vitest";
import { deriveValues, suggestedPayout, type Values } from "../../../server/engine/index.ts";
import { changed, idOf, refusals } from "../play.ts";
import { BRUJAH, brujah, buy, correct, create, game } from "./cast.ts";

/** So many skills at 3 dots, at 2 and at 1. */
function spread(...counts: number[]): Values {
  const dots = counts.flatMap((count, step) => Array<number>(count).fill(3 - step));
  return Object.fromEntries(dots.map((level, index) => [game.rows.skills?.[index]?.id, level]));
}

describe("creation", () => {
  test.each<[Values, string[]]>([
    [{ attributes: { ...BRUJAH.attributes, manipulation: 2 } }, ["attribute_spread"]],
    [{ skills: spread(1, 8, 10) }, []],
    [{ skills: spread(3, 5, 7) }, []],
    [{ skills: spread(3, 5, 8) }, ["skill_spread"]],
    [{ skills: { ...BRUJAH.skills, science: 0 } }, []],
    [{ disciplines: { potence: 3 } }, ["discipline_dots"]],
    [{ disciplines: { potence: 2, auspex: 1 } }, ["clan_disciplines"]],
    [{ clan: "caitiff", disciplines: { oblivion: 2, auspex: 1 } }, []],
    [{ clan: "caitiff", disciplines: { oblivion: 2, thin_blood_alchemy: 1 } }, ["clan_only"]],
    [{ clan: "mortal", disciplines: {} }, ["vampire"]],
    [{ advantages: [{ name: "Allies", dots: 5 }] }, ["advantages"]],
    [{ flaws: [] }, ["flaws"]],
  ])("%j breaks %j", (changes, rules) => {
    expect(refusals(() => create({ ...BRUJAH, ...changes }))).toEqual(rules);
  });

  test("starting values", () => {
    expect(brujah.sheet).toMatchObject({ humanity: 7, hunger: 1, blood_potency: 1 });
    expect(deriveValues(game, brujah)).toMatchObject({ health: 5, willpower: 5 });
    expect(create({ ...BRUJAH, clan: "thin_blood", disciplines: {} }).sheet.blood_potency).toBe(0);
    expect(suggestedPayout(game)).toEqual({ xp: 1 });
  });
});

describe("experience", () => {
  const rich = changed(brujah, {}, { xp: 100 });
  const sorcerer = { clan: "tremere", disciplines: { blood_sorcery: 2 } };
  const alchemist = { clan: "thin_blood", disciplines: { thin_blood_alchemy: 1 } };

  test.each<[string, Values, Values, number, Values]>([
    ["attribute", {}, { target: "strength" }, 25, { attributes: { strength: 5 } }],
    ["skill", {}, { target: "science" }, 3, { skills: { science: 1 } }],
    ["specialty", {}, { target: "brawl", name: "Holds" }, 3, { specialties: [{ name: "Holds" }] }],
    ["discipline", {}, { target: "potence" }, 15, { disciplines: { potence: 3 } }],
    ["discipline", {}, { target: "auspex" }, 7, { disciplines: { auspex: 1 } }],
    ["discipline", { clan: "caitiff" }, { target: "potence" }, 18, { disciplines: { potence: 3 } }],
    ["ritual", sorcerer, { name: "Ward", level: 2 }, 6, { rituals: [{ level: 2 }] }],
    ["formula", alchemist, { name: "Fog", level: 1 }, 3, { formulas: [{ level: 1 }] }],
    [
      "advantage",
      {},
      { target: idOf(brujah, "advantages", 1) },
      3,
      { advantages: [{}, { dots: 3 }] },
    ],
    ["new_advantage", {}, { name: "Herd" }, 3, { advantages: [{}, {}, { dots: 1 }] }],
    ["blood_potency", {}, {}, 20, { blood_potency: 2 }],
  ])("case %#, buying %s", (id, before, input, xp, sheet) => {
    expect(buy(changed(rich, before), id, input)).toMatchObject({ cost: { xp }, sheet });
  });

  test.each<[string, Values, Values, string]>([
    ["skill", { skills: { brawl: 5 } }, { target: "brawl" }, "room"],
    ["advantage", {}, { target: idOf(brujah, "advantages") }, "room"],
    ["blood_potency", { blood_potency: 10 }, {}, "room"],
    ["specialty", {}, { target: "science", name: "Optics" }, "skill"],
    ["ritual", sorcerer, { name: "Ward", level: 3 }, "discipline"],
    ["formula", {}, { name: "Fog", level: 1 }, "discipline"],
    ["discipline", {}, { target: "thin_blood_alchemy" }, "clan_only"],
  ])("case %#, refusing %s", (id, before, input, rule) => {
    const state = changed(rich, before, { xp: 200 });
    expect(refusals(() => buy(state, id, input))).toEqual([rule]);
  });

  test("only Disciplines and Blood Potency wait for review", () => {
    expect(game.purchases.filter(({ review }) => review).map(({ id }) => id)).toEqual([
      "discipline",
      "blood_potency",
    ]);
  });
});

test.each<[Values, string, Values, string]>([
  [
    { health: { superficial: 5 } },
    "correct_attribute",
    { attribute: "stamina", value: 1 },
    "health_fits",
  ],
  [
    { willpower: { aggravated: 5 } },
    "correct_attribute",
    { attribute: "resolve", value: 2 },
    "willpower_fits",
  ],
  [
    { specialties: [{ id: "a", skill: "brawl", name: "Holds" }] },
    "correct_skill",
    { skill: "brawl", value: 0 },
    "specialty_skill",
  ],
  [
    { disciplines: { blood_sorcery: 1 }, rituals: [{ id: "a", name: "Ward", level: 1 }] },
    "correct_discipline",
    { discipline: "blood_sorcery", value: 0 },
    "ritual_level",
  ],
  [{}, "correct_damage", { track: "health", superficial: 3, aggravated: 3 }, "fits"],
  [{}, "correct_hunger", { value: 6 }, "highest"],
])("with %j, %s %j breaks %s", (before, id, input, rule) => {
  expect(refusals(() => correct(changed(brujah, before), id, input))).toEqual([rule]);
});
