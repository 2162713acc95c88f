import type { Completion } from "@codemirror/autocomplete";
import type { Schema } from "../../../server/features/workbench/api.ts";
import { ITEM, placeAfter } from "./yaml-place.ts";

/** A schema with everything that it may also stand for. */
function alternatives(schema: Schema, root: Schema): Schema[] {
  const target = schema.$ref && root.$defs?.[schema.$ref.split("/").at(-1) ?? ""];
  const parts = [...(target ? [target] : []), ...(schema.allOf ?? []).map((rule) => rule.then)];
  return [schema, ...parts.flatMap((part) => alternatives(part, root))];
}

function stepInto({ items, properties = {}, additionalProperties }: Schema, key: string): Schema[] {
  const named = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
  const inner = key === ITEM ? items : named;
  return typeof inner === "object" ? [inner] : [];
}

function keysOf({ properties = {}, required = [] }: Schema): Completion[] {
  return Object.entries(properties).map(([label, { title, description }]) => ({
    label,
    apply: `${label}: `,
    detail: title,
    info: description,
    boost: required.includes(label) ? 1 : 0,
  }));
}

function valuesOf(schema: Schema): Completion[] {
  const values = schema.enum ?? (schema.type === "boolean" ? [true, false] : []);
  return values.map((value) => ({ label: String(value) }));
}

/** What the file's schema allows after this text. */
export function completionsAfter(text: string, root: Schema): Completion[] {
  const { path, atKey } = placeAfter(text);
  const schemas = path.reduce(
    (outer, key) =>
      outer
        .flatMap((schema) => stepInto(schema, key))
        .flatMap((inner) => alternatives(inner, root)),
    [root],
  );
  const keys = atKey ? schemas.flatMap(keysOf) : [];
  const values = !atKey || path.at(-1) === ITEM ? schemas.flatMap(valuesOf) : [];
  return [...new Map([...keys, ...values].map((option) => [option.label, option])).values()];
}
