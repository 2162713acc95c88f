import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compileFormula } from "../../server/engine/formula/compile.ts";
import { createEnv } from "../../server/engine/formula/env.ts";
import { Mistake } from "../../server/engine/formula/mistake.ts";
import { RuleError } from "../../server/engine/index.ts";
import { programOf } from "../../server/engine/program/index.ts";
import { guild, member, mistakes } from "./fixture.ts";

const game = guild();
const state = member(game);
const check = (source) => compileFormula(source, programOf(game).sheet.scope);
const evaluate = (source) => check(source).run(createEnv(state));

describe("a formula's value", () => {
  it.each([
    ["7 / 2", 3.5],
    ["settings.base + floor(stats.arm / 2)", 5],
    ["-0 * 1", 0],
    ["1 + held.weight ?? 5", 6],
    ["has(held) or not has(name)", false],
    ['if(stats.arm > 5, "a", stats.arm > 2, "b", "c")', "b"],
    ["clamp(12, 0, 10) + min(4, 2, 3) + max(1, 2)", 14],
    ["sum(pack, tool => tool.weight)", 11],
    ['sum(stats, (points, stat) => if(stat == "eye", points, 0))', 4],
    ["sorted(stats) == [4, 3]", true],
    ["count(tables.tools)", 2],
    ["tables.tools.sling.weight", 1],
    ['"anvil" in pack and 3 in stats', true],
    ["first(tables.tools, tool => tool.weight > 5).label", "Anvil"],
    ["last(pack).position", 1],
    ["each(filter(pack, tool => tool.weight < 5), tool => tool.label)", ["Rope"]],
    ["highest(stats) - lowest(stats) + highest(tricks, trick => trick.level)", 1],
    ["any(pack, a => all(pack, b => a.weight >= b.weight))", true],
    ["[band(tables.grades, 4), band(tables.grades, 5)]", ["poor", "fine"]],
    ["count(pack + pack) + balances.coin", 14],
    ['tables.tools["constructor"].weight ?? -1', -1],
  ])("%s is %j", (source, expected) => {
    expect(evaluate(source)).toEqual(expected);
  });

  it("refuses a division by zero", () => {
    expect(() => evaluate("1 / (stats.arm - 3)")).toThrow("divides by zero");
  });

  it("never takes a missing value for zero", () => {
    const env = createEnv({ sheet: { stats: { eye: 1 } } });
    expect(() => check("stats.arm + 1").run(env)).toThrow('"stats.arm" has no value');
  });

  it("stops a formula that would run for long", () => {
    const nested = "abcdefghijklmnopqrst"
      .split("")
      .reduce((inner, name) => `sum(pack, ${name} => ${inner})`, "1");
    expect(() => evaluate(nested)).toThrow("more than 1000000 steps");
  });
});

describe("a formula's mistakes", () => {
  it.each([
    ["stats.arn", /no row "arn".*"arm"/],
    ["sats.arm", /Nothing here is called "sats".*"stats"/],
    ["flor(1)", /no function called "flor".*"floor"/],
    ['held == "roap"', /no row "roap".*"rope"/],
    ["held.weight + 1", /can be empty/],
    ["name + 1", /must be a number, but it is text/],
    ["true && false", /no "&&".*"and"/],
    ["stats.arm = 3", /no "=".*"=="/],
    ["1 2", /one value/],
    ["(1 + 2", /ends too soon/],
    ["name.constructor", /is text, so it has no "constructor"/],
    ["derived.x", /depends on itself/],
    ["1e400", /too large/],
    [`${"1 + ".repeat(250)}1`, /at most 1000 letters/],
  ])("%# is reported once", (value, expected) => {
    const found = mistakes({
      derived: { x: { label: "X", value }, y: { label: "Y", value: "derived.x" } },
    });
    expect(found).toEqual([expect.stringMatching(expected)]);
  });

  it("refuses a chain of values too deep to evaluate", () => {
    const link = (index) => [
      `v${index}`,
      { label: "V", value: index ? `derived.v${index - 1} + 1` : 1 },
    ];
    const chain = Array.from({ length: 450 }, (_, index) => link(index));
    for (const order of [chain, chain.toReversed()]) {
      expect(mistakes({ derived: Object.fromEntries(order) })[0]).toMatch("nested more than 200");
    }
  });
});

describe("any formula", () => {
  const atom = fc.constantFrom(
    ...'0 1 2.5 true none "rope" "" name stats pack held tricks vigour x tables.tools tables.grades tables [] this null'.split(
      " ",
    ),
  );
  const names = "if has sum count first each filter any sorted band min floor highest".split(" ");
  const operators = "+ - * / % == != < >= and or in ?? =>".split(" ");
  const members = "arm weight label level __proto__ constructor length".split(" ");
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 4 },
      atom,
      fc
        .tuple(tie("formula"), fc.constantFrom(...operators), tie("formula"))
        .map((parts) => `(${parts.join(" ")})`),
      fc
        .tuple(tie("formula"), fc.constantFrom(...members))
        .map(([holder, name]) => `(${holder}).${name}`),
      fc.tuple(tie("formula"), tie("formula")).map(([holder, key]) => `(${holder})[${key}]`),
      fc
        .tuple(fc.constantFrom(...names), atom, tie("formula"))
        .map(([name, list, body]) => `${name}(${list}, x => ${body})`),
      fc
        .tuple(fc.constantFrom(...names), fc.array(tie("formula"), { maxLength: 3 }))
        .map(([name, args]) => `${name}(${args})`),
    ),
  }));
  const JS_TYPES = {
    number: "number",
    flag: "boolean",
    text: "string",
    row: "string",
    list: "object",
  };

  it("is a mistake, a refusal, or a value of the type that was promised", () => {
    let evaluated = 0;
    const property = fc.property(fc.oneof(formula, fc.string()), (source) => {
      try {
        const { type, run } = check(source);
        const value = run(createEnv(state));
        if (value === undefined) expect(type.optional).toBe(true);
        else if (type.kind in JS_TYPES) expect(typeof value).toBe(JS_TYPES[type.kind]);
        evaluated += 1;
      } catch (error) {
        if (!(error instanceof Mistake || error instanceof RuleError)) throw error;
      }
    });
    fc.assert(property, { seed: 7, numRuns: 20_000 });
    expect(evaluated).toBeGreaterThan(1000);
  });
});
