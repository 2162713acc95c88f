import type { Offer, OperationKind } from "../../../engine/index.ts";
import { type Context, conflict, defineQuery, forbidden } from "../../../runtime/index.ts";
import { offersHidingSecrets, todayIn } from "../../games/index.ts";
import type {
  CharacterOffers,
  MoveOffer,
  ReversalOutlook,
  ReversalStep,
  SheetFigures,
} from "../api.ts";
import type { StoredChange } from "../change/history.ts";
import { whyInactive } from "../character.ts";
import { drawsDice, referees, whyEngaged } from "../move-rights.ts";
import { planReversal } from "../reversal/plan.ts";
import { whyIrreversible } from "../reversal/reverse.ts";
import { summaryFor } from "./cause.ts";
import { type CharacterRow, characterResource } from "./characters.ts";
import { changeResource } from "./timeline.ts";
import { sightOf, visibleFigures, visibleTrackSizes } from "./visible.ts";

const figures = defineQuery({
  path: "/characters/{id}/figures",
  summary: "A sheet's derived values with their terms, and the sizes of its tracks",
  permission: "signed_in",
  async run(context): Promise<SheetFigures> {
    const character = await characterResource.require(context, context.id);
    const sight = sightOf(character, context);
    return {
      figures: visibleFigures(character, sight),
      track_sizes: visibleTrackSizes(character, sight),
    };
  },
});

function offersOf(context: Context, character: CharacterRow, kind: OperationKind): Offer[] {
  const { game } = sightOf(character, context);
  const { sheet, balances } = character;
  const state = { sheet, balances, today: todayIn(game, context.now) };
  return offersHidingSecrets(context.viewer, game, kind, state).map((offer) => ({
    ...offer,
    blocked: whyInactive(character) ?? offer.blocked,
  }));
}

const offers = defineQuery({
  path: "/characters/{id}/offers",
  summary: "What a character could buy, apply for and do, with each price and why it is locked",
  permission: "signed_in",
  async run(context): Promise<CharacterOffers> {
    const character = await characterResource.require(context, context.id);
    const { game, clearance } = sightOf(character, context);
    if (clearance === "public")
      throw forbidden("Only its owner and staff see what is open to a character.");
    const asStaff = referees(context.viewer, character);
    const moves = offersOf(context, character, "moves").flatMap((offer): MoveOffer[] => {
      const move = game.moves.find(({ id }) => id === offer.id);
      if (!move || (move.by === "staff" && !asStaff)) return [];
      const blocked = whyEngaged(move, character) ?? offer.blocked;
      return [{ ...offer, blocked, rolls: drawsDice(game, move) }];
    });
    return {
      as_staff: asStaff,
      purchases: offersOf(context, character, "purchases"),
      applications: offersOf(context, character, "applications"),
      moves,
    };
  },
});

const reversal = defineQuery({
  path: "/character_changes/{id}/reversal",
  summary: "What reversing a change would take with it, and what must be reversed first",
  permission: "characters.correct",
  async run(context): Promise<ReversalOutlook> {
    const { change, character } = await changeResource.require(context, context.id);
    const refusal = whyIrreversible(change);
    if (refusal) throw conflict(refusal);
    const { together, obstacles, chain } = await planReversal(context, character, [change.id]);
    const step = (one: StoredChange): ReversalStep => ({
      id: one.id,
      summary: summaryFor(one, context.viewer),
      created_at: one.created_at,
    });
    return { together: together.map(step), obstacles, chain: chain?.map(step) ?? null };
  },
});

export const queries = [figures, offers, reversal];
