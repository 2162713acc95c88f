import { malformed, Problem } from "../problem.ts";

const MAX_DEPTH = 32;
const MAX_VALUES = 100_000;
/** An object with one of these inherits what it should not, or throws when it is put in a message. */
const FORBIDDEN_KEYS = ["__proto__", "toString"];

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** PostgreSQL cannot store NUL, and neither store keeps half of a surrogate pair. */
export function requireStorable(text: string, place: string): void {
  if (text.includes("\0")) throw malformed(`${place} holds a NUL character, which is not text.`);
  if (/\p{Surrogate}/u.test(text)) throw malformed(`${place} holds half of a Unicode character.`);
}

function clean(value: unknown, path: string, depth: number, seen: { values: number }): unknown {
  seen.values += 1;
  if (seen.values > MAX_VALUES)
    throw new Problem(413, `The request holds more than ${MAX_VALUES} values.`);
  if (depth > MAX_DEPTH) throw malformed(`The request nests more than ${MAX_DEPTH} levels deep.`);
  if (typeof value === "string") requireStorable(value, `"${path}"`);
  if (Array.isArray(value)) {
    return value.map((item, index) => clean(item, `${path}.${index}`, depth + 1, seen));
  }
  if (!isObject(value)) return value;
  const kept: JsonObject = {};
  for (const [key, item] of Object.entries(value)) {
    requireStorable(key, "A field's name");
    if (FORBIDDEN_KEYS.includes(key)) throw malformed(`No field may be named ${key}.`);
    if (item === null || item === undefined) continue;
    kept[key] = clean(item, path ? `${path}.${key}` : key, depth + 1, seen);
  }
  return kept;
}

/** A copy without null members, which mean absent. Refuses what no store could keep. */
export function cleanObject(value: unknown, place = "The body"): JsonObject {
  const cleaned = clean(value ?? {}, "", 0, { values: 0 });
  if (!isObject(cleaned)) throw malformed(`${place} must be a JSON object.`);
  return cleaned;
}
