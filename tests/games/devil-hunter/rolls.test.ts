import { expect, test } from "vitest";
import { check, stats } from "./cast.ts";

const actor = { stats: stats() };

test.each([
  [0, "steady"],
  [1, "shaken"],
  [5, "shaken"],
  [6, "frightened"],
  [10, "frightened"],
  [11, "panicked"],
])("a fear check short by %i is %s", (shortfall, outcome) => {
  const input = { actor, pressure: "terrifying", modifier: 1 - shortfall };
  expect(check("fear", input, [9]).outcome).toBe(outcome);
});

test.each([
  ["disturbing", 25],
  ["terrifying", 35],
  ["horrific", 45],
  ["catastrophic", 55],
  ["primal", 65],
])("%s pressure is %i, met with WIL and Nerve", (pressure, target) => {
  const brave = { stats: stats({ wil: 31 }), skills: { nerve: "specialist" } };
  expect(check("fear", { actor: brave, pressure }, [2])).toMatchObject({ target, total: 39 });
});

test("initiative is a die, AGI and the modifier", () => {
  expect(
    check("initiative", { actor: { stats: stats({ agi: 31 }) }, modifier: -2 }, [7]).total,
  ).toBe(36);
});

test("stabilizing needs 30 from TEC and Medicine", () => {
  const medic = { ...actor, skills: { medicine: "trained" } };
  expect(check("stabilize", { actor: medic }, [2]).outcome).toBe("success");
  expect(check("stabilize", { actor: medic }, [1]).outcome).toBe("failure");
});

test.each([
  ["athletics", 24],
  ["mobility", 24],
  ["stealth", 30],
])("Exhausted, a check of %s totals %i", (skill, total) => {
  expect(check("skill", { actor: { ...actor, stamina: 0 }, skill }, [5])).toMatchObject({
    total,
    outcome: "rolled",
  });
});

test("a skill check can name its stat and its target", () => {
  const input = {
    actor: { stats: stats({ str: 35 }) },
    skill: "influence",
    stat: "str",
    target: 40,
  };
  expect(check("skill", input, [5]).outcome).toBe("success");
  expect(check("skill", input, [4]).outcome).toBe("failure");
});
