import { member, type SheetEdit } from "../../engine/index.ts";
import type { VerifyCheck } from "../../runtime/index.ts";
import { type StoredChange, standingChanges } from "../characters/index.ts";
import { sourceOf, type Terms } from "./proposal.ts";

/** Names the thing that an edit moves, and how many of it the sheet gains. */
function gainOf(edit: SheetEdit): [string, number] {
  const place = edit.path.join("/");
  if (edit.op === "add") return [place, edit.amount];
  if (edit.op === "set") return [place, Number(edit.after ?? 0) - Number(edit.before ?? 0)];
  return [`${place}/${member(edit.value, "id") ?? edit.value}`, edit.op === "append" ? 1 : -1];
}

function netGains(changes: StoredChange[], things: string[]): Map<string, number> {
  const gains = changes.flatMap(({ edits, entries }) => [
    ...edits.map(gainOf),
    ...entries.map(({ currency, amount }): [string, number] => [`balances/${currency}`, amount]),
  ]);
  const net = new Map(things.map((thing) => [thing, 0]));
  for (const [thing, gain] of gains) {
    if (net.has(thing)) net.set(thing, (net.get(thing) ?? 0) + gain);
  }
  return net;
}

export const tradesBalance: VerifyCheck = {
  label: "Each trade gave one side what it took from the other",
  async *faults(db) {
    const trades = db
      .selectFrom("proposals")
      .select(["id", "status", "terms"])
      .where("kind", "=", "trade");
    for (const { id, status, terms } of await trades.execute()) {
      const changes = await standingChanges(db, { source: sourceOf({ id }) });
      if (changes.length !== (status === "done" ? 2 : 0)) {
        yield `Trade ${id} is ${status}, but stands on ${changes.length} sheets.`;
      }
      const { gives, gets }: Terms = JSON.parse(terms);
      for (const [thing, net] of netGains(
        changes,
        [...gives, ...gets].map((lot) => lot.thing),
      )) {
        if (net !== 0) yield `Trade ${id} changed the total of ${thing} by ${net}.`;
      }
    }
  },
};
