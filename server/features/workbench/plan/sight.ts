import {
  asList,
  currencyVisibility,
  type Field,
  type Game,
  isValues,
  maySee,
  member,
  sheetFields,
  type Value,
  visibilityOf,
} from "../../../engine/index.ts";
import type { Visibility } from "../../../engine/rules/platform.ts";
import type { Viewer } from "../../../runtime/index.ts";
import { type Character, clearanceOf } from "../../characters/index.ts";

export const IN_STAFF_VIEW = "The details are shown in the staff view.";

function holdsHidden(field: Field, value: Value, clearance: Visibility): boolean {
  if (value === undefined) return false;
  if (!maySee(clearance, visibilityOf(field, value))) return true;
  if (field.type === "record") {
    return Object.entries(field.fields).some(([name, part]) =>
      holdsHidden(part, member(value, name), clearance),
    );
  }
  const entries = isValues(value) ? Object.values(value) : asList(value);
  return "of" in field && entries.some((entry) => holdsHidden(field.of, entry, clearance));
}

/**
 * A draft's messages and formulas can quote any part of a sheet, and can declare it public. So what
 * they say of a sheet is only for those who see all of it under the live rules.
 */
export function seesWhole(viewer: Viewer, live: Game, { owner_id, sheet }: Character): boolean {
  const clearance = clearanceOf(viewer, owner_id);
  if (clearance === "staff_only") return true;
  const fields = Object.entries(sheetFields(live));
  return (
    live.currencies.every(({ id }) => maySee(clearance, currencyVisibility(live, id))) &&
    !fields.some(([name, field]) => holdsHidden(field, sheet[name], clearance))
  );
}
