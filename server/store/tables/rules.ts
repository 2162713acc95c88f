import { defineTable, id, integer, nullable, serial, text } from "../table.ts";

/** The id is the rules' hash. */
const versions = defineTable(
  "rule_versions",
  { id: id(), format: integer(), created_at: text() },
  { appendOnly: { erasable: [] } },
);

/** Apart from `rule_versions`, so that listing them reads none of this. */
const contents = defineTable(
  "rule_contents",
  {
    id: id(),
    /** JSON: the YAML files as they were written. */
    files: text(),
    /** JSON: what they compiled to, so that a stricter compiler never locks history out. */
    compiled: text(),
  },
  { appendOnly: { erasable: [] } },
);

/** The last row is live. */
const publications = defineTable(
  "rule_publications",
  {
    id: serial(),
    hash: text(),
    source: text<"folder" | "console">(),
    user_id: nullable(text()),
    reason: text(),
    /** The draft that it was, for whoever still has that open. */
    draft_id: nullable(text()),
    created_at: text(),
  },
  { indexes: [["hash"]], appendOnly: { erasable: ["reason"] } },
);

/** The id is the folder's absolute path. */
const folders = defineTable(
  "rule_folders",
  {
    id: id(),
    /** The last version that the folder and the live rules had in common. */
    agreed_hash: nullable(text()),
    /** JSON: why it was not published at the last start. */
    refusal: nullable(text()),
  },
  { local: true },
);

export const ruleTables = [versions, contents, publications, folders];
