import { createHash } from "node:crypto";
import type { RuleSet } from "../engine/rules/rule-set.ts";

/** Stored with each version. Raise it when the shape of a RuleSet changes. */
export const RULES_FORMAT = 2;

/** Names the rules by their content, which must be in canonical order. */
export function seal(content: Omit<RuleSet, "hash">): RuleSet {
  const json = JSON.stringify(content);
  const hash = createHash("sha256").update(json).digest("hex");
  return deepFreeze({ hash, ...JSON.parse(json) });
}

export function shortHash(hash: string): string {
  return hash.slice(0, 12);
}

export function deepFreeze<Value>(value: Value): Value {
  if (value instanceof Object) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
