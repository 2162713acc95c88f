import { ifKnown } from "../errors.ts";
import { boundsOf, isRequired, labelOf } from "../fields/limits.ts";
import { trackContent } from "../fields/violations.ts";
import type { ChoiceField, EntryField, Field, Fields } from "../format/field.ts";
import type { Game, RuleRow } from "../format/game.ts";
import { createEnv, type Facts } from "../formula/env.ts";
import { programOf } from "../program/index.ts";
import type { FormSchema } from "../rules/json-schema.ts";
import { asList, mapEntries, member, type Value } from "../values.ts";
import { describeValue, rowsOf } from "./describe.ts";

export interface FormOptions {
  /** `form` offers what can be chosen today. `stored` allows every row, retired ones too. */
  mode: "form" | "stored";
  /** The character whose entries and choices are offered. */
  facts?: Facts;
}

export interface Choice {
  id: string;
  label: string;
}

/** The JSON Schema that a form is drawn from and checked against. */
export function formSchema(
  game: Game,
  fields: Fields | undefined,
  options: FormOptions,
): FormSchema {
  const required = Object.entries(fields ?? {}).filter(([, field]) => isRequired(field));
  return {
    type: "object",
    properties: mapEntries(fields, (field, name) =>
      fieldSchema(game, field, labelOf(field, name), options),
    ),
    required: required.map(([name]) => name),
    additionalProperties: false,
  };
}

function fieldSchema(game: Game, field: Field, title: string, options: FormOptions): FormSchema {
  const schema: FormSchema = { title, ...contentSchema(game, field, title, options) };
  if (field.description) schema.description = field.description;
  if (field.default !== undefined) schema.default = field.default;
  if (field.visibility && field.visibility !== "public") schema["x-visibility"] = field.visibility;
  return schema;
}

function contentSchema(game: Game, field: Field, title: string, options: FormOptions): FormSchema {
  const { min, max } = boundsOf(field);
  switch (field.type) {
    case "number":
      return {
        type: "integer",
        minimum: min,
        maximum: max,
        ...(field.display && { "x-widget": field.display }),
      };
    case "text":
      return {
        type: "string",
        minLength: isRequired(field) ? min : 0,
        maxLength: max,
        ...(field.paragraph && { "x-widget": "paragraph", contentMediaType: "text/markdown" }),
      };
    case "flag":
      return { type: "boolean" };
    case "track":
      return contentSchema(game, trackContent(field.marks), title, options);
    case "choice":
    case "entry":
      return choiceSchema(game, field, options);
    case "record":
      return formSchema(game, field.fields, options);
    case "list": {
      const items = fieldSchema(game, field.of, field.of.label ?? title, options);
      return {
        type: "array",
        items,
        minItems: min,
        maxItems: max,
        uniqueItems: field.unique === true,
      };
    }
    case "map": {
      const rows = offeredRows(game, field.table, options);
      const properties = rows.map(({ id, label, description }) => {
        const entry = fieldSchema(game, field.of, label, options);
        return [id, description ? { ...entry, description } : entry];
      });
      const required = isRequired(field.of) ? rows.filter((row) => !row.retired) : [];
      return {
        type: "object",
        properties: Object.fromEntries(properties),
        required: required.map(({ id }) => id),
        additionalProperties: false,
      };
    }
  }
}

function offeredRows(game: Game, table: string, { mode }: FormOptions): RuleRow[] {
  return rowsOf(game, table).filter((row) => mode === "stored" || !row.retired);
}

function choiceSchema(
  game: Game,
  field: ChoiceField | EntryField,
  options: FormOptions,
): FormSchema {
  if (field.type === "entry" && !options.facts?.sheet) return { type: "string", maxLength: 100 };
  const choices = choicesOf(game, field, options);
  return {
    type: "string",
    enum: choices.map(({ id }) => id),
    "x-labels": choices.map(({ label }) => label),
  };
}

/** With `among`, only those of these ids. */
export function choicesOf(
  game: Game,
  field: ChoiceField | EntryField,
  options: FormOptions,
  among?: Value[],
): Choice[] {
  const { facts = {} } = options;
  const offer = options.mode === "form" ? programOf(game).offers.get(field) : undefined;
  const env = offer && createEnv(facts);
  const isOffered = (choice: Value): boolean =>
    !offer || !env || (ifKnown(() => offer(env, choice)) ?? true);

  if (field.type === "entry") {
    return asList(member(facts.sheet, field.list))
      .filter((entry) => (!among || among.includes(member(entry, "id"))) && isOffered(entry))
      .map((entry) => String(member(entry, "id")))
      .map((id) => ({ id, label: describeValue(game, field, id, facts.sheet) }));
  }
  // A retired row is still open to a character who has it, to use or to give up.
  const isOpen = (row: RuleRow): boolean =>
    options.mode === "stored" || !row.retired || holds(facts.sheet, row.id);
  return rowsOf(game, field.table)
    .filter((row) => (!among || among.includes(row.id)) && isOpen(row) && isOffered(row.id))
    .map(({ id, label }) => ({ id, label }));
}

function holds(value: Value, id: string): boolean {
  if (typeof value !== "object") return value === id;
  return member(value, id) !== undefined || Object.values(value).some((part) => holds(part, id));
}
