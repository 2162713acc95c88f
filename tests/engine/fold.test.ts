import fc from "fast-check";
import { expect, test } from "vitest";
import { fold, nameKey } from "../../server/engine/fold.ts";

const SEEDED = { seed: 1, numRuns: 300 };
const names = fc.string({ unit: fc.constantFrom(..."aŁł 0129'’`é名") });

test("stored keys stay as they are, whatever the library that folds letters does", () => {
  expect(nameKey("ÆÐØÞßĐĦıĲĸĿŁŉŊŒŦſ Ə Й")).toBe("aedothssdhiijkl·l'nnoets ə и");
  expect(nameKey("“Room” 007–120")).toBe('"room" 7-``120\t"room" 007-120');
});

test("numbers sort by value, padded or not", () => {
  const padded = fc.tuple(fc.nat(), fc.nat(12));
  fc.assert(
    fc.property(padded, padded, (...pair) => {
      const [[one], [other]] = pair;
      fc.pre(one !== other);
      const [first, second] = pair.map(([n, width]) => `Part ${`${n}`.padStart(width, "0")}b`);
      expect([nameKey(first) < nameKey(second), nameKey(first) > nameKey(second)]).toEqual([
        one < other,
        one > other,
      ]);
    }),
    SEEDED,
  );
});

test("a key holds the folded name, and is the same for all of its spellings", () => {
  fc.assert(
    fc.property(names, (name) => {
      expect(nameKey(name).split("\t").at(-1)).toBe(fold(name));
      expect(nameKey(fold(name))).toBe(nameKey(name));
    }),
    SEEDED,
  );
});
