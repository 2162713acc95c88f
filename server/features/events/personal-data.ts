import { type Context, ERASED, type WriteContext } from "../../runtime/index.ts";
import { eraseText, gameOf, ownRecords } from "../characters/index.ts";
import { columnsOf } from "./columns.ts";
import { outcomeResource } from "./outcome-resource.ts";
import { parseOutcome, saveOutcomes } from "./outcomes.ts";

/** Erases the descriptions that a user wrote, and the text of their characters' outcomes. */
export async function erase({ tx, rules }: WriteContext, userId: string): Promise<void> {
  await tx
    .updateTable("events")
    .set({ description: ERASED })
    .where("described_by", "=", userId)
    .where("description", "!=", "")
    .execute();
  const rows = await tx
    .selectFrom("event_outcomes")
    .innerJoin("characters", "characters.id", "event_outcomes.character_id")
    .selectAll("event_outcomes")
    .select("characters.game")
    .where("characters.owner_id", "=", userId)
    .execute();
  const erased = rows.map(({ game: gameId, ...row }) => {
    const game = gameOf(rules, gameId);
    const outcome = parseOutcome(row);
    const fields = Object.fromEntries(columnsOf(game).map(({ id, field }) => [id, field]));
    const grants = outcome.grants.map((grant) => {
      const asked = game.outcomes.find(({ id }) => id === grant.column)?.input;
      return { ...grant, input: eraseText(asked ?? {}, grant.input) };
    });
    return { ...outcome, award: eraseText(fields, outcome.award), grants };
  });
  await saveOutcomes(tx, erased);
}

export async function ownData(context: Context): Promise<Record<string, unknown>> {
  return { event_outcomes: await ownRecords(context, outcomeResource) };
}
