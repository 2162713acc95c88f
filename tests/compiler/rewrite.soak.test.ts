import { diffLines } from "diff";
import { describe, expect, test } from "vitest";
import { isScalar, parse, parseDocument, visit } from "yaml";
import { isRecord } from "../../server/compiler/shape/schema.ts";
import { seededDice } from "../../server/compiler/trials/samples.ts";
import { rewrite } from "../../server/compiler/yaml/rewrite.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import type { Json } from "../support/client.ts";
import { soak } from "../support/soak.ts";

const EDITS = soak({ short: 4, long: 40 });
const VALUES = [
  7,
  -0.5,
  true,
  "plain",
  "yes",
  "12",
  "a: b, [c] # d",
  'say "x"',
  "two\nlines",
  "*x",
];
const SHIPPED = [...(await readRuleFolder("schema")), ...(await readRuleFolder("starters"))].filter(
  ({ path }) => path.endsWith(".yaml"),
);

/** Without shared objects, so that an edit of one row is not an edit of its copies. */
function dataOf(text: string): Json {
  return JSON.parse(JSON.stringify(parse(text, { merge: true, maxAliasCount: -1 })));
}

function leavesOf(holder: Json): [holder: Json, key: string][] {
  return Object.entries(holder).flatMap(([key, value]) => {
    if (Array.isArray(value)) return [];
    return isRecord(value) && Object.keys(value).length > 0 ? leavesOf(value) : [[holder, key]];
  });
}

/** Every comment and anchor, in order. */
function marksOf(text: string): string[] {
  const marks = [...text.matchAll(/^\s*(#.*)$/gm)].map(([, comment]) => comment);
  visit(parseDocument(text), {
    Node: (_, node) => void marks.push(node.anchor ?? "", (isScalar(node) && node.comment) || ""),
  });
  return marks.filter(Boolean);
}

function placesChanged(before: string, after: string): number {
  const parts = diffLines(before, after).map(({ added, removed }) => added || removed);
  return parts.filter((isChanged, index) => isChanged && !parts[index - 1]).length;
}

describe.for(SHIPPED)("$path", ({ text }) => {
  const dice = seededDice(text.length);
  const pick = <Each>(from: Each[]) => from[dice.roll(from.length) - 1] as Each;
  const [name = ""] = Object.keys(dataOf(text));
  const sharesValues = /[:\s[]\*\w/.test(text);

  test("an edit says what was wanted, and changes nothing else", () => {
    expect(rewrite(text, dataOf(text))).toBe(text);
    for (let count = 0; count < EDITS; count++) {
      const wanted = dataOf(text);
      const [holder, key] = pick(leavesOf(wanted));
      holder[pick([key, key, "added"])] = pick(VALUES);
      const after = rewrite(text, wanted);
      expect(dataOf(after)).toEqual(wanted);
      expect(marksOf(after)).toEqual(marksOf(text));
      expect(Object.keys(dataOf(after)[name])).toEqual(Object.keys(wanted[name]));
      if (!sharesValues) expect(placesChanged(text, after)).toBeLessThanOrEqual(1);
    }
  });

  test("entries can be moved and deleted, even those that others copy", () => {
    for (let count = 0; count < EDITS; count++) {
      const entries = Object.entries(dataOf(text)[name]);
      const taken = entries.splice(dice.roll(entries.length) - 1, 1);
      if (entries.length === 0 || dice.roll(2) === 1)
        entries.splice(dice.roll(entries.length + 1) - 1, 0, ...taken);
      const wanted = { [name]: Object.fromEntries(entries) };
      const after = dataOf(rewrite(text, wanted));
      expect(after).toEqual(wanted);
      expect(Object.keys(after[name])).toEqual(Object.keys(wanted[name]));
    }
  });
});

const BLADES = `blades:
  # The usual one.
  sword: &sword { label: Sword, impact: &usual 8, heavy: false } # Stays.
  sabre: { <<: *sword, label: Sabre }
  foil: { label: Foil, impact: *usual }
`;

test("a changed anchor leaves the rows that copied it as they were", () => {
  const wanted = dataOf(BLADES);
  wanted.blades.sword.impact = 9;
  expect(rewrite(BLADES, wanted)).toBe(
    BLADES.replace("&usual 8", "&usual 9")
      .replace("Sabre }", "Sabre, impact: 8 }")
      .replace("*usual", "8"),
  );
});

test("a copied value is changed for its own row alone", () => {
  const wanted = dataOf(BLADES);
  wanted.blades.sabre.heavy = true;
  expect(rewrite(BLADES, wanted)).toBe(BLADES.replace("Sabre }", "Sabre, heavy: true }"));
});
