import type { Path } from "../diagnostic.ts";

/** The part of JSON Schema that describes rule files. */
export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  type?: string | string[];
  title?: string;
  description?: string;
  const?: unknown;
  enum?: readonly unknown[];
  allOf?: { if: Schema; then: Schema }[];
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  properties?: Record<string, Schema>;
  required?: readonly string[];
  propertyNames?: Schema;
  additionalProperties?: boolean | Schema;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function closedObject(
  properties: Record<string, Schema>,
  required: readonly string[],
): Schema {
  return { type: "object", properties, required, additionalProperties: false };
}

export function setOf(values: readonly string[], description?: string): Schema {
  return { type: "array", description, items: { enum: values }, uniqueItems: true };
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (inner, step) => (inner instanceof Object ? Reflect.get(inner, step) : undefined),
    value,
  );
}

/** A replacer for JSON.stringify: a table may have no rows, but an `enum` may not be empty. */
export function withoutEmptyChoices(_key: string, value: unknown): unknown {
  const isEmpty = isRecord(value) && Array.isArray(value.enum) && value.enum.length === 0;
  return isEmpty ? { ...value, enum: undefined, not: {} } : value;
}
