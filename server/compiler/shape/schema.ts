import { ID_PATTERN } from "../ids.ts";

/** The part of JSON Schema that describes rule files. */
export interface Schema {
  type?: string;
  title?: string;
  description?: string;
  const?: unknown;
  enum?: readonly unknown[];
  anyOf?: Schema[];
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

export const LABEL: Schema = { type: "string", minLength: 1, maxLength: 200 };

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
  return { type: "array", description, items: { type: "string", enum: values }, uniqueItems: true };
}

export function keyedBy(row: Schema): Schema {
  return { type: "object", propertyNames: { pattern: ID_PATTERN }, additionalProperties: row };
}
