import { sameValue } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import type { WriteContext } from "../../runtime/index.ts";
import { type Carry, carriesBetween } from "../games/index.ts";
import { columnsOf } from "./columns.ts";
import { loadOutcomes, saveOutcomes } from "./outcomes.ts";

export function carryRisk(carry: Carry, risk: string): string {
  return String(carry.value({ type: "choice", table: "risks" }, risk));
}

/** Paid rows too, so that they read right and can still be amended. */
export async function carryOver({ tx, rules }: WriteContext, next: RuleSet): Promise<void> {
  for (const [live, carry] of carriesBetween(rules, next)) {
    const cells = Object.fromEntries(columnsOf(live).map(({ id, field }) => [id, field]));
    const events = tx.selectFrom("events").select(["id", "risk"]).where("game", "=", live.id);
    for (const event of await events.execute()) {
      const risk = event.risk && carryRisk(carry, event.risk);
      if (risk !== event.risk) {
        await tx.updateTable("events").set({ risk }).where("id", "=", event.id).execute();
      }
      const changed = [...(await loadOutcomes(tx, event.id)).values()].flatMap((outcome) => {
        const award = carry.input(cells, outcome.award);
        const grants = outcome.grants.map((grant) => {
          const fields = live.outcomes.find(({ id }) => id === grant.column)?.input;
          return { ...grant, input: carry.input(fields, grant.input) };
        });
        return sameValue(award, outcome.award) ? [] : { ...outcome, award, grants };
      });
      await saveOutcomes(tx, changed);
    }
  }
}
