// A refusal for points that are already spent links what they were spent on.

import { type Balances, currencyVisibility, maySee } from "../../../engine/index.ts";
import type { ProblemLink } from "../../../runtime/api.ts";
import { type Context, Problem } from "../../../runtime/index.ts";
import { gameOf } from "../../games/index.ts";
import type { Character } from "../character.ts";
import { summaryFor } from "../views/cause.ts";
import { clearanceOf } from "../views/visible.ts";
import { type StoredChange, standingChanges } from "./history.ts";

const MOST_LINKS = 20;

/** A character, and the balances that a request would leave it. */
export interface BalancesAfter {
  character: Character;
  balances: Balances;
}

export function changeLink({
  id,
  character_id,
}: Pick<StoredChange, "id" | "character_id">): string {
  return `/characters/${character_id}/show?tab=timeline&change=${id}`;
}

/** Links to those of a character's changes that this viewer can open. */
export function linksTo(
  { viewer }: Context,
  character: Character,
  changes: StoredChange[],
): ProblemLink[] {
  const clearance = clearanceOf(viewer, character.owner_id);
  return changes
    .filter(({ visibility }) => maySee(clearance, visibility))
    .slice(0, MOST_LINKS)
    .map((change) => ({
      label: `${character.name}: ${summaryFor(change, viewer)}`,
      link: changeLink(change),
    }));
}

/** The newest spending whose reversal would make up for each balance that falls below 0. */
async function spendingBehind(
  context: Context,
  { character, balances }: BalancesAfter,
): Promise<ProblemLink[]> {
  const game = gameOf(context.rules, character.game);
  const clearance = clearanceOf(context.viewer, character.owner_id);
  const overdrawn = Object.entries(balances).filter(
    ([id, left]) => left < 0 && maySee(clearance, currencyVisibility(game, id)),
  );
  if (overdrawn.length === 0) return [];
  const history = await standingChanges(context.db, { characterId: character.id });
  const spending = new Set<StoredChange>();
  for (const [id, left] of overdrawn) {
    let short = -left;
    for (const change of history.toReversed()) {
      const amount = change.entries.find(({ currency }) => currency === id)?.amount ?? 0;
      // An amendment that lowered a payout bought nothing.
      if (short <= 0 || amount >= 0 || change.kind === "payout") continue;
      spending.add(change);
      short += amount;
    }
  }
  return linksTo(context, character, [...spending]);
}

/** Runs checks, and adds to their refusal the spending that these prospects would overdraw. */
export async function linkingSpending<Result>(
  context: Context,
  prospects: BalancesAfter[],
  check: () => Result,
): Promise<Result> {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const links: ProblemLink[] = [];
    for (const prospect of prospects) {
      if (links.length < MOST_LINKS) links.push(...(await spendingBehind(context, prospect)));
    }
    if (links.length > 0) error.links = links;
    throw error;
  }
}
