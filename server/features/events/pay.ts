import { type Game, orRefusal, RuleError } from "../../engine/index.ts";
import type { WriteContext } from "../../runtime/index.ts";
import { RowFaults, type RowPlace } from "../../spreadsheet/index.ts";
import { insertMany, nameKey, newId, type Row } from "../../store/index.ts";
import {
  type ChangeDraft,
  type Character,
  loadCharacters,
  type PostedChange,
  pickCharacter,
  postChanges,
} from "../characters/index.ts";
import { gameOf, runHidingSecrets, todayIn } from "../games/index.ts";
import type { Award } from "./columns.ts";
import { NOTHING_PAID, type PaidSoFar, PayoutChange } from "./difference.ts";
import { tellOwners } from "./notices.ts";
import { aboutEvent, newOutcome, type Outcome, saveOutcomes, touchEvent } from "./outcomes.ts";

type EventKey = Pick<Row<"events">, "id" | "name" | "game">;

/** A payout or an amendment that is to be made. */
export interface DuePayment {
  place: RowPlace;
  character: Character;
  outcome: Outcome;
  award: Award;
  standing?: PaidSoFar;
}

export interface Payment extends DuePayment {
  number: number;
  difference: PayoutChange;
}

/** Works each one out, and notes those that the rules refuse. It changes nothing. */
export function workOut(
  game: Game,
  { now, viewer }: WriteContext,
  dues: DuePayment[],
  faults: RowFaults,
): Payment[] {
  const today = todayIn(game, now);
  return dues.flatMap((due) => {
    const { character, standing = NOTHING_PAID } = due;
    const number = due.standing ? due.outcome.payments + 1 : 1;
    const terms = { game, today, standing, payment: number };
    const difference = orRefusal(
      () =>
        runHidingSecrets({
          game,
          state: character,
          viewer,
          run: (see) => new PayoutChange({ ...terms, character: see(character) }, due.award),
        }).result,
    );
    if (!(difference instanceof RuleError)) return [{ ...due, number, difference }];
    faults.add(due.place, difference.message);
    return [];
  });
}

/** Whether all that a change did is staff only, so that its owner must not learn of it. */
function isSecret(change: PostedChange | undefined): boolean {
  const lines = change?.lines ?? [];
  return lines.length > 0 && lines.every(({ visibility }) => visibility === "staff_only");
}

/** Posts the payments as one batch. Their characters must be as they now stand. */
export async function pay(
  context: WriteContext,
  event: EventKey,
  payments: Payment[],
  reason?: string,
): Promise<void> {
  const { tx, now, viewer } = context;
  for (const { character } of payments) context.dealWith(character.owner_id);
  const drafts = payments.map(
    ({ character, number, difference: { edits, amounts } }): ChangeDraft => ({
      characterId: character.id,
      kind: "payout",
      summary: number === 1 ? event.name : `Amended: ${event.name}`,
      source: { resource: "events", id: event.id },
      reason,
      edits,
      amounts,
    }),
  );
  const loaded = payments.map(({ character }) => character);
  const posted = await postChanges(context, drafts, loaded);
  const rows = posted.map(({ id, after }, index) => ({
    event_id: event.id,
    character_id: after.id,
    number: payments[index]?.number ?? 1,
    change_id: id,
  }));
  await insertMany(tx, "event_payments", rows);
  const unannounced = new Set(
    payments
      .filter(({ outcome }, index) => outcome.status === "paid" && isSecret(posted[index]))
      .map(({ character }) => character.id),
  );
  const settled = { status: "paid", settled_at: now, settled_by: viewer.id } as const;
  const outcomes = payments.map(({ outcome, award, number, difference: { grants } }) => ({
    ...outcome,
    ...(!unannounced.has(outcome.character_id) && settled),
    award,
    grants,
    payments: number,
  }));
  await saveOutcomes(tx, outcomes);
  await tx
    .updateTable("events")
    .set({ applied_at: now, applied_by: viewer.id })
    .where("id", "=", event.id)
    .where("applied_at", "is", null)
    .execute();
  await touchEvent(tx, event.id);
  const characters = payments
    .map(({ character }) => character)
    .filter(({ id }) => !unannounced.has(id));
  await tellOwners(context, event, characters, reason === undefined ? "paid" : "amended");
}

export interface NewEvent {
  game: string;
  name: string;
  description?: string | undefined;
}

export async function addEvent(context: WriteContext, given: NewEvent): Promise<EventKey> {
  const { tx, rules, viewer, now, record } = context;
  const game = gameOf(rules, given.game);
  const event = { id: newId(), game: game.id, name: given.name.trim() };
  const { description = "" } = given;
  await tx
    .insertInto("events")
    .values({
      ...event,
      name_key: nameKey(event.name),
      description,
      described_by: viewer.id,
      status: "draft",
      created_at: now,
    })
    .execute();
  record(
    aboutEvent(event),
    { label: "Game", after: game.label },
    { label: "Description", before: null, after: description || null, personal: viewer.id },
  );
  return event;
}

/** Creates an event and applies it at once, for a feature that grants what only events may. */
export async function addPaidEvent(
  context: WriteContext,
  given: NewEvent,
  awards: Pick<DuePayment, "place" | "character" | "award">[],
): Promise<string> {
  const event = await addEvent(context, given);
  const characters = await loadCharacters(
    context,
    awards.map(({ character }) => character.id),
  );
  const dues = awards.map((due) => ({
    ...due,
    character: pickCharacter(characters, due.character.id),
    outcome: newOutcome(event.id, due.character.id, due.award),
  }));
  const faults = new RowFaults();
  const payments = workOut(gameOf(context.rules, event.game), context, dues, faults);
  faults.refuse();
  await pay(context, event, payments);
  return event.id;
}
