import {
  currencyVisibility,
  type Game,
  maySee,
  sameValue,
  sheetFields,
  visibleValues,
} from "../../../engine/index.ts";
import type { Viewer } from "../../../runtime/index.ts";
import { type Character, clearanceOf } from "../../characters/index.ts";

export const IN_STAFF_VIEW = "The details are shown in the staff view.";

/**
 * A draft's messages and formulas can quote any part of a sheet, and can declare it public. So what
 * they say of a sheet is only for those who see all of it under the live rules.
 */
export function seesWhole(viewer: Viewer, live: Game, { owner_id, sheet }: Character): boolean {
  const clearance = clearanceOf(viewer, owner_id);
  if (clearance === "staff_only") return true;
  const fields = sheetFields(live);
  return (
    live.currencies.every(({ id }) => maySee(clearance, currencyVisibility(live, id))) &&
    sameValue(visibleValues(fields, sheet, clearance), visibleValues(fields, sheet, "staff_only"))
  );
}
