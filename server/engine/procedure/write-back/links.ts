import { sameValue } from "../../values.ts";
import type { Actor } from "../state.ts";

/** Notes the fields that one step changed together, since one may be the price of another. */
export function linkChanges(actor: Actor, earlier: Actor | undefined): void {
  if (!actor.linked || !earlier || earlier.sheet === actor.sheet) return;
  const changed = Object.keys({ ...earlier.sheet, ...actor.sheet }).filter(
    (id) => !sameValue(earlier.sheet[id], actor.sheet[id]),
  );
  const isTouched = (group: string[]): boolean => group.some((id) => changed.includes(id));
  const merged = new Set([...changed, ...actor.linked.filter(isTouched).flat()]);
  actor.linked = [...actor.linked.filter((group) => !isTouched(group)), [...merged]];
}

export function areLinked({ linked }: Actor, one: string, other: string): boolean {
  return linked?.some((group) => group.includes(one) && group.includes(other)) ?? true;
}
