import type { Field } from "../format/field.ts";

const DEFAULT_MAX = { number: 1_000_000, list: 500, line: 200, paragraph: 10_000 };

/** The least and most that a number may be, or that a list or a text may hold. */
export function boundsOf(field: Field): { min: number; max: number } {
  switch (field.type) {
    case "number":
    case "list":
      return { min: field.min ?? 0, max: field.max ?? DEFAULT_MAX[field.type] };
    case "text":
      return {
        min: 1,
        max: field.max_length ?? DEFAULT_MAX[field.paragraph ? "paragraph" : "line"],
      };
    default:
      return { min: 0, max: DEFAULT_MAX.number };
  }
}

export function isRequired(field: Field): boolean {
  if (field.optional || field.default !== undefined) return false;
  if (field.type === "list") return (field.min ?? 0) > 0;
  if (field.type === "map") return isRequired(field.of);
  return field.type !== "flag" && !(field.type === "track" && field.marks);
}

/** The declared label, or the id as words. */
export function labelOf(field: { label?: string | undefined }, id: string): string {
  return field.label ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
}
