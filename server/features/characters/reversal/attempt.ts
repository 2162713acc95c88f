import { type Game, labelOf, type SheetEdit, sheetFields } from "../../../engine/index.ts";
import type { Viewer } from "../../../runtime/index.ts";
import type { CharacterStatus } from "../api.ts";
import { applyDraft, type ChangeDraft } from "../change/draft.ts";
import type { StoredChange } from "../change/history.ts";
import { findObstacles, type Obstacle } from "../change/judge.ts";
import type { Character } from "../character.ts";
import { type EditedChange, Rewind } from "./rewind.ts";

export interface Conflict extends Obstacle {
  /** The edit that a later change built on, and the change that made it. */
  edit: SheetEdit;
  changeId: number;
}

export interface ReversalAttempt {
  /** One for each change, newest first. */
  drafts: ChangeDraft[];
  obstacles: (Obstacle | Conflict)[];
}

/** A character as it stands, with every change that edited its sheet. */
export interface EditHistory {
  game: Game;
  character: Character;
  past: EditedChange[];
}

function statusWithout(change: StoredChange, { status }: Character): CharacterStatus | undefined {
  // History is never deleted, so a character whose creation is undone is retired.
  if (change.kind === "creation") return status === "active" ? "retired" : undefined;
  return status === change.status_after ? (change.status_before ?? undefined) : undefined;
}

function conflictOf(game: Game, edit: SheetEdit, changeId: number): Conflict {
  const field = String(edit.path[0]);
  const label = labelOf(sheetFields(game)[field] ?? {}, field);
  return { message: `A later change to ${label} builds on it.`, edit, changeId };
}

/** Takes changes back in memory, newest first, and says what would stand in the way. */
export function attemptReversal(
  viewer: Viewer,
  history: EditHistory,
  changes: StoredChange[],
): ReversalAttempt {
  const { game, character: start, past } = history;
  const going = new Set(changes.map(({ id }) => id));
  const rewind = new Rewind(past, ({ id }) => !going.has(id));
  let character = start;
  const drafts: ChangeDraft[] = [];
  const conflicts: Conflict[] = [];
  for (const change of changes.toSorted((a, b) => b.id - a.id)) {
    const reverted = rewind.takeBack(character.sheet, change);
    const draft: ChangeDraft = {
      characterId: start.id,
      kind: "reversal",
      summary: `Reversed: ${change.summary}`,
      source: change.source ?? undefined,
      edits: reverted.edits,
      amounts: Object.fromEntries(
        change.entries.map(({ currency, amount }) => [currency, -amount]),
      ),
      status: statusWithout(change, character),
      reverses: change,
    };
    // Reversing what took it away would otherwise bring back something that was never given.
    const builtOn = [...reverted.conflicts, ...reverted.gone];
    conflicts.push(...builtOn.map((edit) => conflictOf(game, edit, change.id)));
    drafts.push(draft);
    character = applyDraft(game, character, draft).after;
  }
  // The gates do not hold back a character whose creation is taken back. A balance still does.
  const isUnmade = changes.some(({ kind }) => kind === "creation");
  const obstacles = findObstacles(viewer, game, start, character).filter(
    ({ currency }) => currency || !isUnmade,
  );
  return { drafts, obstacles: [...conflicts, ...obstacles] };
}
