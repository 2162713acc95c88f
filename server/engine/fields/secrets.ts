import type { Field, Fields } from "../format/field.ts";
import { member, type Value } from "../values.ts";
import { visibilityOf } from "./visibility.ts";

/** Whether any of these values, at any depth, is staff only. */
export function holdsSecrets(fields: Fields, values: Value): boolean {
  return Object.entries(fields).some(([name, field]) => isSecret(field, member(values, name)));
}

function isSecret(field: Field, value: Value): boolean {
  if (value === undefined) return false;
  if (visibilityOf(field, value) === "staff_only") return true;
  if (field.type === "record") return holdsSecrets(field.fields, value);
  return "of" in field && Object.values(value).some((entry) => isSecret(field.of, entry));
}
