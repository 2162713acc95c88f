import { sameValue } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import type { WriteContext } from "../../runtime/index.ts";
import { carriesBetween } from "../games/index.ts";

export async function carryOver({ tx, rules, record }: WriteContext, next: RuleSet): Promise<void> {
  for (const [live, carry] of carriesBetween(rules, next)) {
    const blocks = tx.selectFrom("stat_blocks").selectAll().where("game", "=", live.id);
    for (const { id, name, sheet, version } of await blocks.execute()) {
      const carried = carry.sheet(JSON.parse(sheet), live.monster);
      if (sameValue(carried, JSON.parse(sheet))) continue;
      await tx
        .updateTable("stat_blocks")
        .set({ sheet: JSON.stringify(carried), version: version + 1 })
        .where("id", "=", id)
        .execute();
      record(
        { resource: "bestiary", id, name },
        { label: "Carried over to new rules", visibility: "staff_only" },
      );
    }
  }
}
