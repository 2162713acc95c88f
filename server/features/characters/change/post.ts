import { type Game, maySee } from "../../../engine/index.ts";
import type { Visibility } from "../../../engine/rules/platform.ts";
import type { Line, WriteContext } from "../../../runtime/index.ts";
import { newId } from "../../../store/index.ts";
import { currenciesEver, gameOf, hasCurrency, pastRules, underRules } from "../../games/index.ts";
import type { ChangeReceipt } from "../api.ts";
import {
  type Character,
  characterTarget,
  loadCharacters,
  pickCharacter,
  problemsOf,
} from "../character.ts";
import { hooksOf } from "../hooks.ts";
import { countChange } from "../versions.ts";
import { type AppliedChange, applyDraft, type ChangeDraft } from "./draft.ts";
import {
  refuseBadAmounts,
  refuseObstacles,
  refuseOverLimit,
  refuseUnreadReversal,
} from "./judge.ts";
import { KIND_LABELS } from "./kinds.ts";
import { entryVisibility, isSecret, linesOf } from "./lines.ts";
import { lastChangeId, saveChanges, saveCharacters } from "./save.ts";
import { linkingSpending } from "./spending.ts";

export interface PostedChange extends AppliedChange {
  id: number;
  rollId: string | null;
  lines: Line[];
}

/**
 * The one way in which a character changes. Drafts apply in order, each on the character as it
 * then stands, and each character is judged once, after its last. The number of statements does
 * not grow with the batch. Whether the viewer may do this is the caller's business.
 * A caller that has just read the characters, and changed nothing since, may pass them as `loaded`.
 */
export async function postChanges(
  context: WriteContext,
  drafts: ChangeDraft[],
  loaded?: Character[],
): Promise<PostedChange[]> {
  if (drafts.length === 0) return [];
  const ids = drafts.map((draft) => draft.characterId);
  const originals = loaded
    ? new Map(loaded.map((character) => [character.id, character]))
    : await loadCharacters(context, ids);
  const current = new Map(ids.map((id) => [id, pickCharacter(originals, id)]));
  const firstId = (await lastChangeId(context.tx)) + 1;
  const movesDropped = ({ characterId, amounts = {} }: ChangeDraft): boolean => {
    const game = gameOf(context.rules, pickCharacter(originals, characterId).game);
    return Object.keys(amounts).some((id) => !hasCurrency(game, id));
  };
  const past = drafts.some(movesDropped) ? await pastRules(context) : [];

  const posted = drafts.map((draft, index): PostedChange => {
    const before = pickCharacter(current, draft.characterId);
    const game = gameOf(context.rules, before.game);
    refuseBadAmounts(game, draft);
    refuseUnreadReversal(before, draft);
    const applied = underRules(() => applyDraft(game, before, draft), { about: before.name });
    current.set(before.id, applied.after);
    const rollId = draft.roll ? newId() : null;
    const lines = linesOf(game, applied, currenciesEver(game, past));
    return { ...applied, id: firstId + index, rollId, lines };
  });
  // A fight or a roll has happened: the fight must be able to end, and the dice must stand.
  const isFact = drafts.every(({ kind, roll }) => kind === "fight" || roll);
  // One whose creation is taken back leaves play, and gives up what the gates ask of it.
  const unmade = new Set(
    drafts.filter(({ reverses }) => reverses?.kind === "creation").map((it) => it.characterId),
  );
  const isExempt = ({ id }: Character): boolean => isFact || unmade.has(id);
  for (const after of current.values()) {
    if (isExempt(after)) continue;
    const before = pickCharacter(originals, after.id);
    await linkingSpending(context, [{ character: before, balances: after.balances }], () =>
      refuseObstacles(context, gameOf(context.rules, before.game), before, after),
    );
  }
  const audiences = audiencesOf(context, posted);
  const judged = [...current.values()].map((after): Character => {
    const before = pickCharacter(originals, after.id);
    const game = gameOf(context.rules, before.game);
    const flagged = (isExempt(after) || before.flagged) && problemsOf(game, after).length > 0;
    const told = audiences.get(after.id) ?? "public";
    return { ...after, flagged, ...countChange(game, before, after, told) };
  });

  await saveCharacters(context, judged, originals);
  await saveChanges(context, posted);
  for (const { before, after } of posted) {
    const takesPlace = before.status !== "active" || before.owner_id !== after.owner_id;
    if (after.status === "active" && takesPlace) await refuseOverLimit(context, after);
  }
  for (const change of posted) record(context, change);
  for (const hooks of hooksOf(context)) await hooks.changed?.(context, posted);
  return posted;
}

/** Changes that take sheets from one version of the rules to the next, which alone can read the result. */
export async function postCarried(
  context: WriteContext,
  changes: Omit<PostedChange, "id" | "rollId">[],
): Promise<void> {
  const firstId = (await lastChangeId(context.tx)) + 1;
  const posted = changes.map((change, index) => ({ ...change, id: firstId + index, rollId: null }));
  const counted = posted.map(({ before, after, lines }) => ({
    ...after,
    ...countChange(gameOf(context.rules, after.game), before, after, entryVisibility(lines)),
  }));
  await saveCharacters(context, counted);
  await saveChanges(context, posted);
  for (const change of posted) record(context, change);
}

export async function postChange(
  context: WriteContext,
  draft: ChangeDraft,
  loaded?: Character,
): Promise<PostedChange> {
  const [posted] = await postChanges(context, [draft], loaded && [loaded]);
  return posted as PostedChange;
}

/** What an action answers beside the character that it changed. */
export function receiptOf({ id, rollId }: PostedChange): { extra: ChangeReceipt } {
  return { extra: { change_id: id, roll_id: rollId } };
}

/** Who learns that a change was made, whatever it did to the sheet. */
function audienceOf(game: Game, { draft, lines }: PostedChange): Visibility {
  const isOpenRoll = game.moves.some(({ id, open }) => open && id === draft.roll?.move);
  const isPublic = draft.kind === "creation" || draft.inTheOpen || isOpenRoll;
  return isPublic ? "public" : entryVisibility(lines);
}

/** By character, the widest audience of its changes. */
function audiencesOf({ rules }: WriteContext, changes: PostedChange[]): Map<string, Visibility> {
  const audiences = new Map<string, Visibility>();
  for (const change of changes) {
    const { id, game } = change.after;
    const audience = audienceOf(gameOf(rules, game), change);
    if (maySee(audiences.get(id) ?? "staff_only", audience)) audiences.set(id, audience);
  }
  return audiences;
}

function record(context: WriteContext, { draft, after, lines }: PostedChange): void {
  const heading: Line = {
    label: KIND_LABELS[draft.kind],
    after: draft.summary,
    personal: true,
    // A summary may name anything that the change touched.
    visibility: lines.some(isSecret) ? "staff_only" : "owner_and_staff",
  };
  context.record(characterTarget(after), heading, ...lines);
}
