import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { LRUCache } from "lru-cache";
import type { Fault, Path } from "../diagnostic.ts";
import { SOURCE_LIMITS } from "../limits.ts";
import { explainError } from "./explain.ts";
import { type Schema, valueAt, withoutEmptyChoices } from "./schema.ts";
import { splitLargeParts } from "./split.ts";

const validators = new LRUCache<string, ValidateFunction>({ max: 500 });

function errorsOf(schema: Schema, value: unknown): ErrorObject[] {
  const key = JSON.stringify(schema, withoutEmptyChoices);
  let validate = validators.get(key);
  if (!validate) {
    // An Ajv keeps every schema it has seen, so each gets its own and the cache can let go.
    validate = new Ajv({
      allErrors: true,
      verbose: true,
      strict: false,
      strictNumbers: true,
      meta: false,
      validateSchema: false,
      messages: false,
      inlineRefs: false,
      code: { optimize: false },
    }).compile(splitLargeParts(JSON.parse(key)));
    validators.set(key, validate);
  }
  return validate(value) ? [] : (validate.errors ?? []);
}

/** Every way in which a value does not fit its schema, each said once. */
export function checkShape(schema: Schema, value: unknown): Fault[] {
  const faults = withoutEchoes(errorsOf(schema, value))
    .slice(0, 2 * SOURCE_LIMITS.diagnostics)
    .map((error) => explainError(error, stepsOf(error.instancePath)));

  // A misspelt key is one mistake, though it also leaves the right key missing.
  const meant = new Set(
    faults.flatMap(({ path, atKey, suggestion }) =>
      atKey && suggestion ? [[...path.slice(0, -1), suggestion].join("/")] : [],
    ),
  );
  return faults.filter(
    ({ path }) => valueAt(value, path) !== undefined || !meant.has(path.join("/")),
  );
}

/** Where a value is of the wrong kind, missing or unknown. A badly spelt id is none of these. */
export function malformedPaths(schema: Schema, value: unknown): Path[] {
  return withoutEchoes(errorsOf(schema, value))
    .filter(({ keyword }) => keyword !== "propertyNames")
    .map(({ instancePath, params }) => {
      const key = params.missingProperty ?? params.additionalProperty;
      return [...stepsOf(instancePath), ...(key === undefined ? [] : [key])];
    });
}

/** Ajv also reports the `if` around a failure, and each failed keyword of one wrong value. */
function withoutEchoes(errors: ErrorObject[]): ErrorObject[] {
  const wrong = new Set<string>();
  return errors.filter((error) => {
    if (error.keyword === "if" || error.propertyName !== undefined) return false;
    if (["required", "additionalProperties", "propertyNames"].includes(error.keyword)) return true;
    if (wrong.has(error.instancePath)) return false;
    wrong.add(error.instancePath);
    return true;
  });
}

function stepsOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}
