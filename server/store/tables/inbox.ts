import { defineTable, flag, references, serial, text } from "../table.ts";

const notices = defineTable(
  "notices",
  {
    id: serial(),
    user_id: references("users"),
    kind: text(),
    text: text(),
    link: text(),
    /** The ids of the users whose names or words the text may hold, with spaces between. */
    quotes: text(),
    read: flag(),
    created_at: text(),
  },
  {
    indexes: [
      ["user_id", "read", "id"],
      ["link", "kind"],
    ],
  },
);

export const inboxTables = [notices];
