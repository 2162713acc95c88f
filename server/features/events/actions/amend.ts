import Type from "typebox";
import { sameValue } from "../../../engine/index.ts";
import { conflict, defineAction, Reason } from "../../../runtime/index.ts";
import { RowFaults } from "../../../spreadsheet/index.ts";
import type { Db } from "../../../store/index.ts";
import { gameOf, loadChanges } from "../../characters/index.ts";
import { NOTHING_PAID, type Standing } from "../difference.ts";
import { awardOf, Outcomes, readEntries } from "../entries.ts";
import { eventResource } from "../event-resource.ts";
import { isWaiting, loadOutcomes, type Outcome } from "../outcomes.ts";
import { type Due, pay, workOut } from "../pay.ts";

async function standingsIn(db: Db, eventId: string): Promise<(outcome: Outcome) => Standing> {
  const select = db.selectFrom("event_payments").selectAll().where("event_id", "=", eventId);
  const payments = await select.execute();
  const changes = await loadChanges(
    db,
    payments.map((payment) => payment.change_id),
  );
  const edits = new Map(
    payments.map((it) => [`${it.character_id} ${it.number}`, changes.get(it.change_id)?.edits]),
  );
  return ({ status, character_id, award, grants }) => {
    if (status === "reversed") return NOTHING_PAID;
    return {
      award,
      grants,
      editsOf: ({ payment, start, end }) =>
        edits.get(`${character_id} ${payment}`)?.slice(start, end) ?? [],
    };
  };
}

export const amendEvent = defineAction({
  resource: eventResource,
  name: "amend",
  label: "Amend",
  description: "Say what paid rows should have been. Only the difference is posted.",
  permission: "events.manage",
  preview: "first",
  input: Type.Object({ outcomes: Outcomes, reason: Reason }),
  blockedBy: ({ subject }) => (subject.status === "draft" ? "Nothing has been paid yet." : null),
  async run(context) {
    const { tx, subject: event, input } = context;
    const game = gameOf(context.rules, event.game);
    const faults = new RowFaults();
    const entries = await readEntries(context, game, input.outcomes, faults);
    const outcomes = await loadOutcomes(tx, event.id);
    const standingOf = await standingsIn(tx, event.id);

    const dues = entries.flatMap((entry): Due[] => {
      const { place, character } = entry;
      const outcome = outcomes.get(character.id);
      if (!outcome || isWaiting(outcome)) {
        faults.add(place, "This event has not paid them, so there is nothing to amend.");
        return [];
      }
      const standing = standingOf(outcome);
      const award = awardOf(entry, standing.award);
      if (outcome.status === "paid" && sameValue(award, outcome.award)) return [];
      context.dealWith(character.owner_id);
      return [{ place, character, outcome, award, standing }];
    });
    const payments = workOut(game, context, dues, faults);
    faults.refuse();
    if (payments.length === 0) throw conflict("That is what was paid, so nothing is amended.");
    await pay(context, event, payments, input.reason);
  },
});
