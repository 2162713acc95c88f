import type { FormSchema } from "../../server/engine/rules/json-schema.ts";

export type FormValues = Record<string, unknown>;

/** Messages by dotted path. The empty path is the whole form. */
export type FormErrors = Record<string, string>;

export function isObject(value: unknown): value is FormValues {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isBlank(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  if (typeof value === "object" && value !== null) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function joinPath(parent: string, key: string | number): string {
  return parent === "" ? String(key) : `${parent}.${key}`;
}

/** The defaults that a schema declares. */
export function defaultsOf(schema: FormSchema): unknown {
  if (schema.default !== undefined) return structuredClone(schema.default);
  if (schema.type === "boolean") return false;
  if (schema.type === "array") return [];
  if (!schema.properties) return undefined;
  const entries = Object.entries(schema.properties);
  return Object.fromEntries(entries.map(([key, child]) => [key, defaultsOf(child)]));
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

function cleanValue(schema: FormSchema, value: unknown): unknown {
  if (schema.properties) return clean(schema, value);
  if (schema.type !== "array") return isBlank(value) && !isObject(value) ? undefined : value;
  const items = Array.isArray(value) ? value : [];
  return items
    .map((item) => cleanValue(schema.items ?? {}, item))
    .filter((item) => item !== undefined);
}

/** An optional group that holds only its defaults, and lacks what it would need, is not wanted. */
function isPassedOver(schema: FormSchema, value: unknown): boolean {
  if (!isObject(value) || (schema.required ?? []).every((key) => key in value)) return false;
  return JSON.stringify(value) === JSON.stringify(clean(schema, defaultsOf(schema)));
}

/** What was typed, as the server takes it: only the schema's fields, and no blank optional ones. */
export function clean(schema: FormSchema, typed: unknown): FormValues {
  const values: FormValues = {};
  for (const [key, child] of Object.entries(schema.properties ?? {})) {
    const value = cleanValue(child, isObject(typed) ? typed[key] : undefined);
    const needed = schema.required?.includes(key)
      ? value !== undefined
      : !isBlank(value) && !isPassedOver(child, value);
    if (needed) values[key] = value;
  }
  return values;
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
