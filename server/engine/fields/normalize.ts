import type { Field, Fields } from "../format/field.ts";
import { asList, isValues, member, type Value, type Values } from "../values.ts";

/**
 * Values as they are stored: declared fields only, text trimmed, blanks absent, and defaults written
 * out, so that a later change of a default rewrites no sheet. With `newId`, records in lists get ids.
 */
export function normalizeFields(fields: Fields, values: Value, newId?: () => string): Values {
  return withoutEmpty(
    Object.entries(fields).map(([name, field]) => [
      name,
      normalize(field, member(values, name), newId),
    ]),
  );
}

export function normalize(field: Field, given: Value, newId?: () => string): Value {
  const typed = typeof given === "string" ? tidy(field, given) || undefined : given;
  const value = typed ?? (field.default as Value);
  switch (field.type) {
    case "list":
      return asList(value).map((entry) => normalizeEntry(field.of, entry, newId));
    case "record":
      return value === undefined ? undefined : normalizeFields(field.fields, value, newId);
    case "map": {
      const entries = Object.entries(isValues(value) ? value : {});
      const filled = entries.filter(([, entry]) => entry !== null && entry !== undefined);
      return withoutEmpty(filled.map(([id, entry]) => [id, normalize(field.of, entry, newId)]));
    }
    case "track":
      return value ?? (field.marks ? {} : undefined);
    case "flag":
      return value ?? (field.optional ? undefined : false);
    default:
      return value;
  }
}

/** A spreadsheet's cell can hold a tab or a line break, which a name or a title cannot. */
function tidy(field: Field, text: string): string {
  return (field.type === "text" && !field.paragraph ? text.replace(/\p{Cc}+/gu, " ") : text).trim();
}

export function normalizeEntry(field: Field, entry: Value, newId?: () => string): Value {
  const value = normalize(field, entry, newId);
  return newId && field.type === "record" && isValues(value) ? { id: newId(), ...value } : value;
}

function withoutEmpty(entries: [string, Value][]): Values {
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
