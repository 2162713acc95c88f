import { mapEntries, type Values } from "../../engine/index.ts";
import { joinForm } from "../../engine/procedure/index.ts";
import type { FormSchema } from "../../engine/rules/json-schema.ts";
import { type Context, type FieldErrors, refuseErrors, schemaErrors } from "../../runtime/index.ts";
import type { LoadedEncounter } from "./encounter.ts";

const shapes = new Map<string, FormSchema>();

/** A form without what differs from moment to moment, so that it is compiled only once. */
function shapeOf(form: FormSchema): FormSchema {
  const shape = { ...form, properties: mapEntries(form.properties, fixedPart) };
  const key = JSON.stringify(shape);
  if (!shapes.has(key)) shapes.set(key, shape);
  return shapes.get(key) ?? shape;
}

function fixedPart(field: FormSchema): FormSchema {
  const {
    enum: _ids,
    "x-labels": _labels,
    "x-dice": _dice,
    default: _initial,
    description: _help,
    ...fixed
  } = field;
  return field.items?.enum ? { ...fixed, items: fixedPart(field.items) } : fixed;
}

function choiceErrors(form: FormSchema, input: Record<string, unknown>): FieldErrors {
  const errors: FieldErrors = {};
  for (const [name, field] of Object.entries(form.properties ?? {})) {
    const { enum: ids, "x-labels": labels = ids } = field.items ?? field;
    if (!ids || [input[name] ?? []].flat().every((given) => ids.includes(String(given)))) continue;
    const choices =
      ids.length > 0
        ? `${field.title} must be one of: ${labels?.join("; ")}.`
        : `${field.title} has nothing to choose from.`;
    errors[name] = field.description ? `${choices} ${field.description}` : choices;
  }
  return errors;
}

/** A draft follows the live rules, and a started encounter keeps its own. */
export function joinFormOf(
  { rules }: Pick<Context, "rules">,
  { status, game, display }: LoadedEncounter,
  which: "join_form" | "manager_form",
): FormSchema {
  const live = status === "draft" && rules.games.find(({ id }) => id === game);
  return live ? joinForm(live, which === "manager_form") : display[which];
}

/** Holds an input to the form that this viewer was offered. */
export function checkedInput(form: FormSchema, input: Record<string, unknown>): Values {
  refuseErrors({ ...choiceErrors(form, input), ...schemaErrors(shapeOf(form), input) });
  return input as Values;
}
