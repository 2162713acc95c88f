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

/** Reads one name, never from the prototype. A form's cleared `null` is absent. */
export function member(holder: Value, name: string): Value {
  return isValues(holder) && Object.hasOwn(holder, name) ? (holder[name] ?? undefined) : undefined;
}

export function sameValue(left: Value, right: Value): boolean {
  if (typeof left !== "object" || typeof right !== "object") return left === right;
  return stringify(left) === stringify(right);
}

export function mapEntries<From, To>(
  source: Record<string, From> | undefined,
  convert: (entry: From, id: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(source ?? {}).map(([id, entry]) => [id, convert(entry, id)]),
  );
}
