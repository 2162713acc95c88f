import type { Field, Fields } from "../format/field.ts";
import type { Visibility } from "../rules/platform.ts";
import { asList, isValues, member, type Value } from "../values.ts";
import { maySee, visibilityOf } from "./visibility.ts";

/** Whether any of these values, at any depth, is beyond this clearance. */
export function holdsHidden(fields: Fields, values: Value, clearance: Visibility): boolean {
  return Object.entries(fields).some(([name, field]) =>
    isHidden(field, member(values, name), clearance),
  );
}

function isHidden(field: Field, value: Value, clearance: Visibility): boolean {
  if (value === undefined) return false;
  if (!maySee(clearance, visibilityOf(field, value))) return true;
  if (field.type === "record") return holdsHidden(field.fields, value, clearance);
  const entries = isValues(value) ? Object.values(value) : asList(value);
  return "of" in field && entries.some((entry) => isHidden(field.of, entry, clearance));
}
