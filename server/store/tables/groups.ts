import { defineTable, id, nullable, references, text, version } from "../table.ts";

/** A row for each spell that a character has spent in a group under one player. */
const memberships = defineTable(
  "memberships",
  {
    id: id(),
    /** The group's kind, such as `heists.crew`. */
    game: text(),
    group_id: references("characters"),
    character_id: references("characters"),
    user_id: references("users"),
    role: text(),
    joined_at: text(),
    left_at: nullable(text()),
    version: version(),
  },
  {
    unique: [{ columns: ["group_id", "character_id"], where: "left_at is null" }],
    indexes: [["group_id"], ["character_id"], ["user_id"]],
  },
);

export const groupTables = [memberships];
