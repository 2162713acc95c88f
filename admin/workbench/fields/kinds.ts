// A field as a keeper thinks of it, and back. What the form does not ask about is kept as it is.

import { omit } from "es-toolkit";
import type { FormSchema } from "../../../server/engine/rules/json-schema.ts";
import type { FieldList } from "../../../server/features/workbench/api.ts";
import type { FormValues } from "../../schema-form/index.ts";
import { choiceOf } from "../wording.ts";

export type WrittenField = FieldList["fields"][number]["field"];

interface Kind {
  id: string;
  label: string;
  /** The answers that it needs, besides those of every field. */
  asks: string[];
  sheetOnly?: true;
  fits(field: WrittenField, inner: WrittenField): boolean;
  write(values: FormValues, inner: WrittenField): WrittenField;
}

const BOUNDS = ["min", "max"];

const KINDS: Kind[] = [
  {
    id: "line",
    label: "Short text",
    asks: [],
    fits: (it) => it.type === "text" && !it.paragraph,
    write: () => ({ type: "text" }),
  },
  {
    id: "paragraph",
    label: "Long text",
    asks: [],
    fits: (it) => it.type === "text",
    write: () => ({ type: "text", paragraph: true }),
  },
  {
    id: "number",
    label: "A number",
    asks: BOUNDS,
    fits: (it) => it.type === "number",
    write: ({ min, max }) => ({ type: "number", min, max }),
  },
  {
    id: "flag",
    label: "Yes or no",
    asks: [],
    fits: (it) => it.type === "flag",
    write: () => ({ type: "flag" }),
  },
  {
    id: "choice",
    label: "One row of a table",
    asks: ["table"],
    fits: (it) => it.type === "choice",
    write: ({ table }) => ({ type: "choice", table }),
  },
  {
    id: "choices",
    label: "Several rows of a table",
    asks: ["table"],
    fits: (it, inner) => it.type === "list" && inner.type === "choice",
    write: ({ table }, inner) => ({ type: "list", of: { ...inner, type: "choice", table } }),
  },
  {
    id: "scores",
    label: "A number for each row of a table",
    asks: ["table", ...BOUNDS],
    fits: (it, inner) => it.type === "map" && inner.type === "number",
    write: ({ table, min, max }, inner) => ({
      type: "map",
      table,
      of: { ...inner, type: "number", min, max },
    }),
  },
  {
    id: "track",
    label: "A track that starts empty",
    asks: ["size"],
    sheetOnly: true,
    fits: (it) => it.type === "track" && typeof it.size === "number" && it.start === 0,
    write: ({ size }) => ({ type: "track", size, start: 0 }),
  },
];

const OTHER: Kind = {
  id: "other",
  label: "As its YAML says",
  asks: [],
  fits: () => true,
  write: () => ({}),
};

/** These make sense whatever the kind. */
const SHARED = ["label", "description", "section", "visibility", "optional", "earned"];
const AUDIENCES = [
  { id: "owner_and_staff", label: "Its owner and staff" },
  { id: "staff_only", label: "Staff only" },
];

function innerOf(field: WrittenField = {}): WrittenField {
  return Object(field.of);
}

export function kindOf(field: WrittenField): Kind {
  return KINDS.find((kind) => kind.fits(field, innerOf(field))) ?? OTHER;
}

/** The answers that only other kinds need. */
export function unaskedBy(kindId: unknown): string[] {
  const asks = KINDS.find(({ id }) => id === kindId)?.asks ?? [];
  return ["table", "size", ...BOUNDS].filter((name) => !asks.includes(name));
}

export function valuesOf(field: WrittenField | undefined): FormValues {
  if (!field) return { kind: "line" };
  const { min, max } = field.type === "map" ? innerOf(field) : field;
  const kind = kindOf(field).id;
  const all = { ...field, kind, min, max, table: field.table ?? innerOf(field).table };
  return omit<FormValues, string>(all, unaskedBy(kind));
}

export function fieldFrom(values: FormValues, was: WrittenField | undefined): WrittenField {
  const kind = KINDS.find(({ id }) => id === values.kind) ?? OTHER;
  const isSameKind = was !== undefined && kindOf(was) === kind;
  const kept = isSameKind ? was : { retired: was?.retired };
  const shared = SHARED.map((key) => [key, values[key] || undefined]);
  const written = kind.write(values, isSameKind ? innerOf(was) : {});
  const field = { ...kept, ...written, ...Object.fromEntries(shared) };
  // Its owner may edit plain text on a sheet freely, if the keeper says so.
  return field.type === "text" ? { ...field, descriptive: values.descriptive || undefined } : field;
}

export function formOf(
  { tables }: FieldList,
  was: WrittenField | undefined,
  onSheet: boolean,
  sections: string[],
): FormSchema {
  const kinds = [
    ...KINDS.filter(({ sheetOnly }) => onSheet || !sheetOnly),
    ...(was && kindOf(was) === OTHER ? [OTHER] : []),
  ];
  const ofSheet: Record<string, FormSchema> = {
    section: { type: "string", title: "Section of the sheet", "x-suggestions": sections },
    visibility: {
      ...choiceOf("Seen only by", AUDIENCES),
      description: "Leave it empty for everyone.",
    },
    earned: { type: "boolean", title: "Not on the application: it is earned in play" },
    descriptive: { type: "boolean", title: "Its owner may edit it freely" },
    carry_over: { type: "boolean", title: "Convert what sheets hold", default: true },
  };
  return {
    type: "object",
    required: ["label", "kind"],
    properties: {
      label: { type: "string", title: "Label", maxLength: 200 },
      kind: choiceOf("It holds", kinds),
      table: choiceOf("Table", tables),
      min: { type: "integer", title: "At least" },
      max: { type: "integer", title: "At most" },
      size: { type: "integer", title: "Boxes", minimum: 1 },
      description: { type: "string", title: "Help text", maxLength: 2000 },
      optional: { type: "boolean", title: "It may be left empty" },
      ...(onSheet && ofSheet),
    },
  };
}
