import Type from "typebox";
import { groupsOf } from "../../engine/index.ts";
import { actsFor, type Context, defineQuery, notFound } from "../../runtime/index.ts";
import {
  type Character,
  loadCharacter,
  refuseOverLimit,
  whyInactive,
} from "../characters/index.ts";
import { gameOf, offersHidingSecrets, todayIn } from "../games/index.ts";
import { refuseUnfit } from "../groups/index.ts";
import type { KindOffer } from "./api.ts";
import { refusalOf } from "./judge.ts";
import { type ApplicationKind, fileOf, makesCharacter, openKinds } from "./kinds.ts";

/** Only what is certain before the form is filled in. */
async function whyLocked(
  context: Context,
  kind: ApplicationKind,
  character: Character | undefined,
): Promise<string | null> {
  const { game, id } = kind;
  if (makesCharacter(kind) && !game.group) {
    const player = { game: game.id, owner_id: context.viewer.id };
    return refusalOf(() => refuseOverLimit(context, player, 1));
  }
  if (!character) return "This needs an approved character.";
  if (makesCharacter(kind)) return refusalOf(() => refuseUnfit(context, game, character));
  const inactive = whyInactive(character);
  if (inactive) return inactive;

  const { sheet, balances } = character;
  const state = { sheet, balances, today: todayIn(game, context.now) };
  const targets = offersHidingSecrets(context.viewer, game, fileOf(kind), state).filter(
    (offer) => offer.id === id,
  );
  if (targets.some(({ blocked }) => blocked === null)) return null;
  const cheapest = targets.toSorted((a, b) => total(a.cost) - total(b.cost))[0];
  return cheapest?.blocked ?? "There is nothing to choose.";
}

function total(cost: Record<string, number> | null): number {
  return cost ? Object.values(cost).reduce((sum, amount) => sum + amount, 0) : Number.MAX_VALUE;
}

export const kindOffers = defineQuery({
  path: "/application_kinds",
  summary: "What you can apply for in a game, and why a kind is locked",
  permission: "applications.submit",
  input: Type.Object({
    game: Type.String({ title: "Game", maxLength: 100 }),
    character_id: Type.Optional(Type.String({ title: "Character", maxLength: 100 })),
    with_groups: Type.Optional(Type.Boolean({ title: "Also the groups that could be founded" })),
  }),
  async run(context): Promise<KindOffer[]> {
    const { input, viewer, rules } = context;
    const game = gameOf(rules, input.game);
    const character = input.character_id
      ? await loadCharacter(context, input.character_id)
      : undefined;
    if (
      character &&
      (!actsFor(viewer, character.owner_id, "spends") || character.game !== game.id)
    ) {
      throw notFound("character of yours in this game");
    }
    const offers: KindOffer[] = [];
    const own = openKinds(game).filter((kind) => !game.group || !makesCharacter(kind));
    const groups = input.with_groups
      ? groupsOf(game).flatMap(openKinds).filter(makesCharacter)
      : [];
    for (const kind of [...own, ...groups]) {
      const { id, source, label, description = null } = kind;
      const blocked = await whyLocked(context, kind, character);
      offers.push({ game: kind.game.id, kind: id, source, label, description, blocked });
    }
    return offers;
  },
});
