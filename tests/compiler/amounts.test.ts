import { describe, expect, it } from "vitest";
import { mistakes } from "../engine/fixture.ts";

const AMOUNT = { amount: { type: "number" } };
const settings = (value) => ({ settings: { base: { label: "Base", value } } });
const buy = (purchase) => ({
  purchases: { thing: { label: "Thing", input: AMOUNT, ...purchase } },
});
const priced = (coin, more = {}) => buy({ cost: { coin }, ...more });
const derived = (value, more = {}) => ({ derived: { it_is: { label: "It", value, ...more } } });
const TOOL = { input: { tool: { type: "choice", table: "tools" } } };
const EVEN = { even: { rule: "input.amount % 2 == 0", message: "In pairs." } };
const tools = (...weights) => ({
  tools: Object.fromEntries(weights.map((weight, n) => [`t${n}`, { label: "Tool", weight }])),
});
const sheet = (field) => ({ sheet: { name: { type: "text" }, level: field } });

function rolling(count, given) {
  const dice = { dice: { label: "Dice", count, sides: 6 } };
  const checks = { roll: { check: "pool", with: { amount: given } } };
  return {
    checks: { pool: { label: "Pool", input: AMOUNT, dice } },
    moves: { act: { label: "Act", checks } },
  };
}

describe("what would fail in play is refused", () => {
  it.each([
    [
      "a halved price",
      priced("input.amount / 2"),
      /purchases.yaml:\d+:13: This price can come to \d+\.5.*floor/,
    ],
    ["a written fraction", priced(2.5), /This price can come to 2.5/],
    ["a price from the sheet", priced("stats.arm * 1.5"), /This price can come/],
    ["a price from a balance", priced("balances.coin / 10"), /This price can come/],
    [
      "a price from a derived value",
      { ...derived("stats.eye / 3"), ...priced("derived.it_is") },
      /purchases.yaml.*This price/,
    ],
    [
      "one odd row among many",
      { ...tools(...Array(150).fill(2), 3), ...priced("input.tool.weight / 2", TOOL) },
      /can come to 1.5/,
    ],
    [
      "a fractional setting",
      { ...settings(0.5), ...priced("settings.base * input.amount") },
      /settings.yaml:4:12: With "base" at 0.5, the price at purchases.yaml:8/,
    ],
    [
      "an effect",
      buy({ effects: [{ add: "vigour", value: "input.amount / 4" }] }),
      /value for the sheet can come to/,
    ],
    [
      "a record's field",
      buy({ effects: [{ append: "tricks", value: { name: '"x"', level: "input.amount / 4" } }] }),
      /value for the sheet/,
    ],
    [
      "a number of dice",
      rolling("input.amount", "stats.arm / 2"),
      /checks.yaml.*This number of dice can come to/,
    ],
    [
      "an opening balance",
      { currencies: { coin: { label: "Coin", opening: "stats.arm / 2" } } },
      /opening balance can come to/,
    ],
    [
      "a debt to open with",
      { currencies: { coin: { label: "Coin", opening: -5 } } },
      /is -5, but it must be 0 or more/,
    ],
    [
      "a suggested payout",
      { currencies: { coin: { label: "Coin", suggested: "settings.base / 3" } } },
      /payout can come to 1.33333,/,
    ],
    [
      "a start out of bounds",
      sheet({ type: "number", max: 3, start: "settings.base" }),
      /settings.yaml:4:12: .* is 4, but it must be 3 or less/,
    ],
    [
      "a setting of 0 as a divisor",
      { ...settings(0), ...derived("stats.arm % settings.base") },
      /settings.yaml:4:12: "base" cannot be 0/,
    ],
    [
      "a cell of 0 as a divisor",
      { ...tools(1, 0), ...priced("ceil(9 / input.tool.weight)", TOOL) },
      /tools.yaml:7:13: "weight" cannot be 0/,
    ],
    [
      "a divisor that comes to 0",
      derived("stats.arm / (settings.base - 4)"),
      /derived.yaml:4:12: This formula divides by 0/,
    ],
  ])("%s", (_name, files, expected) => {
    expect(mistakes(files)).toEqual([expect.stringMatching(expected)]);
  });
});

describe("what only looks as if it could fail passes", () => {
  const evenArm = { gates: { even: { rule: "stats.arm % 2 == 0", message: "Even." } } };
  it.each([
    ["a rounded price", { ...settings(1.5), ...priced("ceil(settings.base * input.amount)") }],
    ["a triangular price", priced("input.amount * (input.amount + 1) / 2")],
    ["half of even weights", { ...tools(2, 8), ...priced("input.tool.weight / 2", TOOL) }],
    ["half of what a requirement keeps even", priced("input.amount / 2", { requires: EVEN })],
    ["half of what a gate keeps even", { ...evenArm, ...priced("stats.arm / 2") }],
    ["half of what a move doubles", rolling("input.amount / 2", "stats.arm * 2")],
    ["a derived value with a fraction", derived("stats.arm / 2")],
    [
      "a track's size with a fraction",
      sheet({ type: "track", size: "settings.base / 3", start: 0 }),
    ],
    [
      "a guarded division",
      { ...settings(0), ...derived("if(settings.base > 0, 9 / settings.base, 0)") },
    ],
    [
      "a division that is not shown",
      { ...settings(0), ...derived("9 / settings.base", { when: "settings.base > 0" }) },
    ],
  ])("%s", (_name, files) => {
    expect(mistakes(files)).toEqual([]);
  });
});

describe("a setting of another kind than a formula wants", () => {
  it.each([
    ["4 points", "settings.base + 1"],
    ["four", "stats.arm == settings.base"],
    [true, "if(stats.arm > 1, settings.base, 0)"],
    ["yes", "if(settings.base, 1, 0)"],
    [true, "tables.tools[settings.base]"],
  ])("is at fault as %j in %s", (value, formula) => {
    expect(mistakes({ ...settings(value), ...derived(formula) })).toEqual([
      expect.stringMatching(/settings.yaml:4:12: "base" must be .* derived.yaml:4 uses it so/),
    ]);
  });

  it("is not at fault if another formula takes it as it is", () => {
    const files = { ...derived("not settings.base"), ...priced("settings.base") };
    expect(mistakes(files)).toEqual([expect.stringMatching(/derived.yaml:4:12: .*true or false/)]);
  });

  it("hides no other mistake in the formula", () => {
    expect(mistakes({ ...settings("four"), ...derived("settings.base + 1 + stats.eey") })).toEqual([
      expect.stringMatching(/derived.yaml.*mean "eye"/),
      expect.stringMatching(/settings.yaml.*mean "4"/),
    ]);
  });
});
