import fc from "fast-check";
import { expect, test } from "vitest";
import type { Field } from "../../server/engine/index.ts";
import { readCell, writeCell } from "../../server/spreadsheet/index.ts";
import { game } from "../games/devil-hunter/cast.ts";

const NUMBER: Field = { type: "number" };
const DAY: Field = { type: "number", display: "day" };

test.each([
  ["12.00", 12],
  ["12,0", 12],
  ["1 200", 1200],
  ["1\u202f200", 1200],
  ["1,200.00", 1200],
  ["1.000.000", 1_000_000],
  ["１２", 12],
  ["−2", -2],
])("%s is %d", (text, value) => {
  expect(readCell(game, NUMBER, text)).toBe(value);
});

test.each(["1,200", "1.000", "0.5", "1e21", "0x10", "1 2", "3 DP", "9".repeat(30)])(
  "%s is not guessed at",
  (text) => {
    expect(() => readCell(game, NUMBER, text)).toThrow(text);
  },
);

test("a date has its year first, and exists", () => {
  expect(readCell(game, DAY, "1970-01-03")).toBe(2);
  expect(readCell(game, DAY, "1970/1/3")).toBe(2);
  expect(writeCell(game, DAY, 2)).toBe("1970-01-03");
  expect(() => readCell(game, DAY, "01/02/2024")).toThrow("2030-01-31");
  expect(() => readCell(game, DAY, "2024-02-30")).toThrow("2030-01-31");
});

test("a map lists names with their values", () => {
  const field: Field = {
    type: "map",
    table: "skills",
    of: { type: "choice", table: "skill_tiers" },
  };
  expect(readCell(game, field, "Close Combat trained, Stealth: Trained")).toEqual({
    close_combat: "trained",
    stealth: "trained",
  });
  expect(() => readCell(game, field, "Stealth")).toThrow("needs a value");
});

test("whatever is written in a cell is read back the same", () => {
  const fields = { note: { type: "text" }, count: NUMBER } as const;
  const field: Field = { type: "list", of: { type: "record", fields } };
  const note = fc.string({ minLength: 1 }).filter((text) => text === text.trim());
  const entry = fc.record({ note, count: fc.nat(5000) }, { noNullPrototype: true });
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 4 }), (value) => {
      expect(readCell(game, field, writeCell(game, field, value))).toEqual(value);
    }),
    { seed: 1 },
  );
});

test("a name loses the breaks and no-break spaces that copying leaves in it", () => {
  expect(readCell(game, { type: "text" }, "Aki\u00a0of\r\nTokyo")).toBe("Aki of Tokyo");
});
