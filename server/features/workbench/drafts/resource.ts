import { type Context, defineResource, SYSTEM } from "../../../runtime/index.ts";
import type { Row } from "../../../store/index.ts";
import { userNames } from "../../users/index.ts";
import type { RuleDraft } from "../api.ts";

type Loaded = Row<"rule_drafts"> & Pick<RuleDraft, "edits" | "author_name" | "editor_name">;

export const BEHIND =
  "Other rules have been published since this draft began. Bring it up to date first, so that it does not undo them.";

async function load(rows: Row<"rule_drafts">[], { db }: Context): Promise<Loaded[]> {
  const names = await userNames(
    db,
    rows.flatMap((row) => [row.author_id, row.editor_id]),
  );
  const edits = await db
    .selectFrom("rule_draft_files")
    .select((eb) => ["draft_id", "path", eb("text", "is", null).as("deleted")])
    .where(
      "draft_id",
      "in",
      rows.map(({ id }) => id),
    )
    .orderBy("path")
    .execute();
  return rows.map((row) => ({
    ...row,
    author_name: names.get(row.author_id) ?? SYSTEM.name,
    editor_name: names.get(row.editor_id) ?? SYSTEM.name,
    edits: edits
      .filter(({ draft_id }) => draft_id === row.id)
      .map(({ path, deleted }) => ({ path, deleted: Boolean(deleted) })),
  }));
}

export const ruleDrafts = defineResource<"rule_drafts", RuleDraft, Loaded>({
  name: "rule_drafts",
  noun: "draft",
  table: "rule_drafts",
  permission: "rules.edit",
  load,
  fields: {
    public: {
      name: true,
      base_hash: true,
      behind: (draft, { rules }) => draft.base_hash !== rules.hash,
      edits: true,
      author_name: true,
      editor_name: true,
      updated_at: true,
      version: true,
    },
  },
  sorts: { name: "name_key", updated_at: "updated_at" },
  defaultSort: ["updated_at", "DESC"],
  csv: () => ({
    Name: (draft) => draft.name,
    Author: (draft) => draft.author_name,
    Edited: (draft) => draft.updated_at,
  }),
});
