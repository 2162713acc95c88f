import { describe, expect, it } from "vitest";
import { type Edit, edited, problems } from "./fixture.ts";

function expectProblems(edits: Edit[], ...expected: RegExp[]) {
  expect(problems(edited(...edits))).toEqual(expected.map((each) => expect.stringMatching(each)));
}

const BAD_FORMULA: Edit = ["checks", "input.weapon.impact", "input.weapon.impcat"];
const IN_FORMULA = /^checks.yaml:13:\d+: .*no "impcat"/;

describe("a formula's mistake is found beside another fault of its entry", () => {
  it.each<[string, string, string, RegExp]>([
    ["a key like no other", "label: Strike", "caption: Strike", /"strike" needs "label"|"caption"/],
    ["a value of the wrong kind", "sides: 6", "sides: six", /:7:\d+: .*mean "6"/],
    ["a misspelt type key", "{ type: choice", "{ tpye: choice", /:5:17: .*mean "type"/],
    [
      "an alias with no anchor",
      "{ label: Die, count: 1, sides: 6 }",
      "*d6",
      /:7:12: Nothing above/,
    ],
    ["a merge with no anchor", "label: Die, count: 1", "<<: *one", /:7:18: Nothing above/],
    ["a syntax error", "sides: 6 }", "sides: 6", /:7:12: This \{ is never closed/],
    ["a comma in text", "label: Roll", "label: Roll, once", /:12:\d+: "once" has no value/],
  ])("%s", (_name, from, to, expected) => {
    const found = problems(edited(["checks", from, to], BAD_FORMULA));
    expect(found.pop()).toMatch(IN_FORMULA);
    expect(found).not.toEqual([]);
    for (const other of found) expect(other).toMatch(expected);
  });
});

it("looks under a misspelt key, however deep", () => {
  const edits: Edit[] = [
    ["checks", "dice:", "dcie:"],
    ["checks", "sides: 6", "sieds: six"],
  ];
  expectProblems(edits, /mean "dice"/, /mean "sides"/, /mean "6"/);
});

it("judges the value of a misspelt cell, and the bands around it", () => {
  expectProblems([["weapons", "impact: 8", "impcat: eight"]], /mean "impact"/, /mean "8"/);
  expectProblems(
    [["hits", "label: Wound, from: 13", "lable: Wound, from: 14"]],
    /mean "label"/,
    /a gap/,
  );
});

it("reports a misspelt anchor once, and still checks the rows that copy from it", () => {
  const edits: Edit[] = [
    ["weapons", "sword: {", "sword: &bsae {"],
    ["weapons", "    kind: club", "    <<: *base"],
    ["weapons", "impact: 6", "impact: six"],
    ["weapons", "house: [impact]", "house: [impact]\n  dirk: { <<: *base, heavy: 2 }"],
  ];
  expectProblems(
    edits,
    /:5:9: .*"&base".*mean "bsae"/,
    /:6:13: .*mean "6"/,
    /:9:\d+: "heavy" must/,
  );
});

it("checks the rows that copy from an entry with a syntax error", () => {
  const edits: Edit[] = [
    ["weapons", "sword: {", "sword: &base {"],
    ["weapons", "8 }", "8"],
    ["weapons", "    kind: club", "    <<: *base"],
    ["weapons", "impact: 6", "impact: six"],
  ];
  expectProblems(edits, /:2:16: .*never closed/, /:6:13: .*mean "6"/);
});

describe("a name that many places use", () => {
  it("is reported once when it is deleted, with those places", () => {
    expectProblems(
      [
        ["tables", "      impact: { type: number }\n", ""],
        ["weapons", "    house: [impact]\n", ""],
      ],
      /^weapons.yaml:2:39: .*"impact" is also used at weapons.yaml:6 and checks.yaml:13\.$/,
    );
  });

  it("is reported where it is declared when it is misspelt there", () => {
    expectProblems(
      [
        ["tables", "impact:", "impcat:"],
        ["weapons", "    house: [impact]\n", ""],
      ],
      /^tables.yaml:7:7: Nothing uses "impcat", but .* use "impact".*mean "impact"/,
    );
  });
});
