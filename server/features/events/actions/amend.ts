import Type from "typebox";
import type { Game } from "../../../engine/index.ts";
import { mapEntries, sameValue } from "../../../engine/index.ts";
import type { Context } from "../../../runtime/index.ts";
import { conflict, defineAction, Reason } from "../../../runtime/index.ts";
import { MAX_ROWS, RowFaults } from "../../../spreadsheet/index.ts";
import {
  type BalancesAfter,
  type EditedChange,
  editedChanges,
  linkingSpending,
} from "../../characters/index.ts";
import { gameOf } from "../../games/index.ts";
import { NOTHING_PAID, type PaidSoFar } from "../difference.ts";
import { awardOf, Outcomes, readEntries } from "../entries.ts";
import { eventResource } from "../event-resource.ts";
import { isWaiting, loadOutcomes, loadPayments, type Outcome } from "../outcomes.ts";
import { type DuePayment, pay, workOut } from "../pay.ts";

const AmendInput = Type.Object({
  outcomes: Outcomes,
  pay_again: Type.Optional(
    Type.Array(Type.String({ maxLength: 100 }), {
      title: "Pay again",
      description:
        "The characters whose reversed rows are to be paid again. It may be left out if every row given is a reversed one.",
      maxItems: MAX_ROWS,
    }),
  ),
  reason: Reason,
});

const REVERSED =
  'This payout was reversed. Leave the row out, or choose Pay again ("pay_again") for it.';

/** A request that holds nothing but reversed rows can mean nothing else. */
function toPayAgain(
  { outcomes: rows, pay_again }: Type.Static<typeof AmendInput>,
  outcomes: Map<string, Outcome>,
): Set<string> {
  const ids = rows.map((row) => row.character_id);
  const areAllReversed = ids.every((id) => outcomes.get(id)?.status === "reversed");
  return new Set(pay_again ?? (areAllReversed ? ids : []));
}

/** Adds what stands paid to each, with the history that taking an entry back needs. */
async function withStandings(
  context: Context,
  game: Game,
  eventId: string,
  dues: DuePayment[],
): Promise<DuePayment[]> {
  const granted = dues.filter(({ outcome }) => outcome.grants.length > 0);
  const ids = granted.map(({ character }) => character.id);
  const pasts = await editedChanges(context, game, ids);
  const payments = await loadPayments(context.db, eventId, ids);
  const numbers = new Map(payments.map(({ change_id, number }) => [change_id, number]));

  function standingOf({ status, character_id, award, grants }: Outcome): PaidSoFar {
    if (status === "reversed") return NOTHING_PAID;
    const past = pasts.get(character_id) ?? [];
    const own = new Map<number, EditedChange>();
    for (const change of past) {
      const number = numbers.get(change.id);
      if (number !== undefined) own.set(number, change);
    }
    return { award, grants, past, payments: own };
  }
  return dues.map((due) => ({ ...due, standing: standingOf(due.outcome) }));
}

function prospectOf({ character, award, standing = NOTHING_PAID }: DuePayment): BalancesAfter {
  const balances = mapEntries(
    character.balances,
    (held, id) => held + Number(award[id] ?? 0) - Number(standing.award[id] ?? 0),
  );
  return { character, balances };
}

export const amendEvent = defineAction({
  resource: eventResource,
  name: "amend",
  label: "Amend",
  description: "Say what paid rows should have been. Only the difference is posted.",
  permission: "events.manage",
  preview: "first",
  input: AmendInput,
  blockedBy: ({ subject }) => (subject.status === "draft" ? "Nothing has been paid yet." : null),
  async run(context) {
    const { tx, subject: event, input } = context;
    const game = gameOf(context.rules, event.game);
    const faults = new RowFaults();
    const outcomes = await loadOutcomes(tx, event.id);
    const paid = new Map([...outcomes].filter(([, { status }]) => status === "paid"));
    const entries = await readEntries(context, input.outcomes, { game, faults, paid });
    const payAgain = toPayAgain(input, outcomes);

    const dues = entries.flatMap((entry): DuePayment[] => {
      const { place, character } = entry;
      const outcome = outcomes.get(character.id);
      if (!outcome || isWaiting(outcome)) {
        faults.add(place, "This event has not paid them, so there is nothing to amend.");
        return [];
      }
      if (outcome.status === "reversed" && !payAgain.has(character.id)) {
        faults.add(place, REVERSED);
        return [];
      }
      const before = paid.get(character.id)?.award;
      const award = awardOf(entry, before);
      if (sameValue(award, before)) return [];
      context.dealWith(character.owner_id);
      return [{ place, character, outcome, award }];
    });
    const amended = await withStandings(context, game, event.id, dues);
    const payments = workOut(game, context, amended, faults);
    await linkingSpending(context, amended.map(prospectOf), () => faults.refuse());
    if (payments.length === 0) throw conflict("That is what was paid, so nothing is amended.");
    await pay(context, event, payments, input.reason);
  },
});
