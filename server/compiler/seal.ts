import { createHash } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import type { RuleSet } from "../engine/rules/rule-set.ts";

/** Names the rules by their content. Whatever has an order is an array by now, so keys are sorted. */
export function seal(content: Omit<RuleSet, "hash">): RuleSet {
  const canonical = stringify(content);
  const hash = createHash("sha256").update(canonical).digest("hex");
  return deepFreeze({ hash, ...JSON.parse(canonical) });
}

export function deepFreeze<Value>(value: Value): Value {
  if (value instanceof Object) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
