import type { ErrorObject } from "ajv";
import { nearest } from "../../engine/index.ts";
import { NUMBER_WORDS } from "../../engine/nearest.ts";
import type { Fault, Path } from "../diagnostic.ts";
import { explainBadId } from "../ids.ts";
import { listOf, quote } from "../wording.ts";
import { isRecord, type Schema } from "./schema.ts";

/** Comparing takes time, and no name is longer. */
const LONGEST_SLIP = 100;

const KINDS: Record<string, string> = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list, such as [a, b]",
  object: "a group of fields, such as { name: value }",
};

/** One of Ajv's errors, in a rules keeper's words. */
export function explainError(error: ErrorObject, path: Path): Fault {
  const { keyword, params, data } = error;
  const schema = error.parentSchema as Schema;
  const say = (rest: string): Fault => ({ path, message: `${nameOf(path)} ${rest}.` });
  switch (keyword) {
    case "required":
      return explainMissingKey(schema, data, path, params.missingProperty);
    case "additionalProperties":
      return explainUnknownKey(schema, data, path, params.additionalProperty);
    case "propertyNames":
      return {
        ...explainBadId(params.propertyName),
        path: [...path, params.propertyName],
        atKey: true,
      };
    case "not":
      return say(`cannot be ${describe(data)}: the table that it chooses from has no rows`);
    case "pattern":
      return { path, ...explainBadId(String(data)) };
    case "minimum":
      return say(`must be ${params.limit} or more, but it is ${data}`);
    case "maximum":
      return say(`must be ${params.limit} or less, but it is ${data}`);
    case "minLength":
      return say("cannot be empty");
    case "maxLength":
      return say(`is too long: it may have ${params.limit} characters`);
    case "minItems":
    case "minProperties":
      return say(`needs at least ${entries(params.limit)}`);
    case "maxItems":
    case "maxProperties":
      return say(`may have at most ${entries(params.limit)}`);
    case "uniqueItems": {
      const repeat = Math.max(params.i, params.j);
      const what = describe(Array.isArray(data) ? data[repeat] : data);
      return { ...say(`lists ${what} twice`), path: [...path, repeat] };
    }
    default:
      return explainMismatch(schema, data, path);
  }
}

/** The value is of the wrong kind, or is not among the choices. */
export function explainMismatch(schema: Schema, value: unknown, path: Path): Fault {
  const choices = schema.enum?.map(String);
  const types = [schema.type ?? []].flat();
  // Only a formula may be text, a number or a flag.
  const isFormula = types.includes("string") && types.includes("boolean");
  const kinds = isFormula ? ["a single value or formula"] : types.map((type) => KINDS[type]);
  const wanted = listOf(choices ?? kinds);
  const message = `${nameOf(path)} must be ${wanted}, but it is ${describe(value)}.`;
  if (typeof value === "string") {
    return {
      path,
      message,
      suggestion: nearest(value.slice(0, LONGEST_SLIP), choices ?? []) ?? respelt(value, types),
      missing: choices && value,
    };
  }
  const needsQuotes = !choices && types.includes("string") && value !== null;
  return { path, message: needsQuotes ? `${message} If it is text, put it in quotes.` : message };
}

function explainMissingKey(schema: Schema, data: unknown, path: Path, name: string): Fault {
  // Until a field has its `type`, any key is allowed, so nothing else finds that one misspelt.
  const isOpen = schema.additionalProperties === undefined && isRecord(data);
  const written = isOpen ? nearest(name, Object.keys(data)) : undefined;
  if (written) return explainUnknownKey(schema, data, path, written);
  return { path: [...path, name], message: `${nameOf(path)} needs ${quote(name)}.` };
}

function explainUnknownKey(schema: Schema, data: unknown, path: Path, name: string): Fault {
  const known = Object.keys(schema.properties ?? {});
  const unused = known.filter((key) => !(isRecord(data) && key in data));
  const suggestion = nearest(name, unused);
  const others = suggestion ? "" : ` It can have ${listOf(known, "and")}.`;
  const message = `${nameOf(path)} cannot have ${quote(name)}.${others}`;
  return { path: [...path, name], atKey: true, message, suggestion, misspelt: true, missing: name };
}

/** What to write for `yes`, `eight` or `3 points`. */
function respelt(text: string, types: string[]): string | undefined {
  const word = text.trim().toLowerCase();
  if (types.includes("boolean")) {
    if (/^(yes|y|on|true)$/.test(word)) return "true";
    if (/^(no|n|off|false)$/.test(word)) return "false";
  }
  if (!types.includes("integer") && !types.includes("number")) return undefined;
  if (NUMBER_WORDS.includes(word)) return String(NUMBER_WORDS.indexOf(word));
  return /^\+?(-?\d+)[^\d]*$/.exec(word)?.[1];
}

function nameOf(path: Path): string {
  const last = path.at(-1);
  if (last === undefined) return "This file";
  const isIndex = /^\d+$/.test(String(last)) && path.length > 1;
  if (!isIndex) return quote(last);
  const list = nameOf(path.slice(0, -1)).replace(/^Entry/, "entry");
  return `Entry ${Number(last) + 1} of ${list}`;
}

function describe(value: unknown): string {
  if (value === null) return "empty";
  if (Array.isArray(value)) return "a list";
  if (isRecord(value)) return "a group of fields";
  if (typeof value !== "string") return String(value);
  return /^-?\d+$/.test(value) ? `${quote(value)} in quotes` : quote(value);
}

function entries(count: number): string {
  return count === 1 ? "one entry" : `${count} entries`;
}
