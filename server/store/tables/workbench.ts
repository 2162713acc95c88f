import { defineTable, id, nullable, references, text, version } from "../table.ts";

/** A draft is the files of the version `base_hash`, with its rows of `rule_draft_files` laid over. */
const drafts = defineTable("rule_drafts", {
  id: id(),
  name: text(),
  name_key: text(),
  base_hash: text(),
  author_id: text(),
  editor_id: text(),
  updated_at: text(),
  version: version(),
});

const draftFiles = defineTable(
  "rule_draft_files",
  {
    draft_id: references("rule_drafts", { cascade: true }),
    path: text(),
    /** Null for a file that the draft deletes. */
    text: nullable(text()),
  },
  { primaryKey: ["draft_id", "path"] },
);

export const workbenchTables = [drafts, draftFiles];
