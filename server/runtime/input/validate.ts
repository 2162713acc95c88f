import { Ajv, type ValidateFunction } from "ajv";
import { type FieldErrors, invalid } from "../problem.ts";
import { isObject } from "./clean.ts";
import { explain } from "./messages.ts";

const MAX_ERRORS = 1000;

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strict: false,
  strictNumbers: true,
  ownProperties: true,
  validateSchema: false,
  validateFormats: false,
});
const validators = new WeakMap<object, ValidateFunction>();

function tighten(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(tighten);
  if (!isObject(schema)) return schema;
  const copy = Object.fromEntries(Object.entries(schema).map(([k, v]) => [k, tighten(v)]));
  if (copy.type === "object" && copy.properties) copy.additionalProperties ??= false;
  if (copy.type === "integer") {
    copy.minimum ??= Number.MIN_SAFE_INTEGER;
    copy.maximum ??= Number.MAX_SAFE_INTEGER;
  }
  return copy;
}

/** Unless a schema says otherwise, its objects take no unknown field and its integers are exact. */
export function tightened(schema: object): object {
  return tighten(schema) as object;
}

function validatorOf(schema: object): ValidateFunction {
  let validator = validators.get(schema);
  if (!validator) {
    const tight = tightened(schema);
    validator = ajv.compile(tight);
    // Ajv would otherwise hold the schemas of every rule version for good.
    ajv.removeSchema(tight);
    validators.set(schema, validator);
  }
  return validator;
}

/**
 * What is wrong with a value, in plain words, by its path under `prefix`. A schema is compiled
 * once for each object, so keep the object rather than building it for each call.
 */
export function schemaErrors(schema: object, value: unknown, prefix?: string): FieldErrors {
  const validator = validatorOf(schema);
  if (validator(value)) return {};
  const errors = new Map<string, string>();
  for (const error of (validator.errors ?? []).slice(0, MAX_ERRORS)) {
    const { path, message } = explain(error);
    const key = (prefix ? [prefix, ...path] : path).join(".");
    if (!errors.has(key)) errors.set(key, message);
  }
  return Object.fromEntries(errors);
}

export function refuseErrors(errors: FieldErrors): void {
  if (Object.keys(errors).length > 0) throw invalid(errors);
}
