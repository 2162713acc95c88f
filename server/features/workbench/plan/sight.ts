import {
  currencyVisibility,
  type Game,
  holdsHidden,
  maySee,
  sheetFields,
} from "../../../engine/index.ts";
import type { Viewer } from "../../../runtime/index.ts";
import { type Character, clearanceOf } from "../../characters/index.ts";

/**
 * A draft's messages and formulas can quote any part of a sheet, and can declare it public. So what
 * they say of a sheet is only for those who see all of it under the live rules.
 */
export function seesWhole(viewer: Viewer, live: Game, { owner_id, sheet }: Character): boolean {
  const clearance = clearanceOf(viewer, owner_id);
  if (clearance === "staff_only") return true;
  return (
    live.currencies.every(({ id }) => maySee(clearance, currencyVisibility(live, id))) &&
    !holdsHidden(sheetFields(live), sheet, clearance)
  );
}
