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

/** The id is a ruling's, such as `platform/limits.session_days.value`. */
const adoptedDefaults = defineTable("adopted_defaults", { id: id() });

export const workbenchTables = [drafts, draftFiles, adoptedDefaults];
