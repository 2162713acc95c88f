import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exactOdds, givenDice, runCheck } from "../../server/engine/index.ts";
import { guild } from "./fixture.ts";

const number = { type: "number" };
const game = guild({
  checks: {
    mixed: {
      label: "Mixed",
      input: { red: number, blue: number, target: number },
      dice: {
        red: { label: "Red", count: "input.red", sides: 4 },
        blue: { label: "Blue", count: "input.blue", sides: 3 },
      },
      outcomes: {
        pair: {
          label: "Pair",
          when: "count(red, d => d >= input.target) + count(blue, d => d == 1) >= 3",
        },
        spread: { label: "Spread", when: "highest(red) - lowest(red) > sum(blue)" },
        low: { label: "Low", when: "lowest(blue) + count(red) < input.target" },
        plain: { label: "Plain" },
      },
    },
    heap: {
      label: "Heap",
      input: { dice_count: number },
      dice: { heap: { label: "Heap", count: "input.dice_count", sides: 100 } },
      outcome: "band(tables.grades, sum(heap) - highest(heap) - lowest(heap))",
    },
    toss: {
      label: "Toss",
      input: {},
      dice: { pair: { label: "Pair", count: 2, sides: 2 } },
      values: {
        fixed: { label: "Fixed", value: 1 },
        total: { label: "Total", value: "5 * sum(pair) - 15" },
      },
    },
    sum: { label: "Sum", input: {}, values: { total: { label: "Total", value: 1 } } },
  },
});

function everyRoll([sides, ...rest]) {
  if (sides === undefined) return [[]];
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return everyRoll(rest).flatMap((others) => faces.map((face) => [face, ...others]));
}

describe("exact odds", () => {
  it("agree with playing out every roll", () => {
    const inputs = fc.record({ red: fc.nat(4), blue: fc.nat(3), target: fc.nat(5) });
    const property = fc.property(inputs, (input) => {
      const rolls = everyRoll([...Array(input.red).fill(4), ...Array(input.blue).fill(3)]);
      const outcomes = rolls.map(
        (faces) => runCheck(game, "mixed", input, givenDice(faces)).outcome,
      );
      const share = (id) => outcomes.filter((outcome) => outcome === id).length / rolls.length;
      const expected = ["pair", "spread", "low", "plain"].map((id) => [id, share(id)]);
      expect(exactOdds(game, "mixed", input).map(({ id, chance }) => [id, chance])).toEqual(
        expected,
      );
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });

  it("refuse a check that is too large to count", () => {
    expect(() => exactOdds(game, "heap", { dice_count: 50 })).toThrow("too many different rolls");
  });

  it("count a check without outcomes by the number that it rolls", () => {
    expect(exactOdds(game, "toss", {})).toEqual([
      { id: "-5", label: "Total: -5", chance: 0.25 },
      { id: "0", label: "Total: 0", chance: 0.5 },
      { id: "5", label: "Total: 5", chance: 0.25 },
    ]);
  });

  it("refuse a check that has no outcomes", () => {
    expect(() => exactOdds(game, "sum", {})).toThrow("Sum has no outcomes to count.");
  });
});
