import { isDeepStrictEqual } from "node:util";
import { isObject } from "../../../runtime/index.ts";

export interface RuleDifference {
  path: string[];
  before: unknown;
  after: unknown;
  /** The same members in another order: `before` and `after` are their names. */
  reordered?: true;
}

/** The deepest places at which two values differ. Order counts, since ladders depend on it. */
export function differences(
  before: unknown,
  after: unknown,
  path: string[] = [],
): RuleDifference[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    if (before.some(isObject)) {
      return before.flatMap((item, index) =>
        differences(item, after[index], [...path, String(index + 1)]),
      );
    }
  }
  if (!isObject(before) || !isObject(after)) return [{ path, before, after }];
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [
    ...[...new Set([...was.keys(), ...is.keys()])].flatMap((key) =>
      differences(was.get(key), is.get(key), [...path, key]),
    ),
    ...reordering([...was.keys()], [...is.keys()], path),
  ];
}

export function reordering(
  before: string[],
  after: string[],
  path: string[] = [],
): RuleDifference[] {
  const [was, is] = [new Set(before), new Set(after)];
  const kept = [before.filter((key) => is.has(key)), after.filter((key) => was.has(key))];
  if (isDeepStrictEqual(kept[0], kept[1])) return [];
  return [{ path, before: kept[0], after: kept[1], reordered: true }];
}
