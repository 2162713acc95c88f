import { findSheetViolations } from "../../../engine/index.ts";
import { invalid, type Line, type WriteContext } from "../../../runtime/index.ts";
import { newId } from "../../../store/index.ts";
import type { ChangeReceipt } from "../api.ts";
import {
  type Character,
  characterTarget,
  gameOf,
  loadCharacters,
  pickCharacter,
} from "../character.ts";
import { hooksOf } from "../hooks.ts";
import { underRules } from "../under-rules.ts";
import { type AppliedChange, applyDraft, type ChangeDraft } from "./draft.ts";
import { findObstacles, refuseBadAmounts, refuseOverLimit } from "./judge.ts";
import { KIND_LABELS } from "./kinds.ts";
import { isSecret, linesOf } from "./lines.ts";
import { lastChangeId, saveChanges, saveCharacters } from "./save.ts";

export interface PostedChange extends AppliedChange {
  id: number;
  rollId: string | null;
  lines: Line[];
}

/**
 * The one way in which a character changes. Drafts apply in order, each on the character as it
 * then stands, and each character is judged once, after its last. The number of statements does
 * not grow with the batch. Whether the actor may do this is the caller's business.
 */
export async function postChanges(
  context: WriteContext,
  drafts: ChangeDraft[],
): Promise<PostedChange[]> {
  if (drafts.length === 0) return [];
  const originals = await loadCharacters(
    context,
    drafts.map((draft) => draft.characterId),
  );
  const current = new Map(originals);
  const firstId = (await lastChangeId(context.tx)) + 1;

  const posted = drafts.map((draft, index): PostedChange => {
    const before = pickCharacter(current, draft.characterId);
    const game = gameOf(context.rules, before.game);
    refuseBadAmounts(game, draft);
    const applied = underRules(() => applyDraft(game, before, draft), { about: before.name });
    applied.after.version = pickCharacter(originals, before.id).version + 1;
    current.set(before.id, applied.after);
    const rollId = draft.roll ? newId() : null;
    return { ...applied, id: firstId + index, rollId, lines: linesOf(game, applied) };
  });
  // What happened in a fight has happened, and the fight must be able to end.
  const isFact = drafts.every(({ kind }) => kind === "fight");
  const judged = [...current.values()].map((after) =>
    isFact
      ? flagIfBroken(context, after)
      : judge(context, pickCharacter(originals, after.id), after),
  );

  await saveCharacters(context.tx, judged, originals);
  await saveChanges(context, posted);
  for (const { before, after } of posted) {
    const takesPlace = before.status !== "active" || before.owner_id !== after.owner_id;
    if (after.status === "active" && takesPlace) await refuseOverLimit(context, after);
  }
  for (const change of posted) record(context, change);
  for (const hooks of hooksOf(context)) await hooks.changed?.(context, posted);
  return posted;
}

export async function postChange(context: WriteContext, draft: ChangeDraft): Promise<PostedChange> {
  const [posted] = await postChanges(context, [draft]);
  return posted as PostedChange;
}

/** What an action answers beside the character that it changed. */
export function receiptOf({ id, rollId }: PostedChange): { extra: ChangeReceipt } {
  return { extra: { change_id: id, roll_id: rollId } };
}

function flagIfBroken({ rules }: WriteContext, after: Character): Character {
  return { ...after, flagged: findSheetViolations(gameOf(rules, after.game), after).length > 0 };
}

function judge({ rules, viewer }: WriteContext, before: Character, after: Character): Character {
  const game = gameOf(rules, before.game);
  const obstacles = findObstacles(viewer, game, before, after);
  if (obstacles.length > 0) {
    const messages = new Set(obstacles.map(({ message }) => message));
    throw invalid(`${before.name}: ${[...messages].join(" ")}`);
  }
  return { ...after, flagged: before.flagged && findSheetViolations(game, after).length > 0 };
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
