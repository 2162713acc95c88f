import { describe, expect, it } from "vitest";
import { compile } from "../../server/compiler/index.ts";
import { type Edit, edited, problems, SAMPLE } from "./fixture.ts";

type Case = [name: string, edit: Edit, expected: RegExp];

function eachGivesOneProblem(cases: Case[]) {
  it.each(cases)("%s", (_name, edit, expected) => {
    expect(problems(edited(edit))).toEqual([expect.stringMatching(expected)]);
  });
}

describe("a slip in the YAML", () => {
  eachGivesOneProblem([
    ["a tab", ["weapons", "  sword", "\tsword"], /^weapons.yaml:2:1: .*a tab/],
    ["a no-break space", ["weapons", "  sword", "\u00a0\u00a0sword"], /:2:1: .*no-break/],
    ["too little indent", ["weapons", "    kind", "   kind"], /^weapons.yaml:5:4: .*line up/],
    ["too much indent", ["weapons", "    kind", "     kind"], /^weapons.yaml:5:6: .*line up/],
    ["no indent", ["weapons", "  mace", "mace"], /^weapons.yaml:3:1: "mace" is not indented/],
    ["an open brace", ["weapons", "8 }", "8"], /^weapons.yaml:2:10: This \{ is never closed/],
    ["an open quote", ["weapons", "Mace", '"Mace'], /^weapons.yaml:4:12: This " is never closed/],
    ["a colon in text", ["weapons", "Mace", "Mace: big"], /:4:12: .*colon.*quotes/],
    ["a comma in text", ["weapons", "Sword", "Sword, long"], /:2:26: "long" has no value.*quotes/],
    ["no space", ["weapons", "impact: 8", "impact:8"], /:2:39: Put a space after the colon/],
    ["no colon", ["weapons", "kind: club", "kind club"], /:5:5: .*needs a colon/],
    ["a tag", ["weapons", "Mace", "!Mace x"], /:4:\d+: .*cannot start with "!"/],
    ["a second document", ["kinds", "  club", "---\n  club"], /^kinds.yaml:3:1: .*one table/],
    ["a merge conflict", ["kinds", "  club", "<<<<<<< HEAD\n  club"], /:3:1: A merge conflict/],
    ["a code fence", ["kinds", "kinds:", "```yaml\nkinds:"], /^kinds.yaml:1:1: These backticks/],
    ["another encoding", ["kinds", "Club", "Cl\ufffdb"], /^kinds.yaml:3:20: .*UTF-8/],
    ["a control character", ["kinds", "Club", '"Cl\\0b"'], /:3:18: .*control character/],
    ["an unknown alias", ["weapons", "Mace", "*mace"], /:4:12: Nothing above is marked "&mace"/],
    ["a duplicate id", ["weapons", "  mace", "  sword"], /:3:3: "sword" is written twice.*line 2/],
  ]);
});

describe("a row that does not fit its table", () => {
  eachGivesOneProblem([
    ["a misspelt key", ["weapons", "impact: 8", "impcat: 8"], /:2:39: .*"impcat".*mean "impact"/],
    ["an unknown key", ["weapons", "heavy", "colour"], /:7:5: .*"colour". It can have label, kind/],
    ["a missing key", ["weapons", "    kind: club\n", ""], /:3:3: "mace" needs "kind"/],
    ["a word", ["weapons", "8", "eight"], /:2:47: "impact" must be a whole number.*mean "8"/],
    ["a fraction", ["weapons", "8", "8.5"], /:2:47: .*whole number, but it is 8.5/],
    ["infinity", ["weapons", "8", ".inf"], /:2:47: .*whole number/],
    ["a negative", ["weapons", "8", "-8"], /:2:47: .*0 or more/],
    ["yes for true", ["weapons", "true", "yes"], /:7:12: .*true or false.*mean "true"/],
    ["an empty value", ["weapons", "label: Mace", "label:"], /:4:5: .*it is empty/],
    ["a dangling row", ["weapons", "kind: club", "kind: clubs"], /:5:11: .*mean "club"/],
    ["a capital in an id", ["weapons", "mace", "WarMace"], /:3:3: .*mean "war_mace"/],
    ["a number as an id", ["weapons", "mace", "12"], /:3:3: "12" cannot be an id/],
    ["__proto__", ["weapons", "mace", "__proto__"], /:3:3: "__proto__" is reserved/],
    ["constructor", ["weapons", "mace", "constructor"], /:3:3: "constructor" is reserved/],
    ["a house mark", ["weapons", "[impact]", "[impakt]"], /:8:13: .*not a field.*mean "impact"/],
    ["a gap", ["hits", "from: 13", "from: 14"], /^hits.yaml:4:32: .*gap.*13 is in neither/],
    ["an overlap", ["hits", "from: 13", "from: 12"], /^hits.yaml:4:32: .*overlap.*12 is in both/],
    ["a backwards band", ["hits", "to: 12", "to: 2"], /^hits.yaml:3:\d+: .*backwards/],
    ["an open band", ["hits", ", to: 12", ""], /^hits.yaml:4:\d+: "graze" lacks "to"/],
    ["a needed row", ["tables", "[blade]", "[blade, whip]"], /^kinds.yaml:1:1: .*"whip"/],
  ]);
});

describe("a malformed declaration, without its consequences", () => {
  eachGivesOneProblem([
    ["a field's type", ["sheet", "number", "numbre"], /^sheet.yaml:3:18: .*mean "number"/],
    ["a field's key", ["sheet", "max", "mx"], /^sheet.yaml:3:40: .*mean "max"/],
    ["a column's type", ["tables", "flag", "flagg"], /^tables.yaml:8:22: .*mean "flag"/],
    ["a chosen table", ["tables", "label: Kinds", "lable: Kinds"], /^tables.yaml:2:12:/],
    ["unreadable tables", ["tables", "[blade] }", "[blade]"], /^tables.yaml:2:10:/],
    ["an unreadable table", ["kinds", "Club }", "Club"], /^kinds.yaml:3:9:/],
    ["a nested mark", ["checks", "sides: 6", "sides: 6, house: [side]"], /:7:\d+: .*mean "sides"/],
    ["the top key", ["kinds", "kinds:", "kind:"], /^kinds.yaml:1:1: .*mean "kinds"/],
    ["a permission", ["roles", "audit.view", "audit.veiw"], /roles.yaml:9:9: .*mean "audit.view"/],
    ["the Owner's way back", ["roles", "      - rules.publish\n", ""], /Owner must keep rules.pub/],
  ]);
});

describe("a mistake of meaning", () => {
  eachGivesOneProblem([
    ["a name", ["derived", "might", "mihgt"], /^derived.yaml:2:40: .*mean "might"/],
    ["a quoted name", ["derived", "10 + might", '"10 + mihgt"'], /^derived.yaml:2:41: /],
    [
      "a folded formula",
      ["checks", "band(tables.hits, total)", ">-\n      band(tables.hits,\n      totl)"],
      /^checks.yaml:16:7: .*mean "total"/,
    ],
    ["a cycle", ["derived", "might", "derived.health"], /^derived.yaml:2:\d+: .*depends on itself/],
    ["a table", ["sheet", "table: weapons", "table: wepons"], /^sheet.yaml:4:49: .*mean "weapons"/],
    [
      "a column's table",
      ["tables", "table: kinds", "table: kind"],
      /^tables.yaml:6:36: .*mean "kinds"/,
    ],
    [
      "a column's name",
      ["tables", "      heavy", "      retired: { type: flag }\n      heavy"],
      /^tables.yaml:8:7: .*already/,
    ],
  ]);
});

it("reports a slip under an anchor once, where it is written", () => {
  const files = edited(
    ["weapons", "sword: { label", "sword: &base { lable"],
    ["weapons", "    kind: club", "    <<: *base"],
  );
  expect(problems(files)).toEqual([expect.stringMatching(/^weapons.yaml:2:18: .*mean "label"/)]);
});

it("finds a bad formula beside a misspelt key, and under one", () => {
  const typo: Edit = ["derived", "might", "mihgt"];
  for (const [right, wrong] of [
    ["label", "lable"],
    ["value", "valeu"],
  ] as const) {
    expect(problems(edited(typo, ["derived", right, wrong]))).toEqual([
      expect.stringMatching(`^derived.yaml:2:.*mean "${right}"`),
      expect.stringMatching(/^derived.yaml:2:40: .*mean "might"/),
    ]);
  }
});

it("finds every kind of problem in one run, even within one file", () => {
  const files = edited(
    ["weapons", "  sword", "\tsword"],
    ["weapons", "impact: 8", "impcat: 8"],
    ["weapons", "kind: club", "kind: clubs"],
    ["weapons", "impact: 6", "impact: six"],
    ["weapons", "    heavy", "    label: Again\n    heavy"],
    ["hits", "Miss, to: 9 }", "Miss, to: 9"],
    ["derived", "might", "mihgt"],
  );
  expect(problems(files).map((line) => line.split(": ")[0])).toEqual([
    "derived.yaml:2:40",
    "hits.yaml:2:9",
    "weapons.yaml:2:1",
    "weapons.yaml:2:38",
    "weapons.yaml:5:11",
    "weapons.yaml:6:13",
    "weapons.yaml:7:5",
  ]);
});

describe("a file in the wrong place", () => {
  const moved = (to: string) =>
    problems(
      SAMPLE.map((file) => (file.path.endsWith("/hits.yaml") ? { ...file, path: to } : file)),
    );

  it("names the right extension, and still reads the file", () => {
    expect(moved("games/duel/hits.yml")).toEqual([expect.stringMatching(/mean "hits.yaml"/)]);
  });

  it("says where it belongs, and what is missing", () => {
    expect(moved("games/hits.yaml")).toEqual([
      expect.stringMatching(/^hits.yaml:1:1: This file is missing/),
      expect.stringMatching(/^games\/hits.yaml:1:1: A rule file belongs/),
    ]);
  });

  it("does not ignore a table that nothing describes", () => {
    const extra = { path: "games/duel/spells.yaml", text: "spells: {}" };
    expect(problems([...SAMPLE, extra])).toEqual([expect.stringMatching(/does not describe/)]);
  });
});

it("gives the span and the suggestion as data", () => {
  expect(compile(edited(["weapons", "impact: 8", "impcat: 8"]))).toEqual({
    ruleSet: null,
    diagnostics: [
      {
        file: "games/duel/weapons.yaml",
        line: 2,
        column: 39,
        end: { line: 2, column: 45 },
        path: ["weapons", "sword", "impcat"],
        message: '"sword" cannot have "impcat".',
        suggestion: "impact",
      },
    ],
  });
});

describe("a syntax error", () => {
  const others: Edit[] = [
    ["weapons", "impact: 6", "impact: six"],
    ["derived", "might", "mihgt"],
  ];
  const places = (...edits: Edit[]) =>
    problems(edited(...edits)).map((line) => line.split(": ")[0]);

  it("hides nothing in the other entries of its file", () => {
    expect(places(["weapons", "8 }", "8"], ...others)).toEqual([
      "derived.yaml:2:40",
      "weapons.yaml:2:10",
      "weapons.yaml:6:13",
    ]);
  });

  it("in an anchored entry hides only the entries that copy from it", () => {
    const copies = "  dirk: &short { <<: *base, impact: 2 }\n  pin: *short\n  mace:";
    expect(
      places(
        ["weapons", "sword: {", "sword: &base {"],
        ["weapons", "8 }", "8"],
        ["weapons", "  mace:", copies],
        ...others,
      ),
    ).toEqual(["derived.yaml:2:40", "weapons.yaml:2:16", "weapons.yaml:8:13"]);
  });

  it("is reported for each entry that has one", () => {
    expect(places(["weapons", "8 }", "8"], ["weapons", "Mace", "Mace: big"])).toEqual([
      "weapons.yaml:2:10",
      "weapons.yaml:4:12",
    ]);
  });

  it("is not found in a tab that stands for four spaces", () => {
    expect(places(["weapons", "    kind", "\tkind"], ...others)).toEqual([
      "derived.yaml:2:40",
      "weapons.yaml:5:1",
      "weapons.yaml:6:13",
    ]);
  });
});
