import { DEFINITIONS } from "../../engine/format/game.ts";
import { isRecord, type Schema } from "./schema.ts";

/** A value with its keys in an order that depends on its meaning alone. */
export function canonical(schema: Schema, value: unknown): unknown {
  const form = formFor(schema, value);
  if (Array.isArray(value)) return value.map((item) => canonical(form.items ?? {}, item));
  if (!isRecord(value)) return value;
  const keys = orderOf(form, value);
  return Object.fromEntries(keys.map((key) => [key, canonical(partOf(form, key), value[key])]));
}

/** Keyed rows as an ordered array. */
export function withIds(rows: unknown): Record<string, unknown>[] {
  const entries = isRecord(rows) ? Object.entries(rows) : [];
  return entries.map(([id, row]) => Object.assign({ id }, isRecord(row) ? row : {}, { id }));
}

/** Follows a reference, and takes the branch for the value's `type`. */
export function formFor(schema: Schema, value: unknown): Schema {
  const definitions: Record<string, object> = DEFINITIONS;
  const target: Schema = definitions[schema.$ref?.replace("#/$defs/", "") ?? ""] ?? schema;
  const type = isRecord(value) && value.type;
  return target.allOf?.find((branch) => branch.if.properties?.type?.const === type)?.then ?? target;
}

export function partOf(form: Schema, key: string): Schema {
  const others = form.additionalProperties;
  return form.properties?.[key] ?? (typeof others === "object" ? others : {});
}

/** Entries by id keep their written order; fields take the schema's. */
function orderOf(form: Schema, value: Record<string, unknown>): string[] {
  if (form.propertyNames) return Object.keys(value);
  if (!form.properties) return Object.keys(value).sort();
  return Object.keys(form.properties).filter((key) => Object.hasOwn(value, key));
}
