import { buildsOn, findNewViolations, type Game } from "../../../engine/index.ts";
import {
  conflict,
  invalid,
  limitOf,
  type Viewer,
  type WriteContext,
} from "../../../runtime/index.ts";
import { gameOf, knownTo, underRules, withholdFaults } from "../../games/index.ts";
import type { Character } from "../character.ts";
import { clearanceOf, visibleBalances, visibleSheet } from "../views/visible.ts";
import { applyDraft, type ChangeDraft } from "./draft.ts";

/** The most that one ledger entry moves. */
export const MAX_AMOUNT = 1_000_000;

export function refuseBadAmounts(game: Game, { amounts = {}, kind, source }: ChangeDraft): void {
  for (const [id, amount] of Object.entries(amounts)) {
    const currency = game.currencies.find((candidate) => candidate.id === id);
    if (!currency) {
      // Reversals and amendments keep the books of a currency that the rules have dropped.
      if (kind === "reversal" || kind === "payout") continue;
      throw invalid(`${game.label} has no currency "${id}".`);
    }
    if (!Number.isInteger(amount) || Math.abs(amount) > MAX_AMOUNT) {
      const most = MAX_AMOUNT.toLocaleString("en");
      throw invalid(`${currency.label} moves in whole numbers of up to ${most}, not ${amount}.`);
    }
    const isGrant = amount > 0 && kind !== "reversal" && kind !== "opening";
    if (currency.events_only && isGrant && source?.resource !== "events") {
      throw invalid(`${currency.label} is granted only by the outcome of an event.`);
    }
  }
}

/** It would find nothing to take back, and refund what the sheet still holds. */
export function refuseUnreadReversal(before: Character, draft: ChangeDraft): void {
  const made = draft.reverses?.edits ?? [];
  const isUnread = before.unread.some(({ path }) =>
    made.some((edit) => buildsOn(edit, { op: "set", path })),
  );
  if (!isUnread) return;
  throw invalid(
    `${before.name}: this changed a field whose type the rules have changed since, so it cannot be reversed under them.`,
  );
}

export interface Obstacle {
  message: string;
  /** The currency that would fall below 0. */
  currency?: string;
  /** The field of the sheet whose rule would break. */
  field?: string | undefined;
}

/** Why a character may not go from one state to the other, in words that this viewer may read. */
export function findObstacles(
  viewer: Viewer,
  game: Game,
  before: Character,
  after: Character,
): Obstacle[] {
  const obstacles = allObstacles(game, before, after);
  if (obstacles.length === 0) return [];
  if (clearanceOf(viewer, before.owner_id) !== "public") {
    const known = allObstacles(game, knownTo(viewer, game, before), knownTo(viewer, game, after));
    return withholdFaults(obstacles, known);
  }
  const known = allObstacles(game, inPublic(game, before), inPublic(game, after));
  return withholdFaults(obstacles, known, "Something private on this sheet stands in the way.");
}

function inPublic(game: Game, character: Character): Character {
  const sight = { game, clearance: "public" } as const;
  return {
    ...character,
    sheet: visibleSheet(character, sight),
    balances: visibleBalances(character, sight),
  };
}

export function refuseObstacles(
  { viewer }: WriteContext,
  game: Game,
  before: Character,
  after: Character,
): void {
  const messages = findObstacles(viewer, game, before, after).map(({ message }) => message);
  if (messages.length > 0) throw invalid(`${before.name}: ${[...new Set(messages)].join(" ")}`);
}

/** Refuses a draft that `postChanges` would refuse, and writes nothing. */
export function refuseDraft(context: WriteContext, before: Character, draft: ChangeDraft): void {
  const game = gameOf(context.rules, before.game);
  refuseBadAmounts(game, draft);
  const { after } = underRules(() => applyDraft(game, before, draft), { about: before.name });
  if (!draft.roll) refuseObstacles(context, game, before, after);
}

function allObstacles(game: Game, before: Character, after: Character): Obstacle[] {
  const overdrawn = Object.entries(after.balances).flatMap(([id, left]) => {
    if (left >= 0) return [];
    const label = game.currencies.find((currency) => currency.id === id)?.label;
    // A dropped currency is not named, since it may have been staff only.
    const message = label
      ? `${label} would fall from ${before.balances[id]} to ${left}, and a balance never goes below 0.`
      : "A currency that the rules have dropped would fall below 0.";
    return [{ message, currency: id }];
  });
  const broken = findNewViolations(game, before, after).map(({ message, field }) => ({
    message,
    field: field?.split(".")[0],
  }));
  return [...overdrawn, ...broken];
}

/** Refuses if a player has more active characters in a game than the rules allow, with `adding`. */
export async function refuseOverLimit(
  { db, rules }: Pick<WriteContext, "db" | "rules">,
  { game, owner_id }: Pick<Character, "game" | "owner_id">,
  adding = 0,
): Promise<void> {
  const limit = limitOf(rules, "active_characters");
  if (limit === undefined || gameOf(rules, game).group) return;
  const { active } = await db
    .selectFrom("characters")
    .select((eb) => eb.fn.countAll<number>().as("active"))
    .where((eb) => eb.and({ game, owner_id, status: "active" }))
    .executeTakeFirstOrThrow();
  if (active + adding <= limit) return;
  throw conflict(
    `A player may have ${limit} active ${limit === 1 ? "character" : "characters"} in this game. One must be retired first.`,
  );
}
