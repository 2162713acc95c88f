import { form } from "../../server/engine/encounters/forms.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { ActionInput, ActionName, ActionResource } from "../client/calls.ts";

export type InputFields<Input> = { [Name in keyof Input]?: FormSchema };

/** An action's input as a form fills it in: the names are known, and the server checks the values. */
export type FormInput<Resource extends ActionResource, Name extends ActionName<Resource>> = {
  [Key in keyof ActionInput<Resource, Name>]?: unknown;
};

/** A form of the console's own for some of an action's input, held to that input's names. */
export function inputForm<Resource extends ActionResource, Name extends ActionName<Resource>>(
  required: InputFields<ActionInput<Resource, Name>>,
  optional: InputFields<ActionInput<Resource, Name>> = {},
): FormSchema {
  return form(required as Record<string, FormSchema>, optional as Record<string, FormSchema>);
}
