import { expect, test } from "vitest";
import {
  adoptSheet,
  derivedVisibility,
  deriveValues,
  type Values,
} from "../../../server/engine/index.ts";
import { changed, refusals } from "../play.ts";
import { create, design, FIEND, fiend, game, HUMAN, human, stats } from "./cast.ts";

test.each([
  ["human", 25, undefined, 10, 6, 0, 0],
  ["fiend", 20, 35, 8, 4, 4, 17],
  ["devil", 10, 50, 6, 0, 8, 25],
  ["hybrid", 25, 45, 8, 4, 4, 22],
])("a new %s", (origin, wil, potency, dp, technique_points, devil_power_points, blood) => {
  expect(create({ ...HUMAN, origin, potency, stats: stats({ wil }) })).toMatchObject({
    sheet: { technique_points, devil_power_points, blood },
    balances: { dp, strife: 0 },
  });
});

test.each([
  ["fiend", 20, 35, 40],
  ["devil", 10, 30, 50],
  ["hybrid", 25, 40, 45],
])("a %s picks Potency in its range", (origin, wil, low, high) => {
  const broken = [low - 1, low, high, high + 1].map((potency) =>
    refusals(() => create({ ...HUMAN, origin, potency, stats: stats({ wil }) })),
  );
  expect(broken).toEqual([["starting_potency"], [], [], ["starting_potency"]]);
});

test.each<[Values, string[]]>([
  [{ stats: stats({ str: 24 }) }, ["stat_points"]],
  [{ stats: stats({ str: 26 }) }, ["stat_points"]],
  [{ stats: stats({ str: 39, agi: 10, tec: 26 }) }, []],
  [{ stats: stats({ str: 39, agi: 9, tec: 27 }) }, ["lowest_stat"]],
  [{ stats: stats({ str: 40, agi: 10 }) }, ["stat_ceiling"]],
  [{ skills: { nerve: "specialist", stealth: "trained", medicine: "trained" } }, []],
  [{ skills: { nerve: "specialist", stealth: "specialist" } }, ["skill_dp"]],
  [{ skills: { nerve: "expert" } }, ["skill_dp", "skill_tier"]],
  [{ potency: 30 }, ["potency_allowed"]],
  [{ ...FIEND, potency: undefined }, ["potency_needed"]],
  [{ weapons: ["knife", "pistol", "unarmed"], armor: "light_armor" }, []],
  [{ weapons: ["knife", "pistol", "axe"] }, ["weapon_count"]],
  ...["heavy_weapon", "rifle", "shotgun", "sniper_rifle"].map((weapon): [Values, string[]] => [
    { weapons: [weapon] },
    ["restricted_weapons"],
  ]),
  [{ armor: "tactical_armor" }, ["restricted_armor"]],
  [{ armor: "heavy_armor" }, ["restricted_armor"]],
])("%j breaks %j", (changes, rules) => {
  expect(refusals(() => create({ ...HUMAN, ...changes }))).toEqual(rules);
});

test("Specialist from nothing costs both steps, and the rest is kept", () => {
  expect(create({ ...HUMAN, skills: { nerve: "specialist" } }).balances.dp).toBe(4);
});

test("halves round down", () => {
  expect(deriveValues(game, fiend)).toMatchObject({
    wound_capacity: 17,
    max_stamina: 35,
    max_blood: 19,
  });
});

test("a load that equals capacity incapacitates", () => {
  const health = (...severities: string[]) =>
    deriveValues(game, changed(human, { injuries: severities.map((severity) => ({ severity })) }))
      .health;
  expect(health("critical", "critical", "moderate")).toBe("Injured");
  expect(health("critical", "critical", "moderate", "minor")).toBe("Incapacitated");
});

test("others get a word for Blood, and nothing about Strife", () => {
  const levels = [0, 1, 9, 10].map(
    (blood) => deriveValues(game, changed(fiend, { blood })).blood_level,
  );
  expect(levels).toEqual(["drained", "thirsty", "thirsty", "fed"]);
  expect(derivedVisibility(game, "blood_level")).toBe("public");
  expect(derivedVisibility(game, "breakthrough_progress")).toBe("owner_and_staff");
});

const knows = (kind: string, more: Values) => ({
  abilities: [design({ kind, points: 5, ...more })],
});
const veteran = (sheet: Values, strife = 0) =>
  adoptSheet(game, { sheet: { ...HUMAN, ...sheet }, balances: { dp: 0, strife } }, () => "sample");

test.each<[Values, number, string[]]>([
  [
    {
      breakthrough: "i",
      stats: stats({ str: 49 }),
      skills: { nerve: "expert" },
      armor: "heavy_armor",
    },
    5,
    [],
  ],
  [{ breakthrough: "i" }, 4, ["strife_threshold"]],
  [{ breakthrough: "i", stats: stats({ str: 50 }) }, 50, ["stat_ceiling"]],
  [{ breakthrough: "i", skills: { nerve: "master" } }, 50, ["skill_tier"]],
  [{ armor: "light_armor", armor_owned: [] }, 0, ["armor_owned"]],
  [knows("technique", { points: 11 }), 0, ["ability_budget"]],
  [knows("technique", { rank: "b" }), 0, ["technique_rank"]],
  [knows("technique", { blood: 1 }), 0, ["blood_cost"]],
  [{ ...FIEND, ...knows("devil_power", { rank: "b" }) }, 0, ["devil_power_rank"]],
  [{ ...FIEND, ...knows("contract", { potency: 30 }) }, 0, ["contract_holder"]],
  [knows("contract", { potency: 40 }), 0, ["contract_potency"]],
])("a veteran with %j and %i Strife breaks %j", (sheet, strife, rules) => {
  expect(refusals(() => veteran(sheet, strife))).toEqual(rules);
});

test("a veteran's abilities have used up origin points", () => {
  expect(veteran(knows("technique", {})).sheet.technique_points).toBe(1);
});
