import {
  asList,
  deriveFigures,
  listOffers,
  maySee,
  member,
  type Offer,
  type OperationKind,
  sheetFields,
  trackSizes,
} from "../../../engine/index.ts";
import { type Context, conflict, defineQuery, forbidden } from "../../../runtime/index.ts";
import type {
  CharacterOffers,
  MoveOffer,
  ReversalOutlook,
  ReversalStep,
  SheetFigures,
} from "../api.ts";
import type { StoredChange } from "../change/history.ts";
import { todayIn, whyInactive } from "../character.ts";
import { drawsDice, referees, whyEngaged } from "../move-rights.ts";
import { planReversal } from "../reversal/plan.ts";
import { whyIrreversible } from "../reversal/reverse.ts";
import { summaryFor } from "./cause.ts";
import { type CharacterRow, characterResource } from "./characters.ts";
import { changeResource } from "./timeline.ts";
import { seesDerived, sightOf, visibleSheet } from "./visible.ts";

const figures = defineQuery({
  path: "/characters/{id}/figures",
  summary: "A sheet's derived values with their terms, and the sizes of its tracks",
  permission: "signed_in",
  async run(context): Promise<SheetFigures> {
    const character = await characterResource.require(context, context.id);
    const sight = sightOf(character, context);
    const { game, clearance } = sight;
    const sizes = Object.entries(trackSizes(game, character)).filter(([id]) =>
      maySee(clearance, sheetFields(game)[id]?.visibility),
    );
    return {
      figures: deriveFigures(game, character).filter(({ id }) => seesDerived(sight, id)),
      track_sizes: Object.fromEntries(sizes),
    };
  },
});

function offersOf(context: Context, character: CharacterRow, kind: OperationKind): Offer[] {
  const sight = sightOf(character, context);
  const { game } = sight;
  const shown = visibleSheet(character, sight);
  const seesTarget = ({ id, target }: Offer): boolean => {
    const field = game[kind].find((operation) => operation.id === id)?.input?.target;
    if (field?.type !== "entry") return true;
    return asList(shown[field.list]).some((entry) => member(entry, "id") === target);
  };
  const { sheet, balances } = character;
  return listOffers(game, kind, { sheet, balances, today: todayIn(game, context.now) })
    .filter(seesTarget)
    .map((offer) => ({ ...offer, blocked: whyInactive(character) ?? offer.blocked }));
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
