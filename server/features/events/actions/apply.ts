import { defineAction, mayDealWith, type Viewer } from "../../../runtime/index.ts";
import { RowFaults } from "../../../spreadsheet/index.ts";
import { loadCharacters } from "../../characters/index.ts";
import { gameOf } from "../../games/index.ts";
import type { Applied } from "../api.ts";
import { type EventRow, eventResource } from "../event-resource.ts";
import { isWaiting, loadOutcomes, saveOutcomes } from "../outcomes.ts";
import { type DuePayment, pay, workOut } from "../pay.ts";

function whyNothingToPay(event: EventRow, viewer: Viewer): string | null {
  const { counts, own, status, applied_by_name: payer } = event;
  const waiting = counts.unpaid + counts.left;
  const barred = mayDealWith(viewer, viewer.id) ? 0 : own.unpaid + own.left;
  if (waiting > barred) return null;
  const done = status === "draft" ? "" : `${payer} has already paid this event. `;
  if (barred > 0) return `${done}The rows that remain are your own, for another admin to pay.`;
  if (status === "draft") return "There is nobody to pay yet. Add participants first.";
  if (counts.reversed > 0) return `${done}Only an amendment pays a reversed participant again.`;
  return `${done}Nobody is left to pay.`;
}

export const applyEvent = defineAction({
  resource: eventResource,
  name: "apply",
  label: "Apply",
  description: "Pays every row that has never been paid, all or nothing.",
  permission: "events.manage",
  tone: "primary",
  preview: "first",
  blockedBy: ({ subject, viewer }) => whyNothingToPay(subject, viewer),
  async run(context) {
    const { tx, subject: event, viewer, now } = context;
    const outcomes = [...(await loadOutcomes(tx, event.id)).values()];
    const waitingIds = outcomes.filter(isWaiting).map((outcome) => outcome.character_id);
    const characters = await loadCharacters(context, waitingIds);
    const dues = outcomes.flatMap((outcome, index): DuePayment[] => {
      const character = characters.get(outcome.character_id);
      if (!character) return [];
      const place = { number: index + 1, path: `outcomes.${index}`, name: character.name };
      return [{ place, character, outcome, award: outcome.award }];
    });
    const payable = dues.filter(({ character }) => mayDealWith(viewer, character.owner_id));
    const own = dues.filter(({ character }) => !mayDealWith(viewer, character.owner_id));

    const faults = new RowFaults();
    const payments = workOut(gameOf(context.rules, event.game), context, payable, faults);
    faults.refuse();
    for (const { outcome, character } of own) {
      context.record(
        {
          resource: "event_outcomes",
          id: outcome.id,
          name: character.name,
          ownerId: character.owner_id,
        },
        { label: "Not paid", after: "The payer's own character, left for another admin" },
      );
    }
    const left = { status: "left", settled_at: now, settled_by: viewer.id } as const;
    await saveOutcomes(
      tx,
      own.map(({ outcome }) => ({ ...outcome, ...left })),
    );
    await pay(context, event, payments);
    return { extra: { paid: payments.length, left: own.length } satisfies Applied };
  },
});
