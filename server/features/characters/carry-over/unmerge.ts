// When a merge is undone, each sheet gets back the row that it had, where it still holds the other.

import { indexOfEntry } from "../../../engine/edits.ts";
import {
  asList,
  isValues,
  member,
  type Sheet,
  type SheetEdit,
  sameValue,
  type Value,
} from "../../../engine/index.ts";
import type { Context } from "../../../runtime/index.ts";
import { Carry, pastRules } from "../../games/index.ts";

/** The fields that one carry-over changed, in the ids of the rules that are to come. */
export interface Merged {
  before: Sheet;
  after: Sheet;
}

function unmergedList(now: Value[], before: Value[], after: Value[]): Value[] {
  const list = [...now];
  const gone = [...after];
  const lost = before.filter((entry) => {
    const index = gone.findIndex((other) => sameValue(other, entry));
    if (index >= 0) gone.splice(index, 1);
    return index < 0;
  });
  for (const [position, entry] of lost.entries()) {
    const became = gone[position];
    const index = indexOfEntry(list, became);
    // A list without repeats kept only one of the two.
    if (became === undefined) list.push(entry);
    else if (index >= 0) list[index] = unmerged(list[index], entry, became);
  }
  return list;
}

export function unmerged(now: Value, before: Value, after: Value): Value {
  if (sameValue(now, after)) return before;
  if (Array.isArray(now)) return unmergedList(now, asList(before), asList(after));
  if (!isValues(now) || !isValues(before) || !isValues(after)) return now;
  const keys = new Set([now, before, after].flatMap((each) => Object.keys(each)));
  const entries = [...keys].map((key) => [
    key,
    unmerged(member(now, key), member(before, key), member(after, key)),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** By sheet, what the merges that this carry undoes did to it, newest first. */
export async function findMerged(context: Context, carry: Carry): Promise<Map<string, Merged[]>> {
  const merged = new Map<string, Merged[]>();
  const steps = carry.undone.flatMap(([id, step]) => (step.merged ? id : []));
  if (steps.length === 0) return merged;
  const past = (await pastRules(context)).filter(({ game }) => game === carry.to.id);
  const changes = await context.db
    .selectFrom("character_changes as change")
    .innerJoin("characters", "characters.id", "change.character_id")
    .select(["character_id", "source_id", "rules_hash", "edits"])
    .where((eb) => eb.and({ kind: "carry_over", game: carry.to.id }))
    .orderBy("change.id", "desc")
    .execute();
  const settled = new Set<string>();
  for (const { character_id, source_id, rules_hash, edits } of changes) {
    const [from, to] = [source_id, rules_hash].map((hash) => past.find((it) => it.hash === hash));
    if (!from || !to) continue;
    // Only the latest change in which a step came or went still counts.
    const turned = steps
      .filter((id) => !from.carry_over?.[id] !== !to.carry_over?.[id])
      .filter((id) => !settled.has(`${character_id} ${id}`));
    for (const id of turned) settled.add(`${character_id} ${id}`);
    if (!turned.some((id) => to.carry_over?.[id])) continue;
    const sets = JSON.parse(edits) as (SheetEdit & { op: "set" })[];
    const sheetOf = (side: "before" | "after"): Sheet =>
      Object.fromEntries(sets.flatMap((set) => (side in set ? [[set.path[0], set[side]]] : [])));
    const before = new Carry(from, carry.to).sheet(sheetOf("before"));
    const after = new Carry(to, carry.to).sheet(sheetOf("after"));
    merged.set(character_id, [...(merged.get(character_id) ?? []), { before, after }]);
  }
  return merged;
}
