import type { Visibility } from "../../engine/rules/platform.ts";
import { defineTable, flag, integer, nullable, serial, text } from "../table.ts";

const audit = defineTable(
  "audit",
  {
    id: serial(),
    at: text(),
    actor_id: nullable(text()),
    resource: text(),
    action: text(),
    label: text(),
    record_id: nullable(text()),
    visibility: text<Visibility>(),
    self_dealing: flag(),
    rules_hash: text(),
    /** JSON: the reason and changes, with a pointer in place of each personal text. */
    content: text(),
    /** JSON: for each user, the salted digest of their texts. */
    digests: text(),
    /** JSON: for each user, their salt and texts. The one column outside the hash. */
    texts: text(),
    hash: text(),
  },
  {
    indexes: [
      ["actor_id", "id"],
      ["resource", "id"],
      ["at", "id"],
      // Lets a list count its entries without reading them.
      ["visibility"],
    ],
    appendOnly: { erasable: ["texts"] },
  },
);

/** Finds entries by record and by character. An empty `character_id` is none. */
const auditLinks = defineTable(
  "audit_links",
  { audit_id: integer(), record_id: text(), character_id: text(), visibility: text<Visibility>() },
  {
    primaryKey: ["audit_id", "record_id", "character_id", "visibility"],
    indexes: [
      ["record_id", "audit_id"],
      ["character_id", "audit_id"],
    ],
    appendOnly: { erasable: [] },
  },
);

/** Finds entries by their reason, which is folded here and emptied when it is erased. */
const auditReasons = defineTable(
  "audit_reasons",
  { audit_id: integer(), reason_key: text() },
  { primaryKey: ["audit_id"], appendOnly: { erasable: ["reason_key"] } },
);

export const auditTables = [audit, auditLinks, auditReasons];
