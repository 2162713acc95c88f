import type { Field } from "../format/field.ts";

export function holdsText(field: Field): boolean {
  if (field.type === "record") return Object.values(field.fields).some(holdsText);
  return "of" in field ? holdsText(field.of) : field.type === "text" || field.type === "entry";
}
