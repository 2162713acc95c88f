import type { ErrorObject } from "ajv";
import type { FormSchema } from "../../engine/rules/json-schema.ts";

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a group of fields",
};

const MAX_CHOICES_SHOWN = 12;
const MAX_NAME_SHOWN = 60;

function nameOf(path: string[], schema: FormSchema | undefined): string {
  if (schema?.title) return schema.title;
  const key = path.findLast((part) => !/^\d+$/.test(part)) ?? "the request";
  const words = key.slice(0, MAX_NAME_SHOWN).replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function entries(count: number): string {
  return count === 1 ? "1 entry" : `${count} entries`;
}

function complaint({ keyword, params, data }: ErrorObject): string {
  const blank = typeof data === "string" && data.trim() === "";
  if (blank && (keyword === "minLength" || keyword === "pattern")) return "is required";
  switch (keyword) {
    case "type":
      return `must be ${TYPE_WORDS[params.type] ?? "of another type"}`;
    case "minimum":
      return `must be at least ${params.limit}`;
    case "maximum":
      return `must be at most ${params.limit}`;
    case "minLength":
      return `needs at least ${params.limit} characters`;
    case "maxLength":
      return `may have at most ${params.limit} characters`;
    case "minItems":
    case "minProperties":
      return `needs at least ${entries(params.limit)}`;
    case "maxItems":
    case "maxProperties":
      return `may have at most ${entries(params.limit)}`;
    case "uniqueItems":
      return "lists the same thing twice";
    case "enum":
      return params.allowedValues.length > MAX_CHOICES_SHOWN
        ? "is not one of the choices"
        : `must be one of: ${params.allowedValues.join(", ")}`;
    default:
      return "is not in the expected form";
  }
}

/** One of Ajv's errors, as the path of its field and a sentence for the person who typed it. */
export function explain(error: ErrorObject): { path: string[]; message: string } {
  const schema = error.parentSchema as FormSchema | undefined;
  const path = error.instancePath
    .split("/")
    .slice(1)
    .map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));

  if (error.keyword === "required") {
    const key: string = error.params.missingProperty;
    const name = nameOf([key], schema?.properties?.[key]);
    return { path: [...path, key], message: `${name} is required.` };
  }
  if (error.keyword === "additionalProperties") {
    const key = String(error.params.additionalProperty).slice(0, MAX_NAME_SHOWN);
    return { path: [...path, key], message: `There is no field "${key}" here.` };
  }
  return { path, message: `${nameOf(path, schema)} ${complaint(error)}.` };
}
