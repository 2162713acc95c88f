import type { Request } from "express";
import { cleanObject, type ListQuery, MAX_PAGE, malformed } from "../runtime/index.ts";

function parseJson(name: string, text: unknown): unknown {
  if (text === undefined) return undefined;
  if (typeof text !== "string") throw malformed(`Give "${name}" only once.`);
  try {
    return JSON.parse(text);
  } catch {
    throw malformed(`"${name}" is not valid JSON.`);
  }
}

function pairOf(value: unknown): unknown[] {
  return Array.isArray(value) && value.length === 2 ? value : [];
}

function parseSort(value: unknown): ListQuery["sort"] {
  if (value === undefined) return undefined;
  const [field, given] = pairOf(value);
  const order = typeof given === "string" && given.toUpperCase();
  if (typeof field === "string" && (order === "ASC" || order === "DESC")) return [field, order];
  throw malformed('"sort" is a field and a direction, such as ["name","ASC"].');
}

function isPosition(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

function parseRange(value: unknown): ListQuery["range"] {
  if (value === undefined) return undefined;
  const [first, last] = pairOf(value);
  if (!isPosition(first) || !isPosition(last) || last < first) {
    throw malformed('"range" is the first and last position, such as [0,24].');
  }
  if (last - first >= MAX_PAGE) throw malformed(`A page holds at most ${MAX_PAGE} rows.`);
  return [first, last];
}

export function refuseUnknownParameters(others: object, known: string): void {
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw malformed(`There is no parameter "${unknown}" here. This route takes ${known}.`);
  }
}

export function parseListQuery(request: Request): ListQuery {
  const { filter, sort, range, ...others } = request.query;
  refuseUnknownParameters(others, "filter, sort and range");
  return {
    filter: cleanObject(parseJson("filter", filter), '"filter"'),
    sort: parseSort(parseJson("sort", sort)),
    range: parseRange(parseJson("range", range)),
  };
}

/** A query string has only text. What the schema wants as anything else is written as JSON. */
export function parseParameters(given: object, properties: Record<string, object>): object {
  const entries = Object.entries(given).map(([name, text]) => {
    const schema = Object.hasOwn(properties, name) ? properties[name] : undefined;
    const isJson = schema && "type" in schema && schema.type !== "string";
    return [name, isJson ? parseJson(name, text) : text];
  });
  return Object.fromEntries(entries);
}
