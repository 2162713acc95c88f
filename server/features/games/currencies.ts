import type { Declaration, Game } from "../../engine/index.ts";
import type { PastGame } from "./past-rules.ts";

export type Currency = Pick<Declaration<"currencies">, "id" | "label" | "visibility">;

export function hasCurrency({ currencies }: Pick<Game, "currencies">, id: string): boolean {
  return currencies.some((currency) => currency.id === id);
}

/**
 * The game's currencies, and then those that it has dropped, each under its last label. A dropped
 * one stays staff only if it ever was.
 */
export function currenciesEver(game: Game, past: PastGame[]): Currency[] {
  const dropped = new Map<string, Currency>();
  for (const version of past.filter((each) => each.game === game.id)) {
    for (const { id, label, visibility } of version.currencies) {
      if (hasCurrency(game, id)) continue;
      const wasSecret = dropped.get(id)?.visibility === "staff_only";
      dropped.set(id, { id, label, visibility: wasSecret ? "staff_only" : visibility });
    }
  }
  return [...game.currencies, ...dropped.values()];
}
