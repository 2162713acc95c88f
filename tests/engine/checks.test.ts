import { describe, expect, it } from "vitest";
import { readsOf, redactBy } from "../../server/engine/checks/redact.ts";
import { flatResult, givenDice, runCheck } from "../../server/engine/index.ts";
import { guild, mistakes } from "./fixture.ts";

const heave = {
  label: "Heave",
  input: {
    pool: { type: "number" },
    actor: {
      type: "record",
      fields: { arm: { type: "number" }, luck: { type: "number", default: 0 } },
    },
  },
  dice: { pool: { label: "Pool", count: "input.pool", sides: 6 } },
  requires: { strong: { rule: "actor.arm > 0", message: "Arm {actor.arm} lifts nothing." } },
  values: {
    actor: "input.actor",
    sixes: { label: "Sixes", value: "count(pool, die => die == 6)" },
    margin: { label: "Margin", value: "total - 8" },
    total: {
      label: "Total",
      terms: {
        die: { label: "die", value: "highest(pool)" },
        arm: { label: "Arm", value: "actor.arm" },
        luck: { label: "Luck", value: "actor.luck" },
      },
    },
  },
  outcomes: {
    triumph: { label: "Triumph", when: "sixes >= 2" },
    lifted: { label: "Lifted", when: "margin >= 0" },
    dropped: { label: "Dropped" },
  },
};
const game = guild({ checks: { heave } });
const roll = (faces, actor = { arm: 3 }) =>
  runCheck(game, "heave", { pool: faces.length, actor }, givenDice(faces));

describe("a check", () => {
  it("takes the first true row of its ladder", () => {
    const outcomes = [
      [6, 6],
      [5, 1],
      [4, 1],
    ].map((faces) => roll(faces).outcome);
    expect(outcomes).toEqual(["triumph", "lifted", "dropped"]);
  });

  it("gives its labelled values, with the terms that are not zero", () => {
    expect(flatResult(roll([2, 6]))).toEqual({
      sixes: 1,
      margin: 1,
      total: 9,
      outcome: "lifted",
      dice: [2, 6],
      terms: {
        total: [
          { label: "die", value: 6 },
          { label: "Arm", value: 3 },
        ],
      },
    });
  });

  it("refuses before it draws a die", () => {
    const refused = (input) => () => runCheck(game, "heave", input, givenDice([]));
    expect(refused({ pool: 1, actor: { arm: 0 } })).toThrow("Arm 0 lifts nothing.");
    expect(refused({ pool: 101, actor: { arm: 1 } })).toThrow("at most 100 dice");
  });

  it("refuses a face that the die does not have", () => {
    expect(() => roll([7])).toThrow("Die 1 is a d6, so it cannot show 7.");
  });

  it.each([
    [{ values: { ...heave.values, extra: "first(pool)" } }, "Dice are read by"],
    [
      { values: { ...heave.values, extra: "count(pool, die => die == total)" } },
      "cannot depend on other dice",
    ],
    [{ dice: { pool: { label: "Pool", count: "sixes", sides: 6 } } }, "listed above them"],
    [{ requires: { lucky: { rule: "total > 1", message: "No." } } }, "cannot depend on dice"],
  ])("is not allowed to read dice in a way that odds cannot count (%#)", (change, message) => {
    expect(mistakes({ checks: { heave: { ...heave, ...change } } })).toEqual([
      expect.stringContaining(message),
    ]);
  });
});

describe("a result with a hidden input", () => {
  const shown = (actor) => redactBy(readsOf(game, "heave"), roll([5], actor), ["actor.luck"]);

  it("withholds the term, and every total and margin that holds it", () => {
    const figures = shown({ arm: 3, luck: 2 }).figures;
    expect(figures.map(({ id, value, hidden }) => [id, value, hidden])).toEqual([
      ["sixes", 0, false],
      ["margin", undefined, true],
      ["total", undefined, true],
    ]);
    expect(figures[2].terms.map(({ id }) => id)).toEqual(["die", "arm"]);
  });

  it("looks the same whatever the hidden value is", () => {
    expect(shown({ arm: 3, luck: 0 })).toEqual(shown({ arm: 3, luck: 40 }));
  });
});
