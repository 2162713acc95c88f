import { defineTable, id, integer, nullable, references, serial, text, version } from "../table.ts";

type Status =
  "pending" | "changes_requested" | "approved" | "denied" | "withdrawn" | "closed" | "undone";

const applications = defineTable(
  "applications",
  {
    id: id(),
    game: text(),
    /** The rule file that declares `kind`. A respec needs none. */
    source: text<"applications" | "purchases" | "respec">(),
    kind: text(),
    author_id: references("users"),
    /** A new character's is set once it is approved. Until then, a new group's is its founder. */
    character_id: nullable(references("characters")),
    title: text(),
    title_key: text(),
    status: text<Status>(),
    revision: integer(),
    /** JSON: the stats that were rolled for a new character, with their dice. */
    rolled_stats: nullable(text()),
    taken_by: nullable(text()),
    taken_at: nullable(text()),
    created_at: text(),
    /** When its newest data arrived, which is its place in the queue. */
    submitted_at: text(),
    updated_at: text(),
    version: version(),
  },
  { indexes: [["status", "submitted_at"], ["author_id"], ["character_id"]] },
);

const revisions = defineTable(
  "application_revisions",
  {
    id: serial(),
    application_id: references("applications"),
    number: integer(),
    action: text<"submitted" | "resubmitted" | "withdrawn" | "reopened">(),
    /** JSON, with the field names of the kind's form. */
    data: text(),
    response: nullable(text()),
    created_at: text(),
    rules_hash: text(),
  },
  { unique: [["application_id", "number"]], appendOnly: { erasable: ["data", "response"] } },
);

const decisions = defineTable(
  "application_decisions",
  {
    id: serial(),
    application_id: references("applications"),
    revision: integer(),
    status: text<Status>(),
    actor_id: text(),
    notes: nullable(text()),
    created_at: text(),
    rules_hash: text(),
  },
  { unique: [["application_id", "revision", "status"]], appendOnly: { erasable: ["notes"] } },
);

const notes = defineTable(
  "application_notes",
  {
    id: id(),
    application_id: references("applications"),
    author_id: text(),
    text: text(),
    created_at: text(),
  },
  { indexes: [["application_id"]] },
);

export const applicationTables = [applications, revisions, decisions, notes];
