import { defineTable, id, references, text } from "../table.ts";

/** Pictures live in the database, so that backups and exports hold them with no work of their own. */
const portraits = defineTable(
  "portraits",
  {
    id: id(),
    character_id: references("characters"),
    added_by: text(),
    added_at: text(),
    /** SHA-256 of both sizes, by which `verify` finds damage. */
    digest: text(),
    /** WebP in base64. */
    small: text(),
    large: text(),
  },
  { indexes: [["character_id"], ["added_by"]] },
);

export const portraitTables = [portraits];
