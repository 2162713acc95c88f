// An application's revisions never change, so their answers are carried over as they are read.

import type { Fields, RolledStat, Values } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import type { WriteContext } from "../../runtime/index.ts";
import { type Carry, carriesBetween } from "../games/index.ts";
import { type KindName, makesCharacter } from "./kinds.ts";

function isForSheet({ source, kind }: KindName): boolean {
  return makesCharacter({ source, id: kind });
}

/** `form` is the one that was filled in. */
export function carryAnswers(carry: Carry, kind: KindName, form: Fields, data: Values): Values {
  return isForSheet(kind) ? carry.sheet(data, form) : carry.input(form, data);
}

/** The same questions under their new ids, so that each still says who may read its answer. */
export function carryForm(carry: Carry, kind: KindName, form: Fields): Fields {
  if (!isForSheet(kind)) return form;
  return Object.fromEntries(Object.entries(form).map(([id, field]) => [carry.fieldId(id), field]));
}

export function carryRolls(carry: Carry, rolled: RolledStat[]): RolledStat[] {
  return rolled.map((stat) => ({ ...stat, path: carry.place(stat.path).path.map(String) }));
}

/** A stat with a new id would otherwise be rolled again. */
export async function carryOver({ tx, rules }: WriteContext, next: RuleSet): Promise<void> {
  for (const [live, carry] of carriesBetween(rules, next)) {
    const rows = await tx
      .selectFrom("applications")
      .select(["id", "rolled_stats"])
      .where("game", "=", live.id)
      .where("rolled_stats", "is not", null)
      .execute();
    for (const { id, rolled_stats: before } of rows) {
      const rolled_stats = JSON.stringify(carryRolls(carry, JSON.parse(before ?? "[]")));
      await tx.updateTable("applications").set({ rolled_stats }).where("id", "=", id).execute();
    }
  }
}
