import type { Fields, Values } from "../../engine/index.ts";
import {
  actsFor,
  type Context,
  ERASED,
  recordsOf,
  type WriteContext,
} from "../../runtime/index.ts";
import { ownRecords } from "../characters/index.ts";
import { gameOf, type TextErasure, textEraser } from "../games/index.ts";
import { columnsOf } from "./columns.ts";
import { eventResource } from "./event-resource.ts";
import { outcomeResource } from "./outcome-resource.ts";
import { parseOutcome, saveOutcomes } from "./outcomes.ts";

async function rewriteOutcomes(
  { tx, rules }: WriteContext,
  [column, value]: ["characters.owner_id" | "characters.id", string],
  rewrite: (fields: Fields, values: Values) => Values,
): Promise<void> {
  const rows = await tx
    .selectFrom("event_outcomes")
    .innerJoin("characters", "characters.id", "event_outcomes.character_id")
    .selectAll("event_outcomes")
    .select("characters.game")
    .where(column, "=", value)
    .execute();
  const rewritten = rows.map(({ game: gameId, ...row }) => {
    const game = gameOf(rules, gameId);
    const outcome = parseOutcome(row);
    const fields = Object.fromEntries(columnsOf(game).map(({ id, field }) => [id, field]));
    const grants = outcome.grants.map((grant) => {
      const asked = game.outcomes.find(({ id }) => id === grant.column)?.input;
      return { ...grant, input: rewrite(asked ?? {}, grant.input) };
    });
    return { ...outcome, award: rewrite(fields, outcome.award), grants };
  });
  await saveOutcomes(tx, rewritten);
}

/** Erases the descriptions and announcements that a user wrote, and the text of their characters' outcomes. */
export async function erase(context: WriteContext, userId: string): Promise<void> {
  await context.tx
    .updateTable("events")
    .set({ description: ERASED })
    .where("described_by", "=", userId)
    .where("description", "!=", "")
    .execute();
  await context.tx
    .updateTable("events")
    .set({ announcement: ERASED })
    .where("announcement_by", "=", userId)
    .where("announcement", "is not", null)
    .execute();
  const eraser = await textEraser(context);
  await rewriteOutcomes(context, ["characters.owner_id", userId], (fields, values) =>
    eraser.values(fields, values),
  );
}

/** Takes a former owner's words out of outcomes, as they were taken off the sheet. */
export async function eraseQuotes(
  context: WriteContext,
  byCharacter: Map<string, TextErasure>,
): Promise<void> {
  for (const [id, { fromValues }] of byCharacter) {
    await rewriteOutcomes(context, ["characters.id", id], fromValues);
  }
}

export async function ownData(context: Context): Promise<Record<string, unknown>> {
  const events = await recordsOf(eventResource, context, { signed_up: true });
  const event_sign_ups = events.flatMap(({ id, name, starts_at, sign_ups }) =>
    sign_ups
      .filter(({ owner_id }) => actsFor(context.viewer, owner_id, "sees"))
      .map((signUp) => ({ event_id: id, event_name: name, starts_at, ...signUp })),
  );
  return { event_sign_ups, event_outcomes: await ownRecords(context, outcomeResource) };
}
