// What a form starts with and what it sends, in the console and on Discord alike.
import type { FormSchema } from "./json-schema.ts";

export type FormValues = Record<string, unknown>;

export function isObject(value: unknown): value is FormValues {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  if (typeof value === "object" && value !== null) return Object.keys(value).length === 0;
  return value === undefined || value === null;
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
