import { defineAction, mayDealWith, type WriteContext } from "../../../runtime/index.ts";
import { batches } from "../../../store/index.ts";
import {
  loadCharacters,
  ReversalInput,
  reverseChanges,
  type StoredChange,
  standingChanges,
} from "../../characters/index.ts";
import { eventResource } from "../event-resource.ts";
import { tellOwners } from "../notices.ts";
import { outcomeResource } from "../outcome-resource.ts";
import { touchEvent } from "../outcomes.ts";

async function standingPayouts({ tx }: WriteContext, id: string): Promise<StoredChange[]> {
  const changes = await standingChanges(tx, { source: { resource: "events", id } });
  return changes.filter(({ kind }) => kind === "payout");
}

/** Marks the rows of payouts that were reversed, from here, from the ledger or in a chain. */
export async function markReversed(context: WriteContext, changes: StoredChange[]): Promise<void> {
  const { tx, now, actor } = context;
  for (const id of new Set(changes.flatMap(({ source }) => source?.id ?? []))) {
    const ids = changes.filter(({ source }) => source?.id === id).map((it) => it.character_id);
    const characters = await loadCharacters(context, ids);
    for (const batch of batches([...characters.keys()])) {
      await tx
        .updateTable("event_outcomes")
        .set({ status: "reversed", grants: "[]", settled_at: now, settled_by: actor.id })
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
    const payouts = await standingPayouts(context, event_id);
    const own = payouts.filter((change) => change.character_id === character_id);
    await reverseChanges(context, own, context.input);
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
  blockedBy({ subject: { counts, own }, actor }) {
    if (counts.paid === 0) return "No payout stands that could be reversed.";
    if (counts.paid > own.paid || mayDealWith(actor, actor.id)) return null;
    return "The payouts that remain are your own, for another admin to reverse.";
  },
  async run(context) {
    const { subject: event, actor } = context;
    const payouts = await standingPayouts(context, event.id);
    const characters = await loadCharacters(
      context,
      payouts.map((it) => it.character_id),
    );
    for (const { id, name, owner_id } of [...characters.values()]) {
      if (mayDealWith(actor, owner_id)) continue;
      characters.delete(id);
      context.record(
        { resource: "characters", id, name, ownerId: owner_id },
        { label: "Not reversed", after: "The admin's own character, left for another admin" },
      );
    }
    const others = payouts.filter((change) => characters.has(change.character_id));
    await reverseChanges(context, others, context.input);
  },
});
