import Type, { type Static, type TObject } from "typebox";
import { type Context, defineAction, type WriteContext } from "../../../runtime/index.ts";
import type { DraftEdit, FileEdit } from "../api.ts";
import {
  draftTexts,
  keepEdit,
  refuseBadPath,
  refuseTooLarge,
  touch,
  versionTexts,
} from "../drafts/files.ts";
import { ruleDrafts } from "../drafts/resource.ts";
import type { Texts } from "../history/text-diff.ts";

export const FilePath = Type.String({ title: "File", maxLength: 200 });
export const EntryId = Type.String({ title: "Id", maxLength: 60 });

export interface Editing<Input, Prepared = unknown> extends WriteContext {
  input: Input;
  prepared: Prepared;
  /** The draft's files, to change in place. */
  texts: Map<string, string>;
  /** The files that the draft began with. */
  base: Texts;
}

interface EditSpec<Name extends string, Input extends TObject, Prepared> {
  name: Name;
  label: string;
  description: string;
  input: Input;
  acceptsCsv?: boolean;
  prepare?(context: Context & { input: Static<Input>; id: string }): Promise<Prepared>;
  /** Gives the file to show afterwards. */
  edit(editing: Editing<Static<Input>, Prepared>): Promise<string> | string;
}

/** An action that changes a draft's files, all or none, and answers with the way back. */
export function defineEdit<Name extends string, Input extends TObject, Prepared>({
  edit,
  ...spec
}: EditSpec<Name, Input, Prepared>) {
  return defineAction({
    ...spec,
    resource: ruleDrafts,
    permission: "rules.edit",
    audited: false,
    async run(context): Promise<{ extra: DraftEdit }> {
      const { tx, subject } = context;
      const base = await versionTexts(tx, subject.base_hash);
      const before = await draftTexts(tx, subject);
      const texts = new Map(before);
      const path = await edit({ ...context, texts, base });
      const undo: FileEdit[] = [...new Set([...before.keys(), ...texts.keys()])]
        .filter((each) => before.get(each) !== texts.get(each))
        .map((each) => ({ path: each, previous: texts.get(each), text: before.get(each) }));
      if (undo.some(({ previous }) => previous !== undefined)) refuseTooLarge(texts);
      for (const change of undo) {
        if (!before.has(change.path) && !base.has(change.path)) refuseBadPath(change.path);
        await keepEdit(tx, subject.id, base, change.path, texts.get(change.path));
      }
      await touch(context, subject.id);
      return { extra: { path, undo } };
    },
  });
}
