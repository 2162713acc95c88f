import { isDeepStrictEqual } from "node:util";
import Type from "typebox";
import type { RuleFile } from "../../../compiler/index.ts";
import type { CarryStep } from "../../../engine/format/carry-over.ts";
import { RuleError } from "../../../engine/index.ts";
import { conflict, invalid, line } from "../../../runtime/index.ts";
import { quickThread } from "../../../workers/index.ts";
import { asFiles, draftTexts } from "../drafts/files.ts";
import { ruleDrafts } from "../drafts/resource.ts";
import type { Texts } from "../history/text-diff.ts";
import { defineEdit, type Editing, EntryId, FilePath } from "./action.ts";
import { addCarrySteps } from "./carry-steps.ts";
import { peek } from "./data.ts";
import { pathOf, placeOf } from "./paths.ts";

const RenameInput = Type.Object({
  path: FilePath,
  id: EntryId,
  column: Type.Optional(Type.Boolean({ title: "The id is that of a column" })),
  to: line("New id", 60),
  merge: Type.Optional(Type.Boolean({ title: "The row `to` exists, and takes this one's place" })),
  carry_over: Type.Optional(Type.Boolean({ title: "Carry over what sheets hold", default: true })),
});

function filesFor(texts: Texts, path: string): RuleFile[] {
  return asFiles(texts).filter((file) =>
    ["", placeOf(path).game].includes(placeOf(file.path).game),
  );
}

function stepsFor(
  editing: Editing<Type.Static<typeof RenameInput>>,
  groups: string[],
): CarryStep[] {
  const { path, id, column, to, merge, carry_over = true } = editing.input;
  const { game, name } = placeOf(path);
  const declares = (file: string, key: string): boolean =>
    Object.hasOwn(peek(editing.texts, pathOf(game, file)), key);
  if (column || !carry_over) return [];
  if (name === "tables") return [{ table: id, to }];
  if (declares("tables", name)) return [{ table: name, row: id, to, merged: merge || undefined }];
  const isStored = name === "sheet" || (name === "derived" && declares("monster", to));
  return isStored ? [undefined, ...groups].map((group) => ({ field: id, group, to })) : [];
}

export const rename = defineEdit({
  name: "rename",
  label: "Rename",
  description:
    "An id is the name that formulas and scripts use. Every place that uses it is changed too. What players read is the label, which stays.",
  input: RenameInput,
  async prepare(context) {
    const { path, id, column, to, merge = false } = context.input;
    const draft = await ruleDrafts.require(context, context.id);
    const files = filesFor(await draftTexts(context.db, draft), path);
    const { name } = placeOf(path);
    const request = {
      files,
      path: column ? ["tables", name, "columns", id] : [name, id],
      to,
      merge,
    };
    try {
      return { before: files, ...(await quickThread.run("renameId", request)) };
    } catch (error) {
      throw error instanceof RuleError ? invalid({ to: error.message }) : error;
    }
  },
  edit(editing) {
    const { texts, prepared, input } = editing;
    if (!isDeepStrictEqual(filesFor(texts, input.path), prepared.before)) {
      throw conflict("Someone edited this game meanwhile, so nothing was renamed. Try again.");
    }
    for (const { path } of prepared.before) texts.delete(path);
    for (const { path, text } of prepared.files) texts.set(path, text);
    const { game, name } = placeOf(input.path);
    addCarrySteps(editing, game, stepsFor(editing, prepared.groups));
    const renamedTable = pathOf(game, input.to);
    return name === "tables" && texts.has(renamedTable) ? renamedTable : input.path;
  },
});
