import {
  clean,
  type FormValues,
  isBlank,
  isObject,
} from "../../server/engine/rules/form-values.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";

export {
  clean,
  defaultsOf,
  type FormValues,
  isObject,
} from "../../server/engine/rules/form-values.ts";

/** Messages by dotted path. The empty path is the whole form. */
export type FormErrors = Record<string, string>;

export function joinPath(parent: string, key: string | number): string {
  return parent === "" ? String(key) : `${parent}.${key}`;
}

/** `base`, with whatever `over` holds in its place. Objects are merged and lists are replaced. */
export function overlay(base: unknown, over: unknown): FormValues {
  const merged = isObject(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(isObject(over) ? over : {})) {
    if (value !== undefined) merged[key] = isObject(value) ? overlay(merged[key], value) : value;
  }
  return merged;
}

/** What was typed over `start`, and nothing else, so that `overlay` can lay it over newer values. */
export function changesTo(start: unknown, typed: FormValues): FormValues {
  const changes: FormValues = {};
  for (const [key, value] of Object.entries(typed)) {
    const before = isObject(start) ? start[key] : undefined;
    if (JSON.stringify(value ?? null) === JSON.stringify(before ?? null)) continue;
    changes[key] = isObject(value) && isObject(before) ? changesTo(before, value) : (value ?? null);
  }
  return changes;
}

/** How a field says that it holds nothing, if it can. */
function emptyOf(field: FormSchema): "" | [] | undefined {
  if (field.enum || field["x-resource"] || field["x-widget"] === "datetime") return undefined;
  if (field.type === "string" && !field.minLength) return "";
  return field.type === "array" && !field.minItems ? [] : undefined;
}

/**
 * Adds the optional texts and lists that were emptied. The server keeps a field that is left out,
 * so without these nobody could remove a description.
 */
export function withEmptied(
  schema: FormSchema,
  values: FormValues,
  initial: FormValues,
): FormValues {
  const result = { ...values };
  for (const [key, child] of Object.entries(schema.properties ?? {})) {
    const empty = emptyOf(child);
    if (!(key in values) && !isBlank(initial[key]) && empty !== undefined) result[key] = empty;
  }
  return result;
}

/** For a form that edits a record. The server would keep what is left out, so it must stay filled. */
export function requiringFilled(schema: FormSchema, record: object | undefined): FormSchema {
  const filled = clean(schema, record);
  const kept = Object.entries(schema.properties ?? {})
    .filter(([key, child]) => key in filled && emptyOf(child) === undefined)
    .map(([key]) => key);
  return { ...schema, required: [...new Set([...(schema.required ?? []), ...kept])] };
}

export function schemaAt(schema: FormSchema, path: string): FormSchema | undefined {
  return path
    .split(".")
    .filter(Boolean)
    .reduce<FormSchema | undefined>(
      (parent, key) => parent?.items ?? parent?.properties?.[key],
      schema,
    );
}
