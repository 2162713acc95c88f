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
  return fault.near ? spanWithin(node, text, fault.near) : spanOf(node);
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

/** The first place where `near` stands as a whole word, even if its line is folded. */
function spanWithin(scalar: Scalar, text: string, near: string): Span {
  const [start, end] = spanOf(scalar);
  const pattern = near.replace(/[^\w\s]/g, "\\$&").replace(/\s+/g, "\\s+");
  const source = text.slice(start, end);
  const found =
    new RegExp(`(?<!\\w)${pattern}(?!\\w)`).exec(source) ?? new RegExp(pattern).exec(source);
  return found ? [start + found.index, start + found.index + found[0].length] : [start, end];
}
