import { isDeepStrictEqual } from "node:util";
import Type from "typebox";
import { plainText, SOURCE_LIMITS } from "../../../compiler/index.ts";
import { conflict } from "../../../runtime/index.ts";
import { mergeFile } from "../drafts/merge.ts";
import { defineEdit, FilePath } from "./action.ts";
import { edit, peek } from "./data.ts";
import { editChapters } from "./entries.ts";
import { pathOf, placeOf } from "./paths.ts";

function put(texts: Map<string, string>, path: string, text: string | undefined): void {
  if (text === undefined) texts.delete(path);
  else texts.set(path, plainText(text));
}

export const undo = defineEdit({
  name: "undo",
  label: "Undo",
  description: "Takes the `undo` of an earlier answer. What others have changed since is kept.",
  input: Type.Object({
    files: Type.Array(
      Type.Object({
        path: FilePath,
        previous: Type.Optional(Type.String()),
        text: Type.Optional(Type.String()),
      }),
      { title: "Files", maxItems: SOURCE_LIMITS.files },
    ),
  }),
  edit({ texts, input: { files } }) {
    for (const { path, previous, text } of files) {
      const merged = mergeFile(previous, text, texts.get(path));
      if (merged.clashes) {
        throw conflict(
          `The same lines of ${path} have been changed since, so this cannot be undone.`,
        );
      }
      put(texts, path, merged.text);
    }
    return files[0]?.path ?? "";
  },
});

export const revertFile = defineEdit({
  name: "revert_file",
  label: "Revert",
  description: "Puts the file back as it was when the draft began.",
  input: Type.Object({ path: FilePath }),
  edit({ texts, base, input: { path } }) {
    const { game, name, chapter } = placeOf(path);
    const comesOrGoes = texts.has(path) !== base.has(path);
    put(texts, path, base.get(path));
    if (chapter && comesOrGoes) {
      const listed = texts.has(path) ? [chapter] : [];
      editChapters(texts, game, (ids) => [...ids.filter((id) => id !== chapter), ...listed]);
    }
    const shapes = pathOf(game, "tables");
    const shape = peek(base, shapes)[name];
    if (comesOrGoes && !isDeepStrictEqual(peek(texts, shapes)[name], shape)) {
      edit(texts, shapes, (tables) => Object.assign(tables, { [name]: shape }));
    }
    return path;
  },
});
