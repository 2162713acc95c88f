// A form's schema as a flat list of the four kinds of field that Discord can draw.
import { chunk } from "es-toolkit";
import { defaultsOf } from "../../../engine/rules/form-values.ts";
import type { FormSchema } from "../../../engine/rules/json-schema.ts";
import { invalid, isObject, type JsonObject } from "../../../runtime/index.ts";
import { MAX_MENU_OPTIONS } from "../components.ts";

export interface Choice {
  value: string | number;
  label: string;
}

interface Common {
  path: (string | number)[];
  label: string;
  schema: FormSchema;
  required: boolean;
  value: unknown;
}

/** A list that is not picked from choices is a field for its length, and fields for each entry. */
export type Field = Common &
  ({ kind: "choice"; choices: Choice[] } | { kind: "flag" | "typed" | "list" });

function choicesOf(schema: FormSchema): Choice[] | undefined {
  const { "x-dice": dice, items, uniqueItems } = schema;
  if (dice) {
    return dice.faces.map((face, index) => ({
      value: index + 1,
      label: `${face} (die ${index + 1})`,
    }));
  }
  // A menu cannot hold one choice twice.
  const { enum: ids, "x-labels": labels } = items && uniqueItems ? items : schema;
  return ids?.map((value, index) => ({ value, label: labels?.[index] ?? value }));
}

export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

function membersOf({ path, label, schema, required, value }: Common): Field[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, member]) =>
    flatten({
      path: [...path, key],
      label: [label, member.title ?? key].filter(Boolean).join(" › "),
      schema: member,
      required: required && (schema.required?.includes(key) ?? false),
      value: isObject(value) ? value[key] : undefined,
    }),
  );
}

function entriesOf({ path, label, schema, value }: Common): Field[] {
  return listOf(value).flatMap((entry, index) =>
    flatten({
      path: [...path, index],
      label: `${label} ${index + 1}`,
      schema: schema.items ?? {},
      required: true,
      value: entry ?? undefined,
    }),
  );
}

function flatten(field: Common): Field[] {
  const { type, "x-widget": widget } = field.schema;
  if (widget === "hidden") return [];
  const choices = choicesOf(field.schema);
  if (choices) return [{ ...field, kind: "choice", choices }];
  if (type === "object") return membersOf(field);
  if (type === "array") return [{ ...field, kind: "list" }, ...entriesOf(field)];
  return [{ ...field, kind: type === "boolean" ? "flag" : "typed" }];
}

export function fieldsOf(schema: FormSchema, values: JsonObject): Field[] {
  return membersOf({ path: [], label: "", schema, required: true, value: values });
}

/** A list that one menu cannot hold is spread over several. */
export function menusOf(choices: Choice[]): Choice[][] {
  return chunk(choices, MAX_MENU_OPTIONS);
}

export function isNumber({ type }: FormSchema): boolean {
  return type === "integer" || type === "number";
}

function typedValue({ schema, label }: Field, text: string): unknown {
  if (text.trim() === "") return undefined;
  if (!isNumber(schema)) return text;
  if (!/^[+-]?\d+(\.\d+)?$/.test(text.trim())) throw invalid(`${label} takes a number.`);
  return Number(text);
}

/** A menu speaks only for its own part of the choices. */
function pickedValue({ schema, value }: Field, own: Choice[], entered: string[]): unknown {
  const picked = entered.flatMap((position) => own[Number(position)]?.value ?? []);
  const others = listOf(value).filter((each) => !own.some((choice) => choice.value === each));
  return schema.type === "array" ? [...others, ...picked] : (picked[0] ?? others[0]);
}

/** A button carries the value that it leads to, so a second press changes nothing more. */
function editedValue(field: Field, argument: number, entered: string[]): unknown {
  switch (field.kind) {
    case "choice":
      return pickedValue(field, menusOf(field.choices)[argument] ?? [], entered);
    case "flag":
      return argument === 1;
    case "typed":
      return typedValue(field, entered[0] ?? "");
    case "list": {
      const entries = listOf(field.value);
      if (argument <= entries.length) return entries.slice(0, argument);
      return [...entries, defaultsOf(field.schema.items ?? {}) ?? null];
    }
  }
}

function withValueAt(holder: unknown, [key, ...rest]: Field["path"], value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === "number") {
    const entries = listOf(holder);
    return entries.with(key, withValueAt(entries[key], rest, value) ?? null);
  }
  const members = isObject(holder) ? holder : {};
  return { ...members, [key]: withValueAt(members[key], rest, value) };
}

/** The form's values after one use of one of a field's controls. */
export function edited(
  values: JsonObject,
  field: Field,
  argument: number,
  entered: string[],
): JsonObject {
  return withValueAt(values, field.path, editedValue(field, argument, entered)) as JsonObject;
}
