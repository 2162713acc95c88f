import { describe, expect, it } from "vitest";
import { compile } from "../../server/compiler/index.ts";
import { edited, hashOf, SAMPLE } from "./fixture.ts";

const original = hashOf(SAMPLE);
const resaved = (change: (text: string) => string) =>
  SAMPLE.map((file) => ({ ...file, text: change(file.text) }));

describe("the hash", () => {
  it.each([
    ["a BOM and CRLF", resaved((text) => `\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["comments and blank lines", resaved((text) => `---\n${text.replaceAll("\n", " # hm\n\n")}`)],
    ["wider indentation", resaved((text) => text.replace(/^ +/gm, "$&$&"))],
    ["the order of files", SAMPLE.toReversed()],
    [
      "the order of fields",
      edited(["weapons", "kind: blade, impact: 8", "impact: 8, kind: blade"]),
    ],
    ["the order of nested fields", edited(["checks", "count: 1, sides: 6", "sides: 6, count: 1"])],
    ["quotes", edited(["weapons", "Sword", '"Sword"'])],
    [
      "anchors and merges",
      edited(
        ["weapons", "sword: {", "sword: &base {"],
        ["weapons", "    impact: 6\n", "    impact: 6\n    <<: *base\n"],
      ),
    ],
  ])("ignores %s", (_name, files) => {
    expect(hashOf(files)).toBe(original);
  });

  const swapped = (name: string, a: string, b: string) =>
    edited([name, a, "@"], [name, b, a], [name, "@", b]);

  it.each([
    ["a number", edited(["weapons", "impact: 6", "impact: 7"])],
    ["a house mark", edited(["weapons", "[impact]", "[kind]"])],
    ["the order of rows", swapped("kinds", "blade: { label: Blade }", "club: { label: Club }")],
    [
      "the order of nested rows",
      swapped(
        "checks",
        "roll: { label: Roll, value: sum(die) }",
        "weapon: { label: Weapon, value: input.weapon.impact }",
      ),
    ],
  ])("follows %s", (_name, files) => {
    expect(hashOf(files)).not.toBe(original);
  });
});

it("gives rows as ordered arrays, frozen all the way down", () => {
  const weapons = compile(SAMPLE).ruleSet?.games[0]?.rows.weapons;
  expect(weapons).toEqual([
    { id: "sword", label: "Sword", kind: "blade", impact: 8 },
    { id: "mace", label: "Mace", kind: "club", impact: 6, heavy: true, house: ["impact"] },
  ]);
  expect(() => Object.assign(weapons?.[0] ?? {}, { impact: 99 })).toThrow(TypeError);
  expect(() => weapons?.[1]?.house?.push("kind")).toThrow(TypeError);
});
