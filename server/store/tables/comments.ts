import type { Visibility } from "../../engine/rules/platform.ts";
import { defineTable, flag, id, nullable, references, serial, text } from "../table.ts";

const comments = defineTable(
  "comments",
  {
    id: serial(),
    /** The record that it is about. */
    resource: text(),
    record_id: text(),
    /** The one field that it is about, under today's id and label. */
    field: nullable(text()),
    field_label: nullable(text()),
    /** Who filled that field in. They read their own answer, and so its thread, at any level. */
    answered_by: nullable(text()),
    /** Who could read it when it was written. New rules never show it to more people. */
    written_visibility: text<Visibility>(),
    visibility: text<Visibility>(),
    author_id: references("users"),
    /** Written as staff, and not as one of the record's players. */
    by_staff: flag(),
    is_question: flag(),
    /** Null once it is taken back. */
    text: nullable(text()),
    status: text<"posted" | "taken_back" | "removed">(),
    created_at: text(),
  },
  { indexes: [["record_id", "resource"], ["author_id"]] },
);

const appeals = defineTable(
  "appeals",
  {
    id: id(),
    /** The record whose ruling is appealed. */
    resource: text(),
    record_id: text(),
    /** Null for a ruling made from the command line. */
    ruled_by: nullable(text()),
    appellant_id: references("users"),
    grounds: text(),
    status: text<"open" | "upheld" | "overturned" | "withdrawn" | "closed">(),
    decided_by: nullable(text()),
    reason: nullable(text()),
    created_at: text(),
    closed_at: nullable(text()),
  },
  { unique: [["record_id", "resource"]], indexes: [["status", "created_at"], ["appellant_id"]] },
);

export const commentTables = [comments, appeals];
