import { expect, test } from "vitest";
import { type CharacterState, revertEdits } from "../../../server/engine/index.ts";
import { changed, refusals } from "../play.ts";
import { apply, buy, human, stats } from "./cast.ts";

const legend = changed(human, { breakthrough: "iv" }, { dp: 100, strife: 50 });
const target = { target: "stealth" };

test("tiers are bought in order, each at its own price", () => {
  let state: CharacterState = legend;
  const steps = { trained: 2, specialist: 4, expert: 7, master: 12, legendary: 20 };
  for (const [tier, dp] of Object.entries(steps)) {
    state = buy(state, "skill", target);
    expect(state).toMatchObject({ cost: { dp }, sheet: { skills: { stealth: tier } } });
  }
  expect(refusals(() => buy(state, "skill", target))).toEqual(["higher_tier"]);
});

test.each([
  ["specialist", "zero", "i"],
  ["expert", "i", "ii"],
  ["master", "ii", "iii"],
])("the tier after %s is locked at Breakthrough %s and open at %s", (stealth, locked, open) => {
  const at = (breakthrough: string) =>
    refusals(() => buy(changed(legend, { breakthrough, skills: { stealth } }), "skill", target));
  expect([at(locked), at(open)]).toEqual([["breakthrough"], []]);
});

test.each([
  [39, 1],
  [40, 2],
  [49, 2],
  [50, 3],
  [59, 3],
  [60, 4],
  [69, 4],
  [70, 5],
  [100, 5],
])("raising a stat to %i costs %i DP", (agi, dp) => {
  const before = changed(legend, { stats: stats({ agi: agi - 1 }) });
  expect(buy(before, "stat", { target: "agi" })).toMatchObject({
    cost: { dp },
    sheet: { stats: { agi } },
  });
});

test.each([
  ["zero", 39, "Raising AGI past 39 needs Breakthrough I."],
  ["iii", 69, "Raising AGI past 69 needs Breakthrough IV."],
  ["iv", 100, "AGI is already 100, as high as a stat goes."],
])("at Breakthrough %s a stat stops at %i", (breakthrough, agi, message) => {
  const capped = changed(legend, { breakthrough, stats: stats({ agi }) });
  expect(() => buy(capped, "stat", { target: "agi" })).toThrow(message);
});

test.each([
  ["skill", "stealth"],
  ["stat", "agi"],
])("a lower %s step cannot be reversed under a higher", (id, target) => {
  const lower = buy(legend, id, { target });
  const higher = buy(lower, id, { target });
  expect(revertEdits(higher.sheet, lower.edits).conflicts).toHaveLength(1);
  expect(revertEdits(higher.sheet, higher.edits).sheet).toEqual(lower.sheet);
});

test.each([
  ["zero", 5, "i"],
  ["i", 15, "ii"],
  ["ii", 30, "iii"],
  ["iii", 50, "iv"],
])(
  "after Breakthrough %s the next needs %i Strife, and spends none",
  (breakthrough, needed, next) => {
    const take = (strife: number) =>
      apply(changed(human, { breakthrough }, { strife }), "breakthrough");
    expect(refusals(() => take(needed - 1))).toEqual(["strife"]);
    expect(take(needed)).toMatchObject({
      sheet: { breakthrough: next },
      balances: { strife: needed },
    });
  },
);

test("Breakthroughs are never skipped, and they end", () => {
  expect(apply(changed(human, {}, { strife: 99 }), "breakthrough").sheet.breakthrough).toBe("i");
  expect(refusals(() => apply(legend, "breakthrough"))).toEqual(["remaining"]);
});
