import { defineAction, mayDealWith, Pace, type WriteContext } from "../../../runtime/index.ts";
import { batches } from "../../../store/index.ts";
import {
  loadChanges,
  loadCharacters,
  ReversalInput,
  reverseChanges,
  type StoredChange,
} from "../../characters/index.ts";
import { eventResource } from "../event-resource.ts";
import { tellOwners } from "../notices.ts";
import { outcomeResource } from "../outcome-resource.ts";
import { loadPayments, touchEvent } from "../outcomes.ts";

/** An event is reversed about this many payments at a time, so that other requests get a turn. */
const PAYMENTS_AT_ONCE = 200;

interface Payee {
  character_id: string;
  name: string;
  owner_id: string;
  payments: number;
}

async function standingPayouts(
  { tx }: WriteContext,
  eventId: string,
  characterIds: string[],
): Promise<StoredChange[]> {
  const payments = await loadPayments(tx, eventId, characterIds);
  const changes = await loadChanges(
    tx,
    payments.map((payment) => payment.change_id),
  );
  return [...changes.values()].filter((change) => change.reversed_by_id === null);
}

function payeesOf({ tx }: WriteContext, eventId: string): Promise<Payee[]> {
  return tx
    .selectFrom("event_outcomes as outcome")
    .innerJoin("characters", "characters.id", "outcome.character_id")
    .select(["character_id", "name", "owner_id", "payments"])
    .where("event_id", "=", eventId)
    .where("outcome.status", "=", "paid")
    .orderBy("outcome.id")
    .execute();
}

/** The characters' ids, in groups that hold about as much work as each other. */
function* portionsOf(payees: Payee[]): Iterable<string[]> {
  let portion: string[] = [];
  let size = 0;
  for (const { character_id, payments } of payees) {
    portion.push(character_id);
    size += payments;
    if (size < PAYMENTS_AT_ONCE) continue;
    yield portion;
    portion = [];
    size = 0;
  }
  if (portion.length > 0) yield portion;
}

/** Marks the rows of payouts that were reversed, from here, from the ledger or in a chain. */
export async function markReversed(context: WriteContext, changes: StoredChange[]): Promise<void> {
  const { tx, now, viewer } = context;
  for (const id of new Set(changes.flatMap(({ source }) => source?.id ?? []))) {
    const ids = changes.filter(({ source }) => source?.id === id).map((it) => it.character_id);
    const characters = await loadCharacters(context, ids);
    for (const batch of batches([...characters.keys()])) {
      await tx
        .updateTable("event_outcomes")
        .set({ status: "reversed", settled_at: now, settled_by: viewer.id })
        .set((eb) => ({ version: eb("version", "+", 1) }))
        .where("event_id", "=", id)
        .where("character_id", "in", batch)
        .execute();
    }
    await touchEvent(tx, id);
    const select = tx.selectFrom("events").select(["id", "name"]).where("id", "=", id);
    const event = await select.executeTakeFirstOrThrow();
    await tellOwners(context, event, [...characters.values()], "reversed");
  }
}

export const reverseOutcome = defineAction({
  resource: outcomeResource,
  name: "reverse",
  label: "Reverse payout",
  description: "Takes back all that this event gave the character, amendments included.",
  permission: "events.manage",
  tone: "danger",
  preview: "first",
  input: ReversalInput,
  interested: (outcome) => [outcome.owner_id],
  blockedBy({ subject: { status } }) {
    if (status === "paid") return null;
    return status === "reversed" ? "It has already been reversed." : "It has not been paid.";
  },
  async run(context) {
    const { event_id, character_id } = context.subject;
    const payouts = await standingPayouts(context, event_id, [character_id]);
    await reverseChanges(context, payouts, context.input);
  },
});

export const reverseEvent = defineAction({
  resource: eventResource,
  name: "reverse",
  label: "Reverse event",
  description: "Takes back every payout of this event, all or nothing.",
  permission: "events.manage",
  tone: "danger",
  preview: "first",
  input: ReversalInput,
  blockedBy({ subject: { counts, own }, viewer }) {
    if (counts.paid === 0) return "No payout stands that could be reversed.";
    if (counts.paid > own.paid || mayDealWith(viewer, viewer.id)) return null;
    return "The payouts that remain are your own, for another admin to reverse.";
  },
  async run(context) {
    const { subject: event, viewer } = context;
    const payees = await payeesOf(context, event.id);
    for (const { character_id: id, name, owner_id } of payees) {
      if (mayDealWith(viewer, owner_id)) continue;
      context.record(
        { resource: "characters", id, name, ownerId: owner_id },
        { label: "Not reversed", after: "The admin's own character, left for another admin" },
      );
    }
    const others = payees.filter(({ owner_id }) => mayDealWith(viewer, owner_id));
    const pace = new Pace();
    for (const ids of portionsOf(others)) {
      await reverseChanges(context, await standingPayouts(context, event.id, ids), context.input);
      await pace.pause();
    }
  },
});
