import { describe, expect, test } from "vitest";
import { givenDice, runCheck, type Values } from "../../../server/engine/index.ts";
import { refusals } from "../play.ts";
import { check, game, stats } from "./cast.ts";

interface Setup extends Values {
  attacker?: Values;
  defender?: Values;
}

/** Two average people. Unarmed and with a 5, accuracy and defense are both 30. */
function attack({ attacker, defender, ...rest }: Setup = {}, faces = [5]): Values {
  const input = {
    attacker: { stats: stats(), ...attacker },
    defender: { stats: stats(), ...defender },
    ...(rest.ability ? {} : { weapon: "unarmed" }),
    ...rest,
  };
  return check("attack", input, faces);
}

const ability = (kind: string, more: Values = {}) => ({
  kind,
  skill: "devil_lore",
  range: "engaged",
  ...more,
});

describe("bands", () => {
  test.each([
    [-1, "miss", 0],
    [0, "grazing", 1],
    [1, "grazing", 1],
    [2, "clean", 4],
    [5, "clean", 4],
    [6, "heavy", 8],
    [10, "heavy", 8],
    [11, "decisive", 12],
    [15, "decisive", 12],
    [16, "overwhelming", 18],
  ])("a margin of %i is %s", (modifier, outcome, final_impact) => {
    expect(attack({ modifier })).toMatchObject({ outcome, final_impact });
  });

  test.each([
    [0, 0],
    [1, 1],
    [3, 1],
    [4, 2],
    [7, 2],
    [8, 4],
    [15, 4],
    [16, 7],
    [27, 7],
    [28, 10],
  ])("a final impact of %i is a load of %i", (final_impact, load) => {
    const attacker = { stats: stats({ str: 24 + final_impact }) };
    expect(attack({ attacker })).toMatchObject({ final_impact, load });
  });
});

describe("impact", () => {
  test.each([
    ["unarmed", 25],
    ["improvised_weapon", 27],
    ["knife", 29],
    ["machete", 31],
    ["sword", 33],
    ["axe", 34],
    ["heavy_weapon", 37],
    ["pistol", 38],
    ["rifle", 44],
    ["shotgun", 48],
    ["sniper_rifle", 50],
  ])("%s strikes with %i and the hit's quality", (weapon, base) => {
    expect(attack({ weapon }).impact).toBe(base + 1);
  });

  test.each([
    ["reinforced_clothing", 27],
    ["light_armor", 29],
    ["tactical_armor", 32],
    ["heavy_armor", 35],
  ])("%s resists %i, and final impact stops at 0", (armor, resistance) => {
    expect(attack({ defender: { armor } })).toMatchObject({ resistance, final_impact: 0 });
  });

  test.each([
    ["arm", 4, 0],
    ["leg", 4, 0],
    ["head", 8, 6],
    ["precise", 10, 8],
  ])("aiming at %s costs %i accuracy for %i impact", (location, modifier, bonus) => {
    expect(attack({ location, modifier })).toMatchObject({ accuracy: 30, impact: 26 + bonus });
  });

  test.each([
    ["technique", 25],
    ["devil_power", 40],
    ["contract", 33],
  ])("a %s strikes with %i and its own impact", (kind, base) => {
    const attacker = { potency: 40, skills: { devil_lore: "trained" } };
    const used = ability(kind, { impact: 3, accuracy: 2, potency: 33 });
    expect(attack({ attacker, ability: used })).toMatchObject({
      accuracy: 35,
      impact: 4 + base + 3,
    });
  });
});

describe("accuracy", () => {
  test.each([
    ["trained", 3],
    ["specialist", 6],
    ["expert", 9],
    ["master", 12],
    ["legendary", 15],
  ])("%s adds %i, with the right kind of weapon", (tier, bonus) => {
    const attacker = { skills: { marksmanship: tier } };
    expect(attack({ attacker, weapon: "pistol" }).accuracy).toBe(30 + bonus);
    expect(attack({ attacker, weapon: "knife" }).accuracy).toBe(30);
  });

  test.each([
    ["shotgun", "close", 30],
    ["shotgun", "extreme", 18],
    ["pistol", "medium", 30],
    ["rifle", "extreme", 26],
    ["sniper_rifle", "extreme", 30],
    ["sword", "close", 26],
  ])("a %s at %s range has %i", (weapon, distance, accuracy) => {
    expect(attack({ weapon, distance }).accuracy).toBe(accuracy);
  });

  test.each([
    [10, 30],
    [9, 27],
    [1, 27],
    [0, 24],
  ])("%i of 36 Stamina leaves %i", (stamina, accuracy) => {
    expect(attack({ attacker: { stats: stats({ end: 26 }), stamina } }).accuracy).toBe(accuracy);
  });

  test("fatigue slows Techniques, and not guns or Devil Powers", () => {
    const attacker = { stamina: 0, potency: 40 };
    expect(attack({ attacker, ability: ability("technique") }).accuracy).toBe(24);
    expect(attack({ attacker, ability: ability("devil_power") }).accuracy).toBe(30);
    expect(attack({ attacker, weapon: "pistol" }).accuracy).toBe(30);
  });

  test("Assists stop at +6, and only the worst fear counts", () => {
    expect(attack({ attacker: { assist: 8 } }).accuracy).toBe(36);
    expect(attack({ attacker: { fears: ["shaken"] } }).accuracy).toBe(29);
    expect(attack({ attacker: { fears: ["shaken", "frightened"] } }).accuracy).toBe(27);
    expect(attack({ attacker: { fears: ["panicked", "frightened"] } }).accuracy).toBe(24);
  });

  test("a Prone target is easier to hit in melee only", () => {
    const defender = { conditions: ["prone"] };
    expect(attack({ defender }).accuracy).toBe(32);
    expect(attack({ defender, weapon: "pistol" }).accuracy).toBe(30);
  });
});

describe("defense", () => {
  const fencer = { skills: { close_combat: "specialist", mobility: "trained" } };

  test("passive defense is the better of those allowed", () => {
    expect(attack({ defender: fencer }).defense).toBe(36);
    expect(attack({ defender: fencer, weapon: "pistol" }).defense).toBe(33);
  });

  test("Restrained spoils the dodge, so a worse parry takes over", () => {
    const defender = { skills: { mobility: "trained" }, conditions: ["restrained"] };
    expect(attack({ defender }).defense).toBe(30);
    expect(attack({ defender, weapon: "pistol" }).defense).toBe(29);
  });

  test("Overwhelm weakens only passive defense, and fatigue only active", () => {
    const defender = { ...fencer, overwhelm: 4, stamina: 0 };
    expect(attack({ defender }).defense).toBe(32);
    expect(attack({ defender, defense: "dodge" }, [5, 7]).defense).toBe(7 + 25 + 3 - 6);
    expect(attack({ defender, defense: "parry" }, [5, 7]).defense).toBe(7 + 25 + 6 - 6);
  });

  test.each([
    [{ guarded: true }, 33],
    [{ conditions: ["staggered"] }, 27],
  ])("%j counts for either kind", (defender, defense) => {
    expect(attack({ defender }).defense).toBe(defense);
    expect(attack({ defender, defense: "dodge" }, [5, 5]).defense).toBe(defense);
  });
});

test.each<[string, Setup]>([
  ["parry", { weapon: "pistol", defense: "parry" }],
  ["dodge", { defender: { conditions: ["restrained"] }, defense: "dodge" }],
  ["reach", { distance: "medium" }],
  ["means", { weapon: "knife", ability: ability("technique") }],
  ["means", { weapon: undefined }],
  ["devil_potency", { ability: ability("devil_power") }],
  ["contract_potency", { ability: ability("contract") }],
])("the rule %s refuses %j", (rule, setup) => {
  expect(refusals(() => attack(setup))).toEqual([rule]);
});

test("every modifier is a labelled term", () => {
  const input = {
    attacker: {
      stats: stats(),
      skills: { close_combat: "trained" },
      assist: 2,
      stamina: 1,
      fears: ["shaken"],
    },
    defender: { stats: stats(), guarded: true, overwhelm: 2, conditions: ["prone", "staggered"] },
    weapon: "sword",
    location: "arm",
    distance: "close",
    modifier: 1,
  };
  const { figures } = runCheck(game, "attack", input, givenDice([6]));
  const [accuracy, defense] = figures.map(({ terms }) =>
    terms.map(({ label, value }) => `${value} ${label}`).join(", "),
  );
  expect(accuracy).toBe(
    "6 Die, 25 TEC, 3 Close Combat, 2 Assist, -4 Aimed at Arm, -4 Past its range, 2 Target Prone, -1 Shaken, -3 Fatigued, 1 Modifier",
  );
  expect(defense).toBe("5 Passive dodge, 25 AGI, 3 Guard, -2 Overwhelm, -3 Staggered");
});
