import { revertEdits } from "../../../engine/index.ts";
import { type Context, conflict, invalid, type WriteContext } from "../../../runtime/index.ts";
import {
  applyDraft,
  type ChangeDraft,
  type Character,
  isSecret,
  loadChanges,
  loadCharacter,
  planReversal,
  postChanges,
  type StoredChange,
  standingChanges,
} from "../../characters/index.ts";
import { gameOf, inTodaysIds } from "../../games/index.ts";

/** What a character bought and still has, oldest first. One that rests on a secret is left to staff. */
export async function returnablePurchases(
  { db }: Context,
  { id }: Character,
): Promise<StoredChange[]> {
  const reviewed = await db
    .selectFrom("applications")
    .select("id")
    .where((eb) => eb.and({ character_id: id, source: "purchases" }))
    .execute();
  const isPurchase = ({ kind, source }: StoredChange): boolean =>
    kind === "purchase" || (kind === "approval" && reviewed.some((one) => one.id === source?.id));
  const standing = await standingChanges(db, { characterId: id });
  return standing.filter((change) => isPurchase(change) && !change.lines.some(isSecret));
}

function named(changes: StoredChange[]): string {
  return changes.map(({ summary }) => `"${summary}"`).join(", ");
}

/** The reversals of these purchases, newest first, or a 422 that says what stands in the way. */
export async function draftGivingBack(
  context: Context,
  character: Character,
  returnable: StoredChange[],
  ids: number[],
): Promise<ChangeDraft[]> {
  if (ids.length === 0) return [];
  const refusal = (message: string): Error => invalid({ "data.give_back": message });
  const isReturnable = (id: number): boolean => returnable.some((change) => change.id === id);
  if (!ids.every(isReturnable)) {
    throw refusal(
      `Something to be given back is not a purchase that ${character.name} has. It may have been reversed or given back already.`,
    );
  }
  const { obstacles, chain, drafts } = await planReversal(context, character, ids);
  if (obstacles.length > 0) {
    const isRemedy = chain?.every(({ id }) => isReturnable(id));
    const advice = chain && isRemedy ? `Give back ${named(chain)} too.` : "Ask staff to help.";
    throw refusal(`${obstacles.join(" ")} ${advice}`);
  }
  return drafts.map((draft) => {
    const bought = draft.reverses as StoredChange;
    if (bought.edits.length > 0 && draft.edits?.length === 0) {
      throw refusal(`${named([bought])} is no longer on the sheet, so it cannot be given back.`);
    }
    return { ...draft, summary: `Given back: ${bought.summary}`, authorId: bought.owner_id };
  });
}

/** Buys what a respec gave back once more, as it was and at the price that was refunded. */
export async function restorePurchases(
  context: WriteContext,
  characterId: string,
  ids: number[],
  cause: Pick<ChangeDraft, "source" | "reason">,
): Promise<void> {
  let character = await loadCharacter(context, characterId);
  const game = gameOf(context.rules, character.game);
  async function load(changeIds: number[]): Promise<StoredChange[]> {
    const changes = await loadChanges(context.db, changeIds);
    return inTodaysIds(context, game, [...changes.values()]);
  }
  const purchases = await load(ids);
  const reversals = await load(purchases.flatMap(({ reversed_by_id }) => reversed_by_id ?? []));

  const drafts: ChangeDraft[] = [];
  for (const bought of purchases.toSorted((a, b) => a.id - b.id)) {
    const reversal = reversals.find(({ id }) => id === bought.reversed_by_id);
    // A track that shrank with the reversal has been played since, and stays as it is.
    const taken = (reversal?.edits ?? []).filter(({ path }) =>
      bought.edits.some((edit) => edit.path[0] === path[0]),
    );
    const { edits, conflicts } = revertEdits(character.sheet, taken);
    if (conflicts.length > 0) {
      throw conflict(
        `${named([bought])} cannot be put back, because a later change took its place. Reverse that first.`,
      );
    }
    const draft: ChangeDraft = {
      ...cause,
      characterId,
      kind: "purchase",
      summary: bought.summary,
      authorId: bought.owner_id,
      edits,
      amounts: Object.fromEntries(bought.entries.map(({ currency, amount }) => [currency, amount])),
    };
    drafts.push(draft);
    character = applyDraft(game, character, draft).after;
  }
  await postChanges(context, drafts);
}
