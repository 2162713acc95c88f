import type { Completion } from "@codemirror/autocomplete";
import type { Game } from "../../../server/engine/index.ts";
import type { Schema } from "../../../server/features/workbench/api.ts";
import { formulaNames } from "./formula-names.ts";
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

const PLACES = ["set", "add", "append", "remove"];
const OPEN_BRACE = /\{[^{}:\n]*$/;

/** Only a formula may be text, a number or a flag. A template holds them in braces. */
function takesFormula({ type = [], description = "" }: Schema, text: string): boolean {
  if (description.includes("{braces}") || type === "string") return OPEN_BRACE.test(text);
  return Array.isArray(type) && type.includes("string") && type.includes("boolean");
}

/** What the file's schema allows after this text, and inside a formula what the game names. */
export function completionsAfter(text: string, root: Schema, game?: Game): Completion[] {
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
  const isPlace =
    ["effects", "steps"].includes(path.at(-3) ?? "") && PLACES.includes(path.at(-1) ?? "");
  const holdsValues = path[0] === "settings" || path[0] === "examples";
  const isFormula = isPlace || (!holdsValues && schemas.some((each) => takesFormula(each, text)));
  if (game && isFormula && keys.length === 0) return formulaNames(game, path, text);
  return [...new Map([...keys, ...values].map((option) => [option.label, option])).values()];
}
