import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { LRUCache } from "lru-cache";
import type { Fault, Path } from "../diagnostic.ts";
import { SOURCE_LIMITS } from "../limits.ts";
import { explainError, explainMismatch } from "./explain.ts";
import { isRecord, type Schema } from "./schema.ts";

const validators = new LRUCache<string, ValidateFunction>({ max: 500 });

function errorsOf(schema: Schema, value: unknown): ErrorObject[] {
  const key = JSON.stringify(schema);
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
      code: { optimize: false },
    }).compile(schema);
    validators.set(key, validate);
  }
  return validate(value) ? [] : (validate.errors ?? []);
}

/** Every way in which a value does not fit its schema, each said once. */
export function checkShape(schema: Schema, value: unknown, base: Path = []): Fault[] {
  const errors = withoutEchoes(errorsOf(schema, value)).slice(0, SOURCE_LIMITS.diagnostics + 1);
  const faults = errors.flatMap((error) => {
    const path = [...base, ...stepsOf(error.instancePath)];
    if (error.keyword !== "anyOf") return [explainError(error, path)];
    const union = error.parentSchema as Schema;
    const branch = intendedBranch(union.anyOf ?? [], error.data);
    return branch
      ? checkShape(branch, error.data, path)
      : [explainMismatch(union, error.data, path)];
  });

  // A misspelt key is one mistake, though it also leaves the right key missing.
  const meant = new Set(
    faults.flatMap(({ path, atKey, suggestion }) =>
      atKey && suggestion ? [[...path.slice(0, -1), suggestion].join("/")] : [],
    ),
  );
  return faults.filter((fault) => !meant.has(fault.path.join("/")) || has(value, base, fault.path));
}

function has(value: unknown, base: Path, path: Path): boolean {
  return valueAt(value, path.slice(base.length)) !== undefined;
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (inner, step) => (inner instanceof Object ? Reflect.get(inner, step) : undefined),
    value,
  );
}

/** Ajv reports each failed branch of a union, and each failed keyword of a wrong value. */
function withoutEchoes(errors: ErrorObject[]): ErrorObject[] {
  const mistyped = new Set<string>();
  return errors.filter((error) => {
    if (error.schemaPath.includes("/anyOf/") || error.propertyName !== undefined) return false;
    if (["required", "additionalProperties", "propertyNames"].includes(error.keyword)) return true;
    if (mistyped.has(error.instancePath)) return false;
    mistyped.add(error.instancePath);
    return true;
  });
}

/** The form that the writer was aiming at: the right kind of value, and the most keys in common. */
export function intendedBranch(branches: Schema[], value: unknown): Schema | undefined {
  const kind = Array.isArray(value) ? "array" : typeof value;
  const candidates = branches
    .flatMap((branch) => branch.anyOf ?? [branch])
    .filter((branch) => branch.type?.replace("integer", "number") === kind && value !== null)
    .filter((branch) => branch.const === undefined);
  if (!isRecord(value) || candidates.length < 2) return candidates[0];

  const tag = Object.keys(candidates[0]?.properties ?? {}).find((name) =>
    candidates.every((branch) => choicesOf(branch.properties?.[name]).length > 0),
  );
  if (tag) {
    const tags = (branch: Schema): unknown[] => choicesOf(branch.properties?.[tag]);
    const tagged = candidates.filter((branch) => tags(branch).includes(value[tag]));
    if (tagged.length > 0) return closest(tagged, value);
    const anyTag = { enum: [...new Set(candidates.flatMap(tags))] };
    return { type: "object", properties: { [tag]: anyTag }, required: [tag] };
  }
  return closest(candidates, value);
}

function closest(branches: Schema[], value: Record<string, unknown>): Schema | undefined {
  const misfit = ({ properties, required = [] }: Schema): number =>
    2 * Object.keys(value).filter((name) => properties && !(name in properties)).length +
    required.filter((name) => !(name in value)).length;
  return branches.toSorted((a, b) => misfit(a) - misfit(b))[0];
}

function choicesOf(schema: Schema | undefined): unknown[] {
  if (schema?.const !== undefined) return [schema.const];
  return [...(schema?.enum ?? [])];
}

function stepsOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}
