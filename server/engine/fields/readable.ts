import type { PathStep } from "../edits.ts";
import type { Field } from "../format/field.ts";
import { isValues, member, type Value } from "../values.ts";

/** Whether the value is of its field's kind, at every depth. Bounds and rows are another matter. */
export function isReadable(field: Field, value: Value): boolean {
  if (value === undefined) return true;
  switch (field.type) {
    case "number":
      return typeof value === "number";
    case "flag":
      return typeof value === "boolean";
    case "text":
    case "choice":
    case "entry":
      return typeof value === "string";
    case "track":
      if (!field.marks) return typeof value === "number";
      return isValues(value) && Object.values(value).every((count) => typeof count === "number");
    case "list":
      return Array.isArray(value) && value.every((entry) => isReadable(field.of, entry));
    case "map":
      return isValues(value) && Object.values(value).every((entry) => isReadable(field.of, entry));
    case "record":
      return (
        isValues(value) &&
        Object.entries(field.fields).every(([name, part]) => isReadable(part, member(value, name)))
      );
  }
}

/** The smallest places that hold what the field cannot read, so that the rest stays in play. */
export function unreadablePaths(field: Field, value: Value, path: PathStep[]): PathStep[][] {
  if (isReadable(field, value)) return [];
  if (field.type === "record" && isValues(value)) {
    return Object.entries(field.fields).flatMap(([name, part]) =>
      unreadablePaths(part, member(value, name), [...path, name]),
    );
  }
  if (field.type === "map" && isValues(value)) {
    return Object.entries(value).flatMap(([id, entry]) =>
      unreadablePaths(field.of, entry, [...path, id]),
    );
  }
  if (field.type !== "list" || field.of.type !== "record" || !Array.isArray(value)) return [path];
  if (value.some((entry) => typeof member(entry, "id") !== "string")) return [path];
  return value.flatMap((entry) =>
    unreadablePaths(field.of, entry, [...path, { id: String(member(entry, "id")) }]),
  );
}

/** Whether a value says no more than its absence would. */
export function isBlank(value: Value): boolean {
  return typeof value === "object" ? Object.keys(value).length === 0 : !value;
}
