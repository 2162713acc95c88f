import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Scalar } from "yaml";
import type { Fault } from "../diagnostic.ts";
import type { Aliases } from "./aliases.ts";

type Span = [start: number, end: number];
type Child = { key?: unknown; value: unknown };

/** Where a fault is in the text. A path that leads nowhere gives the last name on its way. */
export function locate(
  document: Document.Parsed,
  aliases: Aliases,
  text: string,
  fault: Fault,
): Span {
  let node: unknown = document.contents;
  let key: unknown;
  for (const step of fault.path) {
    const child = childOf(node, String(step), aliases);
    if (!child) return spanOf(key ?? node);
    ({ key, value: node } = child);
  }
  if (isAlias(node)) node = aliases.get(node);
  if (fault.atKey || !isScalar(node) || node.value === null) return spanOf(key ?? node);
  return fault.offset === undefined ? spanOf(node) : spanWithin(node, text, fault.offset);
}

/** Looks through aliases and merges, since the text to change is where the anchor is. */
function childOf(node: unknown, step: string, aliases: Aliases): Child | undefined {
  if (isAlias(node)) return childOf(aliases.get(node), step, aliases);
  if (isSeq(node)) {
    const value = node.items[Number(step)];
    return value ? { value } : undefined;
  }
  if (!isMap(node)) return undefined;
  const named = (name: string): Child | undefined =>
    node.items.find(({ key }) => isScalar(key) && String(key.value) === name);
  const merged = named("<<")?.value;
  const others = isSeq(merged) ? merged.items : [merged];
  return named(step) ?? others.map((other) => childOf(other, step, aliases)).find(Boolean);
}

function spanOf(node: unknown): Span {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return [start, end];
}

/** Quotes and folded lines shift the text, but its visible characters stay in order. */
function spanWithin(scalar: Scalar, text: string, offset: number): Span {
  const [start, end] = spanOf(scalar);
  const value = String(scalar.value);
  let next = start;
  if (scalar.type?.startsWith("BLOCK")) next = text.indexOf("\n", start);
  if (scalar.type?.startsWith("QUOTE")) next++;
  const skipped = value.slice(offset).search(/\S|$/);
  for (const character of value.slice(0, offset + skipped + 1).replace(/\s/g, "")) {
    next = text.indexOf(character, next) + 1;
    if (next === 0 || next > end) return [start, end];
  }
  const from = Math.max(start, next - 1);
  return [from, from + (/^\w+/.exec(text.slice(from, end))?.[0].length ?? 1)];
}
