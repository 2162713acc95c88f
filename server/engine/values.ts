import stringify from "safe-stable-stringify";

/** What a sheet or an input can hold. A choice is its row's id. */
export type Value = undefined | string | number | boolean | Value[] | Values;
export interface Values {
  [name: string]: Value;
}

export type Sheet = Values;
export type Balances = Record<string, number>;

export function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asList(value: Value): Value[] {
  return Array.isArray(value) ? value : [];
}

/** A list as it is, any other value as a list of one, and nothing as an empty list. */
export function listed(value: Value): Value[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

/** Reads one name, never from the prototype. A form's cleared `null` is absent. */
export function member(holder: Value, name: string): Value {
  return isValues(holder) && Object.hasOwn(holder, name) ? (holder[name] ?? undefined) : undefined;
}

export function sameValue(left: Value, right: Value): boolean {
  if (left === right || typeof left !== "object" || typeof right !== "object")
    return left === right;
  if (Array.isArray(left) && Array.isArray(right) && left.length !== right.length) return false;
  return stringify(left) === stringify(right);
}

export function mapEntries<From, To>(
  source: Record<string, From> | undefined,
  convert: (entry: From, id: string) => To,
): Record<string, To> {
  const converted: Record<string, To> = {};
  if (!source) return converted;
  for (const id of Object.keys(source)) {
    if (id !== "__proto__") converted[id] = convert(source[id] as From, id);
  }
  return converted;
}
