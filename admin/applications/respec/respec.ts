import type { Balances, Game, Sheet, Values } from "../../../server/engine/index.ts";
import type { KindOffer } from "../../../server/features/applications/api.ts";
import { describeInput } from "../../rule-form/index.ts";
import { amountsInWords } from "../../sheet/wording.ts";

export const RESPEC = "respec";

/** Every game with purchases takes a respec, without declaring it. */
export function respecOffers({ id, purchases }: Game): KindOffer[] {
  if (purchases.length === 0) return [];
  const description =
    "Give purchases back for what you paid, and buy something else at today's price.";
  return [{ game: id, source: RESPEC, kind: RESPEC, label: "Respec", description, blocked: null }];
}

/** "+4 DP" or "−4 DP", and "Free" for no amount at all. */
export function signedAmounts(game: Game, amounts: Balances): string {
  const parts = Object.entries(amounts).map(([id, amount]) => {
    const words = amountsInWords(game, { [id]: Math.abs(amount) });
    return `${amount < 0 ? "−" : "+"}${words}`;
  });
  return parts.join(", ") || "Free";
}

/** One entry of a respec's `buy`, where no price has been worked out for it. */
export function describeWanted(game: Game, wanted: Record<string, Values>, sheet?: Sheet): string {
  const [id, input = {}] = Object.entries(wanted)[0] ?? [];
  const purchase = game.purchases.find((candidate) => candidate.id === id);
  if (!purchase) return "A purchase that the rules have dropped";
  const details = describeInput(game, purchase.input ?? {}, input, sheet);
  return [purchase.label, details].filter(Boolean).join(": ");
}
