import { readFileSync } from "node:fs";
import { escapeRegExp } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { completionsAfter } from "../../admin/workbench/editor/completion.ts";
import { chapterNames } from "../../admin/workbench/editor/formula-names.ts";
import { compile } from "../../server/compiler/index.ts";
import { mergeFile } from "../../server/features/workbench/drafts/merge.ts";
import { describeChanges } from "../../server/features/workbench/history/changes.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { rateOf } from "../../server/simulation/report.ts";
import { checkPace } from "../../server/workers/pace.ts";
import { Thread } from "../../server/workers/thread.ts";
import { RULES_FOLDER } from "../support/app.ts";

const files = await readRuleFolder(RULES_FOLDER);

function rulesWith(name: string, from: string | RegExp, to: string) {
  const path = `games/devil_hunter/${name}.yaml`;
  const { ruleSet, diagnostics } = compile(
    files.map((file) => (file.path === path ? { path, text: file.text.replace(from, to) } : file)),
  );
  if (!ruleSet) throw new Error(diagnostics[0]?.message);
  return ruleSet;
}
const live = rulesWith("none", "", "");

test.each([
  [
    "weapons",
    "impact: 8, range: engaged",
    "impact: 8, range: close",
    ["Sword: Range Engaged to Close"],
  ],
  ["weapons", "label: Sword", "label: Sabre", ['Sabre: label "Sword" to "Sabre"']],
  [
    "weapons",
    /$/,
    "  club: { label: Club, kind: melee, impact: 3, range: engaged }\n",
    ["Club: new, with Kind Melee, Impact 3, Range Engaged"],
  ],
  [
    "weapons",
    /( {2}knife.*\n)( {2}machete.*\n)/,
    "$2$1",
    [expect.stringMatching(/^Order: now .*Machete, Knife/)],
  ],
  [
    "checks",
    "          guard: {",
    "          nerve: { label: Steady, value: input.defender.stats.wil, when: active }\n          guard: {",
    ["Attack: Defense, Steady is new"],
  ],
  ["weapons", "weapons:\n", "weapons:\n  # A comment\n", []],
])("a change to %s, %s, is put into words", (name, from, to, expected) => {
  const changes = describeChanges(live, rulesWith(name, from, to));
  expect(changes.map(({ subject, text }) => `${subject}: ${text}`)).toEqual(expected);
});

test.each([
  ["derived", "stats.end", "stats.wil", "Maximum Stamina: END"],
  ["checks", "max(0, impact - resistance)", "max(1, impact - resistance)", "Attack: Final impact"],
  ["moves", "blood >= price", "blood > price", "Regenerate: requirement Blood, rule"],
  ["moves", "-price", "-price * 2", "Regenerate: effect 1"],
])("a formula of %s, %s, is named, and given as written", (name, before, after, place) => {
  const written = new RegExp(`(?<=(value|rule): "?)${escapeRegExp(before)}`);
  const changes = describeChanges(live, rulesWith(name, written, after));
  expect(changes.map(({ subject, text, formula }) => [`${subject}: ${text}`, formula])).toEqual([
    [`${place} is worked out differently`, { before, after }],
  ]);
});

test("a band whose edge moves is given as a range, and an example is not news", () => {
  const moved = rulesWith("hit_qualities", /to: 1(.*?)from: 2/s, "to: 2$1from: 3");
  expect(describeChanges(live, moved).map(({ subject, text }) => `${subject}: ${text}`)).toContain(
    "Clean: now 3 to 5, in place of 2 to 5",
  );
  const relabelled = rulesWith("examples", "label: ", "label: New ");
  expect(describeChanges(live, relabelled)).toMatchObject([{ unnoticed: true }]);
});

test("no game's formulas are quoted with their internal names", () => {
  const declarations = { checks: [], moves: [], derived: [], purchases: [], gates: [], sheet: [] };
  const others = { follow_ups: [], applications: [], creation: [], corrections: [], outcomes: [] };
  const bare = live.games.map((game) => ({ ...game, ...declarations, ...others }));
  const texts = describeChanges({ ...live, games: bare }, live).map(({ text }) => text);
  expect(texts.length).toBeGreaterThan(100);
  const raw = /\b(input|settings|stats|derived|tables|balances|it)\.[a-z]|=>|\?\?|[{}]/;
  expect(texts.filter((text) => raw.test(text))).toEqual([]);
});

test("a whole game that comes or goes is one change", () => {
  const fewer = { ...live, games: live.games.slice(1) };
  expect(describeChanges(live, fewer)).toMatchObject([
    { kind: "removed", subject: live.games[0]?.label },
  ]);
  expect(describeChanges(fewer, live)).toMatchObject([{ kind: "added" }]);
});

test("a merge loses no line that either side wrote, and a clean one revives none that either deleted", () => {
  const steps = fc.array(fc.constantFrom("keep", "keep", "keep", "drop", "swap", "add"), {
    minLength: 8,
    maxLength: 8,
  });
  const edited = (moves: string[], who: string) =>
    moves.flatMap(
      (move, line) =>
        ({ keep: [`${line}`], drop: [], swap: [who + line], add: [`${line}`, who + line] })[move] ??
        [],
    );
  const base = edited(Array(8).fill("keep"), "");
  const holds = fc.property(steps, steps, (mine, theirs) => {
    const [draft, published] = [edited(mine, "d"), edited(theirs, "p")];
    const { text = "", clashes } = mergeFile(
      base.join("\n"),
      draft.join("\n"),
      published.join("\n"),
    );
    const lines = text.split("\n");
    const written = [...draft, ...published].filter((line) => !base.includes(line));
    const kept = base.filter((line) => draft.includes(line) && published.includes(line));
    expect(lines).toEqual(expect.arrayContaining([...written, ...kept]));
    if (!clashes) expect(lines.filter((line) => base.includes(line))).toEqual(kept);
  });
  fc.assert(holds, { seed: 6, numRuns: 500 });
});

test("a file that one side deleted and the other edited is a clash", () => {
  expect(mergeFile("a", undefined, "b")).toMatchObject({ clashes: true });
  expect(mergeFile("a", "b", undefined)).toMatchObject({ clashes: true });
  expect(mergeFile("a", undefined, "a")).toEqual({ text: undefined });
});

test.each([
  ["weapons", "weapons:\n  club: { label: Club, ", "impact"],
  ["weapons", "weapons:\n  a: { kind: melee }\n\n  club:\n    # note\n    ", "impact"],
  ["weapons", 'weapons:\n  club: { label: "a, {b", kind: ', "firearm"],
  ["weapons", "weapons:\n  club:\n    { label: Club,\n      innate: ", "true"],
  ["sheet", "sheet:\n  pets:\n    of: { type: ", "choice"],
  ["checks", "checks:\n  test:\n    dice:\n      pool: &pool { colour: ", "gold"],
])("in %s, %j offers %s", (name, text, wanted) => {
  const schema = JSON.parse(readFileSync(`generated/devil_hunter/${name}.schema.json`, "utf8"));
  const labels = completionsAfter(text, schema).map(({ label }) => label);
  expect(labels).toContain(wanted);
  expect(labels).not.toContain(name);
});

test.each([
  ["derived", "derived:\n  fresh:\n    value: 5 + floor(", ["stats", "settings", "min"], "input"],
  ["derived", "derived:\n  fresh: { label: A, value: stats.", ["dur"], "stats"],
  ["derived", 'derived:\n  fresh: { value: "max(1, origin.', ["stat_points", "label"], "value"],
  ["derived", "derived:\n  fresh:\n    value: >-\n      1 +\n      ", ["derived"], "label"],
  ["derived", "derived:\n  fresh:\n    value: tables.weapons[origin].", ["impact"], "sword"],
  ["checks", "checks:\n  attack:\n    values:\n      more: input.", ["attacker"], "stats"],
  ["checks", "checks:\n  attack:\n    values:\n      more: ", ["impact", "tables"], "stats"],
  ["moves", "moves:\n  regenerate:\n    effects:\n      - { add: ", ["blood"], "value"],
  ["moves", 'moves:\n  regenerate:\n    summary: "Paid {', ["price"], "label"],
  ["moves", "moves:\n  regenerate:\n    summary: Paid ", [], "price"],
  ["derived", "derived:\n  fresh:\n    value: nothing.", [], "stats"],
  ["derived", "derived:\n  fresh:\n    value: sum(weapons, arm => ", ["arm", "stats"], "impact"],
  ["derived", "derived:\n  fresh:\n    value: sum(weapons, arm => arm.", ["impact"], "stats"],
  [
    "encounters",
    "encounters:\n  actions:\n    assist:\n      requires:\n        more: { rule: input.target.",
    ["stats", "derived"],
    "tables",
  ],
])("in a formula of %s, %j offers %j and not %s", (name, text, wanted, unwanted) => {
  const schema = JSON.parse(readFileSync(`generated/devil_hunter/${name}.schema.json`, "utf8"));
  const game = live.games.find(({ id }) => id === "devil_hunter");
  const labels = completionsAfter(text, schema, game).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(wanted));
  expect(labels).not.toContain(unwanted);
});

test.each([
  ["It deals {{tables.weapons.", "sword"],
  ["{{show tables.", "weapons"],
  ["See [this](#checks.", "attack"],
  ["{{odds ", "even_match"],
])("in a chapter, %j offers %s", (text, wanted) => {
  const game = live.games.find(({ id }) => id === "devil_hunter");
  expect(chapterNames(game, text).map(({ label }) => label)).toContain(wanted);
});

test("confidence intervals are Wilson's", () => {
  expect(rateOf(50, 100)).toMatchObject({
    low: expect.closeTo(0.4038, 4),
    high: expect.closeTo(0.5962, 4),
  });
  expect(rateOf(0, 10)).toMatchObject({ low: 0, high: expect.closeTo(0.2775, 4) });
});

test("a simulation that cannot end in time is refused early, with what would fit", () => {
  expect(() => checkPace(100, 10_000, 20)).toThrow(/time for about 3000 of these fights/);
  expect(() => checkPace(100, 3000, 20)).not.toThrow();
  expect(() => checkPace(1, 10_000, 2)).not.toThrow();
});

test("a task that overruns is stopped with a refusal", async () => {
  await expect(new Thread(0.001).run("check", files)).rejects.toThrow(/more than 0.001 seconds/);
});
