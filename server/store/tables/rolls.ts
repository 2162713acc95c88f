import type { Visibility } from "../../engine/rules/platform.ts";
import { defineTable, flag, integer, text } from "../table.ts";

/** Who may read each part of a roll or a follow-up, by the rules that it was made under. */
const rollAudiences = defineTable(
  "roll_audiences",
  {
    change_id: integer(),
    open: flag(),
    /** What stands in for a summary that is hidden. */
    label: text(),
    summary: text<Visibility>(),
    /** JSON: for each check, who may read each figure and each of its terms. */
    checks: text(),
  },
  { primaryKey: ["change_id"], appendOnly: { erasable: [] } },
);

export const rollTables = [rollAudiences];
