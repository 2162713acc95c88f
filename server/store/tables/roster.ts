import { defineTable, id, references, text, version } from "../table.ts";

const rosterViews = defineTable(
  "roster_views",
  {
    id: id(),
    user_id: references("users"),
    game: text(),
    name: text(),
    name_key: text(),
    /** The query string of its link. */
    search: text(),
    version: version(),
  },
  { indexes: [["user_id", "game"]] },
);

export const rosterTables = [rosterViews];
