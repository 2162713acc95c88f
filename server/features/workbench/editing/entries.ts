// The rows of a table, its columns and the fields of a sheet: each is an entry in an ordered record.

import { isDeepStrictEqual } from "node:util";
import Type from "typebox";
import { ROW_FIELDS } from "../../../compiler/game/table-schema.ts";
import { freshId } from "../../../compiler/ids.ts";
import { RESERVED_NAMES } from "../../../engine/formula/scope.ts";
import { conflict, invalid, line } from "../../../runtime/index.ts";
import { defineEdit, EntryId, FilePath } from "./action.ts";
import { addCarrySteps } from "./carry-steps.ts";
import { type Data, edit, peek, putInOrder, read, recordAt, recordOf } from "./data.ts";
import { pathOf, placeOf } from "./paths.ts";

export const SHEET = "sheet";

const TAKEN_NAMES = ["id", "position", "from", "to", ...Object.keys(ROW_FIELDS), ...RESERVED_NAMES];
const GONE = "That has been renamed or deleted.";

const Entry = {
  path: FilePath,
  id: Type.Optional(EntryId),
  column: Type.Optional(Type.Boolean({ title: "The id is that of a column" })),
};

function editEntries(
  texts: Map<string, string>,
  path: string,
  isColumn: boolean | undefined,
  change: (entries: Data) => void,
): void {
  const { game, name } = placeOf(path);
  read(texts, path);
  if (!isColumn) edit(texts, path, change);
  else edit(texts, pathOf(game, "tables"), (data) => change(recordAt(data, [name, "columns"])));
}

export function editChapters(
  texts: Map<string, string>,
  game: string,
  change: (ids: string[]) => string[],
): void {
  edit(texts, pathOf(game, "game"), (header) => {
    header.chapters = change(Array.isArray(header.chapters) ? header.chapters : []);
  });
}

function moved(ids: string[], id: string, by: number): string[] {
  const position = ids.indexOf(id);
  if (position < 0) throw conflict(GONE);
  return ids.toSpliced(position, 1).toSpliced(Math.max(0, position + by), 0, id);
}

/** What decides how a field's values are stored. */
function typeOf(field: unknown): unknown[] {
  const { type, table, of } = recordOf(field);
  return [type, table, of && typeOf(of)];
}

export const setField = defineEdit({
  name: "set_field",
  label: "Save",
  description:
    "Replaces `previous` with `field`: a table's column, or a field of the sheet. Without an `id` it is added.",
  input: Type.Object({
    path: FilePath,
    id: Type.Optional(EntryId),
    field: Type.Object(
      { type: line("Type"), label: line("Label", 200) },
      { additionalProperties: true },
    ),
    previous: Type.Optional(Type.Record(Type.String(), Type.Unknown())),
    carry_over: Type.Optional(
      Type.Boolean({ title: "Convert what sheets hold, if its type changes" }),
    ),
  }),
  edit(editing) {
    const { path, id, field, previous, carry_over = true } = editing.input;
    const { game, name } = placeOf(path);
    editEntries(editing.texts, path, name !== SHEET, (fields) => {
      if (id !== undefined && !Object.hasOwn(fields, id)) throw conflict(GONE);
      if (id !== undefined && !isDeepStrictEqual(fields[id], previous)) {
        throw conflict("Someone else has just changed this. Close the form, and open it again.");
      }
      const isTaken = (it: string): boolean =>
        Object.hasOwn(fields, it) || TAKEN_NAMES.includes(it);
      fields[id ?? freshId(field.label, "field", isTaken)] = field;
    });
    if (name === SHEET && id && carry_over && !isDeepStrictEqual(typeOf(field), typeOf(previous))) {
      addCarrySteps(editing, game, [{ field: id, to: id }]);
    }
    return path;
  },
});

export const moveEntry = defineEdit({
  name: "move_entry",
  label: "Move",
  description: "Moves a row, column, field or chapter this many places down, or below 0 up.",
  input: Type.Object({
    ...Entry,
    by: Type.Integer({ title: "Places", minimum: -1000, maximum: 1000 }),
  }),
  edit({ texts, input: { path, id = "", column, by } }) {
    const { game, chapter } = placeOf(path);
    if (chapter) editChapters(texts, game, (ids) => moved(ids, chapter, by));
    else
      editEntries(texts, path, column, (all) => putInOrder(all, moved(Object.keys(all), id, by)));
    return path;
  },
});

function removeCells(rows: Data, column: string): void {
  for (const row of Object.values(rows).map(recordOf)) {
    delete row[column];
    for (const mark of ["house", "common"]) {
      const fields = row[mark];
      if (!Array.isArray(fields) || !fields.includes(column)) continue;
      row[mark] = fields.length > 1 ? fields.filter((name) => name !== column) : undefined;
    }
  }
}

/** A chapter leaves the list of chapters too, and a table `tables.yaml`. */
function removeFile(texts: Map<string, string>, path: string): string {
  const { game, name, chapter } = placeOf(path);
  if (!texts.delete(path)) throw conflict(GONE);
  if (chapter) editChapters(texts, game, (ids) => ids.filter((id) => id !== chapter));
  if (Object.hasOwn(peek(texts, pathOf(game, "tables")), name)) {
    edit(texts, pathOf(game, "tables"), (tables) => delete tables[name]);
  }
  return path;
}

export const removeEntry = defineEdit({
  name: "remove_entry",
  label: "Delete",
  description:
    "Takes a row, column or field out of the draft, or without an `id` the file. What a sheet uses cannot be deleted, so retire that instead.",
  input: Type.Object(Entry),
  edit({ texts, input: { path, id, column } }) {
    if (id === undefined) return removeFile(texts, path);
    editEntries(texts, path, column, (entries) => {
      if (!Object.hasOwn(entries, id)) throw invalid(GONE);
      delete entries[id];
    });
    if (column) edit(texts, path, (rows) => removeCells(rows, id));
    return path;
  },
});
