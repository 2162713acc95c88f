import {
  canTake,
  type Game,
  type Goods,
  gameIdOf,
  handover,
  hasTrades,
  isCarried,
  type Thing,
  thingsOf,
} from "../../engine/index.ts";
import type { Visibility } from "../../engine/rules/platform.ts";
import {
  actsFor,
  type Context,
  conflict,
  invalid,
  type WriteContext,
} from "../../runtime/index.ts";
import {
  type ChangeDraft,
  type Character,
  engagementsOf,
  isGroup,
  whyInactive,
} from "../characters/index.ts";
import { gameOf } from "../games/index.ts";
import type { SeenLot, Terms } from "./proposal.ts";

export interface Sides {
  from: Character;
  to: Character;
}

type Trade = Sides & { terms: Pick<Terms, "gives" | "gets"> };

/** Another active character of the same player that is or was in the group. */
async function otherCharacterIn(
  { db }: Context,
  group: Character,
  character: Character,
): Promise<string | undefined> {
  const other = await db
    .selectFrom("memberships")
    .innerJoin("characters", "characters.id", "memberships.character_id")
    .select("characters.name")
    .where((eb) => eb.and({ group_id: group.id, owner_id: character.owner_id, status: "active" }))
    .where("characters.id", "!=", character.id)
    .executeTakeFirst();
  return other?.name;
}

/** A group must not be a way round the rule either. */
async function whyOnePlayers(context: Context, { from, to }: Sides): Promise<string | null> {
  const rule = "Nothing passes between one player's own characters";
  if (from.owner_id === to.owner_id) return `${rule}.`;
  if (isGroup(from) === isGroup(to)) return null;
  const [group, character] = isGroup(from) ? [from, to] : [to, from];
  const other = await otherCharacterIn(context, group, character);
  return other
    ? `${rule}, and ${character.name}'s player has had ${other} in ${group.name}.`
    : null;
}

/** Why these two cannot trade at all, in words that anyone may read. */
export async function whyNoTrade(context: Context, sides: Sides): Promise<string | null> {
  const { from, to } = sides;
  if (from.id === to.id) return `${from.name} cannot trade with itself.`;
  if (gameIdOf(from.game) !== gameIdOf(to.game))
    return `${from.name} and ${to.name} are in different games.`;
  const barred = [from, to].find(({ game }) => !hasTrades(gameOf(context.rules, game)));
  if (barred) return `The rules give ${barred.name} nothing that can change hands.`;
  const inactive = whyInactive(from) ?? whyInactive(to);
  if (inactive || gameOf(context.rules, from.game).trades?.own_characters) return inactive;
  return whyOnePlayers(context, sides);
}

/** What is picked here is shown to the other side, so being staff gives no more sight. */
export function sightOf({ viewer }: Context, holder: Character): Visibility {
  return actsFor(viewer, holder.owner_id, "sees") ? "owner_and_staff" : "public";
}

/** What the viewer sees that one sheet could hand to the other. */
export function thingsFor(context: Context, holder: Character, taker: Character): Thing[] {
  const rulesOf = ({ game }: Character): Game => gameOf(context.rules, game);
  const things = thingsOf(rulesOf(holder), holder, sightOf(context, holder));
  return things.filter(({ id }) => canTake(rulesOf(taker), id));
}

/** The input `gives` or `gets`, with what each thing is. */
export function readLots(
  context: Context,
  name: "gives" | "gets",
  goods: Goods[],
  [holder, taker]: [Character, Character],
): SeenLot[] {
  const things = thingsOf(gameOf(context.rules, holder.game), holder, sightOf(context, holder));
  return goods.map(({ thing: id, amount }, place) => {
    const refuse = (message: string): never => {
      throw invalid({ [`${name}.${place}`]: message });
    };
    const thing =
      things.find((each) => each.id === id) ??
      refuse(`${holder.name} has no "${id}" that can change hands.`);
    const { label, details, held } = thing;
    if (!canTake(gameOf(context.rules, taker.game), id))
      refuse(`${taker.name} cannot hold ${label}.`);
    if (goods.findIndex((each) => each.thing === id) < place) refuse(`${label} is listed twice.`);
    if (held !== null && held < amount)
      refuse(`${label}: ${holder.name} has ${held}, not ${amount}.`);
    return {
      thing: id,
      amount,
      label,
      ...(details !== undefined && { details }),
      seen: sightOf(context, holder),
    };
  });
}

function whyNotAsShown(
  { rules }: Context,
  lot: SeenLot,
  [holder, taker]: [Character, Character],
): string | null {
  const game = gameOf(rules, holder.game);
  const [own, shown] = (["owner_and_staff", lot.seen] as const).map((clearance) =>
    thingsOf(game, holder, clearance).find(({ id }) => id === lot.thing),
  );
  if (![game, gameOf(rules, taker.game)].every((each) => canTake(each, lot.thing))) {
    return `The rules no longer let ${lot.label} change hands.`;
  }
  if ((own?.held ?? 0) < lot.amount)
    return `${holder.name} does not have ${lot.amount} × ${lot.label} to give.`;
  return shown?.details === lot.details
    ? null
    : `${lot.label} has changed since this was proposed.`;
}

export async function refuseInFight(context: Context, { from, to, terms }: Trade): Promise<void> {
  if (![...terms.gives, ...terms.gets].some(isCarried)) return;
  const [fight] = (await engagementsOf(context, [from.id, to.id], "fighting")).values();
  if (fight) throw conflict(`${fight} Until it does, only currencies can change hands.`);
}

/** Refuses a trade that is no longer allowed, or no longer what was shown. */
export async function refuseChanged(context: WriteContext, trade: Trade): Promise<void> {
  const { from, to, terms } = trade;
  const changed = [
    await whyNoTrade(context, trade),
    ...terms.gives.map((lot) => whyNotAsShown(context, lot, [from, to])),
    ...terms.gets.map((lot) => whyNotAsShown(context, lot, [to, from])),
  ].find((why) => why !== null);
  if (changed) throw conflict(changed);
  await refuseInFight(context, trade);
}

function draftSide(own: Character, gives: Goods[], other: Character, gets: Goods[]): ChangeDraft {
  const oneWay = gives.length === 0 ? "Gift received" : "Gift given";
  const summary = gives.length > 0 && gets.length > 0 ? "Trade" : oneWay;
  return {
    characterId: own.id,
    otherId: other.id,
    kind: "trade",
    summary,
    ...handover(own, gives, other, gets),
  };
}

/** The proposer's side first. Neither counts as anyone's own words, if it is a group's. */
export function draftTrade({
  from,
  to,
  terms: { gives, gets },
}: Trade): [ChangeDraft, ChangeDraft] {
  return [
    { ...draftSide(from, gives, to, gets), authorId: from.owner_id },
    { ...draftSide(to, gets, from, gives), authorId: to.owner_id },
  ];
}
