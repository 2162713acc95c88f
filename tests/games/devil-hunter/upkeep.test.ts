import { describe, expect, test } from "vitest";
import { findNewViolations, revertEdits } from "../../../server/engine/index.ts";
import { changed, records, refusals, TODAY } from "../play.ts";
import { apply, award, correct, design, fiend, game, human, move } from "./cast.ts";

const hurt = (severity: string, daysAgo = 0, blood = 19) =>
  changed(fiend, { blood, injuries: [{ id: "wound", severity, day: TODAY - daysAgo }] });

describe("moves", () => {
  test.each([
    ["minor", 1, 1],
    ["minor", 2, 0],
    ["moderate", 6, 1],
    ["moderate", 7, 0],
    ["severe", 20, 1],
    ["severe", 21, 0],
    ["critical", 999, 1],
    ["mortal", 999, 1],
  ])("resting on a %s injury %i days old leaves %i", (severity, days, left) => {
    expect(records(move(hurt(severity, days), "rest"), "injuries")).toHaveLength(left);
  });

  test("a rest gives 5 Blood up to the maximum, once a day", () => {
    expect(move(changed(fiend, { blood: 3, last_rest: TODAY - 1 }), "rest").sheet.blood).toBe(8);
    const rested = move(changed(fiend, { blood: 17 }), "rest");
    expect(rested.sheet.blood).toBe(19);
    expect(refusals(() => move(rested, "rest"))).toEqual(["rested"]);
  });

  test.each([
    ["minor", 2],
    ["moderate", 4],
    ["severe", 8],
    ["critical", 15],
  ])("regenerating a %s injury takes %i Blood", (severity, price) => {
    const heal = (blood: number) =>
      move(hurt(severity, 0, blood), "regenerate", { injury: "wound" });
    expect(heal(price).sheet).toMatchObject({ blood: 0, injuries: [] });
    expect(refusals(() => heal(price - 1))).toEqual(["blood"]);
  });

  test("only staff heal a Mortal injury", () => {
    const input = { injury: "wound" };
    expect(refusals(() => move(hurt("mortal"), "regenerate", input))).toEqual(["severity"]);
    expect(correct(hurt("mortal"), "heal_injury", input).sheet.injuries).toEqual([]);
  });

  test("armor is worn only while it is owned", () => {
    const armor = "heavy_armor";
    expect(refusals(() => move(human, "change_armor", { armor }))).toEqual(["owned"]);
    const given = award(human, "items", { item: armor });
    const wearing = move(given, "change_armor", { armor });
    expect(wearing.sheet.armor).toBe(armor);
    expect(move(wearing, "change_armor").sheet.armor).toBeUndefined();
    expect(correct(wearing, "remove_item", { item: armor }).sheet).toEqual(human.sheet);

    const reversed = { ...wearing, sheet: revertEdits(wearing.sheet, given.edits).sheet };
    expect(findNewViolations(game, wearing, reversed)).toMatchObject([{ rule: "armor_owned" }]);
  });

  test("a skill is rolled from the sheet", () => {
    const sneak = changed(human, { skills: { stealth: "trained" } });
    expect(move(sneak, "skill_check", { skill: "stealth" }, [4]).summary).toBe("Stealth check: 32");
  });
});

test("event outcomes reach the sheet", () => {
  expect(
    award(human, "injuries", { severity: "severe", location: "arm" }).sheet.injuries,
  ).toMatchObject([{ severity: "severe", location: "arm", day: TODAY }]);
  expect(award(human, "items", { item: "rifle" }).sheet).toMatchObject({
    weapons: ["rifle"],
    armor_owned: [],
  });
  expect(award(human, "reputation", { note: "Kept watch" }).sheet.reputation).toMatchObject([
    { note: "Kept watch" },
  ]);
});

describe("corrections", () => {
  test("stay inside the gates", () => {
    expect(correct(human, "correct_stat", { stat: "str", value: 39 }).sheet.stats).toMatchObject({
      str: 39,
    });
    expect(refusals(() => correct(human, "correct_stat", { stat: "str", value: 40 }))).toEqual([
      "stat_ceiling",
    ]);
    expect(
      refusals(() => correct(human, "correct_skill", { skill: "nerve", tier: "expert" })),
    ).toEqual(["skill_tier"]);
    const gifted = apply(fiend, "devil_power", design());
    expect(refusals(() => correct(gifted, "correct_potency", { potency: 29 }))).toEqual([
      "devil_power_rank",
    ]);
  });

  test("a skill can go back to untrained", () => {
    const trained = correct(human, "correct_skill", { skill: "nerve", tier: "trained" });
    expect(correct(trained, "correct_skill", { skill: "nerve" }).sheet.skills).toEqual({});
  });

  test("Blood and unspent points follow Potency and origin", () => {
    expect(correct(fiend, "correct_potency", { potency: 21 }).sheet.blood).toBe(10);
    const { sheet } = correct(apply(fiend, "technique", design({ impact: 3 })), "correct_origin", {
      origin: "human",
    });
    expect(sheet).toMatchObject({ blood: 0, technique_points: 3, devil_power_points: 0 });
    expect(sheet.potency).toBeUndefined();
  });

  test("healing and restoring go as far as asked", () => {
    const wounded = correct(hurt("minor", 0, 2), "add_injury", { severity: "mortal" });
    expect(correct(wounded, "heal_injuries", { up_to: "severe" }).sheet.injuries).toMatchObject([
      { severity: "mortal" },
    ]);
    expect(correct(wounded, "heal_injuries").sheet.injuries).toEqual([]);
    expect(correct(wounded, "restore_resources", { blood: 3 }).sheet.blood).toBe(5);
    expect(correct(wounded, "restore_resources").sheet.blood).toBe(19);
  });

  test("removing an item takes one copy", () => {
    const armed = correct(changed(human, { weapons: ["knife"] }), "grant_item", { item: "knife" });
    expect(correct(armed, "remove_item", { item: "knife" }).sheet.weapons).toEqual(["knife"]);
    expect(refusals(() => correct(armed, "remove_item", { item: "axe" }))).toEqual(["owned"]);
  });
});
