import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { type FormErrors, isObject, joinPath } from "./values.ts";

function outOfRange(amount: number, least = -Infinity, most = Infinity): string | undefined {
  if (least === most && amount !== least) return `exactly ${least}`;
  if (amount < least) return `at least ${least}`;
  return amount > most ? `at most ${most}` : undefined;
}

function ownError(schema: FormSchema, value: unknown): string | undefined {
  if (typeof value === "number") {
    if (schema.type === "integer" && !Number.isInteger(value)) return "Use a whole number.";
    const range = outOfRange(value, schema.minimum, schema.maximum);
    return range && `Must be ${range}.`;
  }
  if (typeof value === "string") {
    if (schema.enum && !schema.enum.includes(value)) return "Choose one from the list.";
    const range = outOfRange([...value].length, schema.minLength, schema.maxLength);
    return range && `Use ${range} characters.`;
  }
  if (!Array.isArray(value)) return undefined;
  const range = outOfRange(value.length, schema.minItems, schema.maxItems);
  return range && `Give ${range}.`;
}

/**
 * What a form can tell from its schema alone. The server checks again with Ajv, which cannot run
 * under the console's Content-Security-Policy.
 */
export function shapeErrors(schema: FormSchema, value: unknown, path = ""): FormErrors {
  const errors: FormErrors = {};
  const own = ownError(schema, value);
  if (own) errors[path] = own;

  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      Object.assign(errors, shapeErrors(schema.items ?? {}, item, joinPath(path, index)));
    }
  }
  if (!isObject(value)) return errors;
  for (const [key, child] of Object.entries(schema.properties ?? {})) {
    if (child["x-widget"] === "hidden") continue;
    const childPath = joinPath(path, key);
    if (key in value) Object.assign(errors, shapeErrors(child, value[key], childPath));
    else if (schema.required?.includes(key)) errors[childPath] = "Required.";
  }
  return errors;
}
