import { defineTable, integer, serial, text } from "../table.ts";

/** Its key is what makes a period happen only once, on any number of servers. */
const scheduleRuns = defineTable(
  "schedule_runs",
  {
    id: serial(),
    game: text(),
    entry: text(),
    label: text(),
    /** The date on which the period began, in the game's time zone. */
    period: text(),
    changed: integer(),
    skipped: integer(),
    created_at: text(),
  },
  { unique: [["game", "entry", "period"]], appendOnly: { erasable: [] } },
);

export const scheduleTables = [scheduleRuns];
