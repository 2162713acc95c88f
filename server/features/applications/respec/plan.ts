import type { Balances, Game } from "../../../engine/index.ts";
import { type Context, invalid, Problem } from "../../../runtime/index.ts";
import {
  applyDraft,
  type ChangeDraft,
  type Character,
  draftOperation,
  isSecret,
  type StoredChange,
  sightOf,
  visibleBalances,
} from "../../characters/index.ts";
import { gameOf, underRules } from "../../games/index.ts";
import type { RespecData, RespecLine, RespecStatement } from "../api.ts";
import { draftGivingBack, returnablePurchases } from "./give-back.ts";

/** A respec worked out on the sheet of this moment, up to the first thing that is refused. */
export interface RespecPlan {
  before: Character;
  after: Character;
  returnable: StoredChange[];
  /** The reversals, and then the purchases. */
  drafts: ChangeDraft[];
  refusal: Problem | undefined;
}

function draftPurchase(
  context: Context,
  game: Game,
  character: Character,
  wanted: NonNullable<RespecData["buy"]>[number],
  place: string,
): ChangeDraft {
  const [first, ...others] = Object.entries(wanted);
  if (!first || others.length > 0) throw invalid({ [place]: "Name one purchase in each entry." });
  const [id, input] = first;
  try {
    return draftOperation(context, character, { kind: "purchases", id, input });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const label = game.purchases.find((purchase) => purchase.id === id)?.label;
    throw invalid({ [place]: `${label}: ${error.message}` });
  }
}

/** It changes nothing. `data` has been checked against the form. */
export async function planRespec(
  context: Context,
  character: Character,
  { give_back = [], buy = [] }: Partial<RespecData>,
): Promise<RespecPlan> {
  const game = gameOf(context.rules, character.game);
  const returnable = await returnablePurchases(context, character);
  const drafts: ChangeDraft[] = [];
  let after = character;
  function take(draft: ChangeDraft): void {
    after = underRules(() => applyDraft(game, after, draft)).after;
    drafts.push(draft);
  }
  let refusal: Problem | undefined;
  try {
    for (const draft of await draftGivingBack(context, character, returnable, give_back))
      take(draft);
    for (const [index, wanted] of buy.entries()) {
      take(draftPurchase(context, game, after, wanted, `data.buy.${index}`));
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    refusal = error;
  }
  return { before: character, after, returnable, drafts, refusal };
}

/** Refuses a respec that cannot be carried out now, and otherwise gives its title. */
export function judgeRespec({ drafts, refusal }: RespecPlan): string {
  if (refusal) throw refusal;
  const returned = drafts.filter(({ reverses }) => reverses).length;
  if (returned === 0) throw invalid({ "data.give_back": "Pick a purchase to give back." });
  return `Respec (${returned} given back, ${drafts.length - returned} bought)`;
}

/** Those of these amounts that the viewer may see. */
export function visibleAmounts(
  context: Context,
  character: Character,
  amounts: Balances,
): Balances {
  const shown = visibleBalances(character, sightOf(character, context));
  return Object.fromEntries(Object.entries(amounts).filter(([id]) => Object.hasOwn(shown, id)));
}

/** For the character's owner and staff. */
export function statementOf(context: Context, plan: RespecPlan): RespecStatement {
  const { before, after, drafts } = plan;
  function lineOf({ summary, reverses, amounts = {}, lines = [] }: ChangeDraft): RespecLine {
    const isWithheld = !context.viewer.staffView && lines.some(isSecret);
    return {
      summary: isWithheld ? "A purchase" : (reverses?.summary ?? summary),
      amounts: visibleAmounts(context, before, amounts),
    };
  }
  return {
    given_back: drafts.filter(({ reverses }) => reverses).map(lineOf),
    bought: drafts.filter(({ reverses }) => !reverses).map(lineOf),
    before: visibleAmounts(context, before, before.balances),
    after: visibleAmounts(context, before, after.balances),
  };
}
