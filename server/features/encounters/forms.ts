import { mapEntries, type Values } from "../../engine/index.ts";
import type { FormSchema } from "../../engine/rules/json-schema.ts";
import { type Context, type FieldErrors, refuseErrors, schemaErrors } from "../../runtime/index.ts";
import type { LoadedEncounter } from "./encounter.ts";

const shapes = new Map<string, FormSchema>();

/** A form without what differs from moment to moment, so that it is compiled only once. */
function shapeOf(form: FormSchema): FormSchema {
  const properties = mapEntries(form.properties, (field) => {
    const {
      enum: _ids,
      "x-labels": _labels,
      "x-dice": _dice,
      default: _initial,
      description: _help,
      ...fixed
    } = field;
    return fixed;
  });
  const shape = { ...form, properties };
  const key = JSON.stringify(shape);
  if (!shapes.has(key)) shapes.set(key, shape);
  return shapes.get(key) ?? shape;
}

function choiceErrors(form: FormSchema, input: Record<string, unknown>): FieldErrors {
  const errors: FieldErrors = {};
  for (const [name, { enum: ids, title, description, "x-labels": labels }] of Object.entries(
    form.properties ?? {},
  )) {
    const given = input[name];
    if (!ids || given === undefined || ids.includes(String(given))) continue;
    const choices = `${title} must be one of: ${(labels ?? ids).join("; ")}.`;
    errors[name] = description ? `${choices} ${description}` : choices;
  }
  return errors;
}

/** A draft follows the live rules, and a started encounter keeps its own. */
export function joinFormOf(
  { rules }: Pick<Context, "rules">,
  { status, game, procedure, display }: LoadedEncounter,
  which: "join_form" | "manager_form",
): FormSchema {
  const live = status === "draft" && rules.games.find(({ id }) => id === game);
  return live ? procedure.joinForm(live, which === "manager_form") : display[which];
}

/** Holds an input to the form that this viewer was offered. */
export function checkedInput(form: FormSchema, input: Record<string, unknown>): Values {
  refuseErrors({ ...choiceErrors(form, input), ...schemaErrors(shapeOf(form), input) });
  return input as Values;
}
