import { readAt, type SheetEdit } from "../edits.ts";
import { RuleError } from "../errors.ts";
import type { CharacterState } from "../sheet/standing.ts";
import type { Balances, Value } from "../values.ts";

import { BALANCES, type Goods, keyOf } from "./things.ts";

export interface Handover {
  edits: SheetEdit[];
  amounts: Balances;
}

function changed(state: CharacterState, path: string[], amount: number): SheetEdit {
  const isAbsent = readAt(state.sheet, path) === undefined;
  return isAbsent ? { op: "set", path, after: amount } : { op: "add", path, amount };
}

/** The entries of a list that make up these goods, each with its place. */
function entriesFor(list: Value[], key: string, amount: number): [number, Value][] {
  const found = [...list.entries()].filter(([, entry]) => keyOf(entry) === key);
  if (found.length < amount) throw new RuleError("There are not that many to hand over.");
  return found.slice(0, amount);
}

/** What one side's sheet and balances go through, when it gives some goods and gets others. */
export function handover(
  own: CharacterState,
  gives: Goods[],
  other: CharacterState,
  gets: Goods[],
): Handover {
  const removed: (SheetEdit & { index: number })[] = [];
  const appended: SheetEdit[] = [];
  const counts = new Map<string, number>();
  for (const [holder, all, sign] of [
    [own, gives, -1],
    [other, gets, 1],
  ] as const) {
    for (const { thing, amount } of all) {
      const [id = "", key = ""] = thing.split("/");
      const list = holder.sheet[id];
      if (!Array.isArray(list)) {
        counts.set(thing, (counts.get(thing) ?? 0) + sign * amount);
        continue;
      }
      for (const [index, value] of entriesFor(list, key, amount)) {
        if (sign < 0) removed.push({ op: "remove", path: [id], value, index });
        else appended.push({ op: "append", path: [id], value });
      }
    }
  }
  const amounts: Balances = {};
  const edits = [...removed.sort((one, another) => another.index - one.index), ...appended];
  for (const [thing, amount] of counts) {
    const path = thing.split("/");
    if (path[0] === BALANCES) amounts[path[1] ?? ""] = amount;
    else if (amount !== 0) edits.push(changed(own, path, amount));
  }
  return { edits, amounts };
}
