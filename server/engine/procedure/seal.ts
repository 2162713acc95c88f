import type { ValueType } from "../formula/types.ts";
import { asList, isValues, mapEntries, member, type Value, type Values } from "../values.ts";

type Types = Record<string, ValueType>;

/** Converts each text in a value. A watched record stays sealed, and is opened as it is read. */
export function mapText(
  type: ValueType | undefined,
  value: Value,
  convert: (text: Value) => Value,
): Value {
  if (!type || value === undefined) return value;
  if (type.kind === "text") return convert(value);
  if (type.kind === "list") return asList(value).map((each) => mapText(type.of, each, convert));
  if (!isValues(value)) return value;
  if (type.kind === "map") return mapEntries(value, (entry) => mapText(type.of, entry, convert));
  if (type.kind !== "record" || type.read) return value;
  // The id that a list gives its records is nobody's text.
  const declared = type.field?.fields ?? type.fields;
  return mapEntries(value, (part, name) =>
    name in declared ? mapText(type.fields[name], part, convert) : part,
  );
}

export function mayHoldText(type: ValueType): boolean {
  if (type.kind === "record") return !type.read && Object.values(type.fields).some(mayHoldText);
  return "of" in type ? mayHoldText(type.of) : type.kind === "text";
}

/** Turns each text into `Words`, which is how a state must hold it to be erasable. */
export function sealValue(type: ValueType | undefined, value: Value, author: string | null): Value {
  return mapText(type, value, (text) => ({ text, ...(author !== null && { author }) }));
}

export function seal(types: Types, values: Values, author: string | null): Values {
  return mapEntries(values, (value, name) => sealValue(types[name], value, author));
}

export function unseal(types: Types, values: Values): Values {
  return mapEntries(values, (value, name) =>
    mapText(types[name], value, (words) => member(words, "text")),
  );
}
