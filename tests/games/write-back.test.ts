import { expect, test } from "vitest";
import { applyEdit, type Field, revertEdits, type Value } from "../../server/engine/index.ts";
import { carriedChanges } from "../../server/engine/procedure/write-back/carry.ts";
import { game } from "./vampire-v5/cast.ts";

const text: Field = { type: "text" };
const dots: Field = { type: "number", min: 1, max: 5 };
const records: Field = { type: "list", of: { type: "record", fields: { name: text, dots } } };
const ally = (name: string, dots: number) => ({ id: "a", name, dots });

test.each<[string, Field, was: Value, is: Value, corrected: Value, lands: Value]>([
  ["a number stays below its most", dots, 2, 4, 4, 5],
  ["a number stays above its least", dots, 4, 2, 2, 1],
  ["a number that began unset", dots, undefined, 1, 2, 3],
  ["an uncorrected text", text, "a", "b", "a", "b"],
  ["a corrected text", text, "a", "b", "c", "c"],
  [
    "a plain list",
    { type: "list", of: text },
    ["a", "b"],
    ["b", "c"],
    ["d", "a", "b"],
    ["d", "b", "c"],
  ],
  ["a record", records, [ally("Al", 1)], [ally("Al", 2)], [ally("Alf", 3)], [ally("Alf", 4)]],
  ["a record that was removed", records, [ally("Al", 1)], [ally("Al", 2)], [], []],
])("%s lands on a correction, and can be taken back", (_name, field, was, is, corrected, lands) => {
  const rules = { ...game, sheet: [...game.sheet, { ...field, id: "extra" }] };
  const sheet = { extra: corrected };
  const to = { game: rules, sheet, newId: String };
  const edits = carriedChanges([{ extra: was }, { extra: is }], to).flatMap(
    ({ edit }) => edit ?? [],
  );
  const after = edits.reduce(applyEdit, sheet);
  expect(after).toEqual({ extra: lands });
  expect(revertEdits(after, edits)).toMatchObject({ sheet, conflicts: [] });
});
