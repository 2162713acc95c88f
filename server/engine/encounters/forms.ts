import type { Choice } from "../display/form-schema.ts";
import type { FormSchema } from "../rules/json-schema.ts";

/** One of these choices. `initial` is what a form starts with. */
export function pick(title: string, choices: Choice[], initial?: string): FormSchema {
  return {
    type: "string",
    title,
    enum: choices.map(({ id }) => id),
    "x-labels": choices.map(({ label }) => label),
    ...(initial !== undefined && { default: initial }),
  };
}

/** Like `pick`, filled in already where there is nothing to choose between. */
export function pickOne(title: string, choices: Choice[]): FormSchema {
  return pick(title, choices, choices.length === 1 ? choices[0]?.id : undefined);
}

export function form(
  required: Record<string, FormSchema>,
  optional: Record<string, FormSchema> = {},
): FormSchema {
  return {
    type: "object",
    properties: { ...required, ...optional },
    required: Object.keys(required),
    additionalProperties: false,
  };
}

/** A form with more fields in front of its own. */
export function withFields(own: FormSchema, front: FormSchema): FormSchema {
  return {
    ...own,
    properties: { ...front.properties, ...own.properties },
    required: [...(front.required ?? []), ...(own.required ?? [])],
  };
}
