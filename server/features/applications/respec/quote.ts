import Type from "typebox";
import { choicesOf, type Game, type Offer, type Values } from "../../../engine/index.ts";
import { defineQuery, forbidden, refuseErrors } from "../../../runtime/index.ts";
import {
  type Character,
  characterResource,
  sightOf,
  visibleSheet,
} from "../../characters/index.ts";
import { offersHidingSecrets, todayIn } from "../../games/index.ts";
import type { RespecData, RespecQuote } from "../api.ts";
import { shapeErrors } from "../judge.ts";
import { requireOpenKind } from "../kinds.ts";
import { RESPEC } from "./form.ts";
import { planRespec, statementOf, visibleAmounts } from "./plan.ts";

/** An entry that the respec itself adds has no id until it is approved, so nothing can name it. */
function isNameable(game: Game, character: Character, { id, target }: Offer): boolean {
  const field = game.purchases.find((purchase) => purchase.id === id)?.input?.target;
  if (field?.type !== "entry") return true;
  return choicesOf(game, field, { mode: "stored", facts: character }, [target ?? ""]).length > 0;
}

export const respecQuote = defineQuery({
  method: "POST",
  path: "/characters/{id}/respec_quote",
  summary: "What a respec would refund and cost, and what could be given back or bought next",
  permission: "signed_in",
  input: Type.Object({
    data: Type.Optional(Type.Unsafe<Values>({ type: "object", title: "The respec so far" })),
  }),
  async run(context): Promise<RespecQuote> {
    const { data = {} } = context.input;
    const character = await characterResource.require(context, context.id);
    const sight = sightOf(character, context);
    const { game, clearance } = sight;
    if (clearance === "public") throw forbidden("Only its owner and staff can price a respec.");
    refuseErrors(shapeErrors({ kind: requireOpenKind(game, RESPEC, RESPEC), data }, "stored"));

    const plan = await planRespec(context, character, data as Partial<RespecData>);
    const { sheet, balances } = plan.after;
    const state = { sheet, balances, today: todayIn(game, context.now) };
    const offers = offersHidingSecrets(context.viewer, game, "purchases", state);
    return {
      ...statementOf(context, plan),
      refusal: plan.refusal?.message ?? null,
      returnable: plan.returnable.toReversed().map(({ id, summary, created_at, entries }) => {
        const refund = Object.fromEntries(entries.map((entry) => [entry.currency, -entry.amount]));
        return { id, summary, created_at, amounts: visibleAmounts(context, character, refund) };
      }),
      sheet: visibleSheet(plan.after, sight),
      offers: offers.filter((offer) => isNameable(game, character, offer)),
    };
  },
});
