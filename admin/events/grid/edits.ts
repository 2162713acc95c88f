import { type Dispatch, useCallback, useEffect, useReducer } from "react";
import type {
  GridColumn,
  OutcomeRecord,
  Participant,
} from "../../../server/features/events/api.ts";
import { readDraft, writeDraft } from "../../schema-form/drafts.ts";

export type Cells = Record<string, string>;

/** A row of the grid: one that the server has, or a participant who is not saved yet. */
export type Line = Participant & Partial<OutcomeRecord>;

type RowState = "unpaid" | "paid" | "reversed";

/**
 * What is typed and not yet saved. It lies over the server's rows, so that another admin's changes
 * to other cells show through, and are kept.
 */
export type Edits = {
  /** By character, then by column. */
  typed: Record<string, Cells>;
  /** By character: whether the row was unpaid, paid or reversed when it was first typed in. */
  states: Record<string, RowState>;
  added: Line[];
  removed: string[];
};

export type Edit =
  | { type: "type"; typed: Edits["typed"] }
  | { type: "add"; participants: Participant[]; columns: GridColumn[] }
  | { type: "remove" | "restore"; id: string }
  /** With `saved`, only if nothing has been typed since. */
  | { type: "clear"; saved?: Edits };

const NO_EDITS: Edits = { typed: {}, states: {}, added: [], removed: [] };

function reduce(edits: Edits, edit: Edit): Edits {
  switch (edit.type) {
    case "type": {
      const typed = { ...edits.typed };
      for (const [id, cells] of Object.entries(edit.typed)) typed[id] = { ...typed[id], ...cells };
      return { ...edits, typed };
    }
    case "add": {
      const cells = Object.fromEntries(edit.columns.map(({ id, initial }) => [id, initial]));
      const ids = new Set(edit.participants.map((it) => it.character_id));
      const others = edits.added.filter((it) => !ids.has(it.character_id));
      const added = [...others, ...edit.participants.map((it) => ({ ...it, cells }))];
      return { ...edits, added, removed: edits.removed.filter((id) => !ids.has(id)) };
    }
    case "remove":
    case "restore": {
      const { [edit.id]: _dropped, ...typed } = edits.typed;
      const added = edits.added.filter((it) => it.character_id !== edit.id);
      const removed = edit.type === "remove" ? [...edits.removed, edit.id] : edits.removed;
      return { ...edits, typed, added, removed };
    }
    case "clear":
      return edit.saved && edit.saved !== edits ? edits : NO_EDITS;
  }
}

export function isDirty({ typed, added, removed }: Edits): boolean {
  return Object.keys(typed).length + added.length + removed.length > 0;
}

function stateOf(line: Line | undefined): RowState {
  return line?.status === "paid" || line?.status === "reversed" ? line.status : "unpaid";
}

/** Notes the state of each row that has just been typed in. */
function withStates(edits: Edits, before: Edits, outcomes: OutcomeRecord[]): Edits {
  const fresh = Object.keys(edits.typed).filter((id) => !(id in before.typed));
  if (fresh.length === 0) return edits;
  const lines = new Map(outcomes.map((line) => [line.character_id, line]));
  const states = Object.fromEntries(fresh.map((id) => [id, stateOf(lines.get(id))]));
  return { ...edits, states: { ...edits.states, ...states } };
}

/** The rows that were paid, reversed or paid again since they were typed in. */
export function overtaken({ typed, states }: Edits, outcomes: OutcomeRecord[]): OutcomeRecord[] {
  return outcomes.filter(
    (line) => line.character_id in typed && states[line.character_id] !== stateOf(line),
  );
}

/** Kept in the browser under this key until they are saved or discarded. */
export function useEdits(key: string, outcomes: OutcomeRecord[]): [Edits, Dispatch<Edit>] {
  const [edits, dispatch] = useReducer(
    (before: Edits, edit: Edit) => withStates(reduce(before, edit), before, outcomes),
    key,
    (it) => ({ ...NO_EDITS, ...readDraft<Edits>(it) }),
  );
  useEffect(() => writeDraft(key, isDirty(edits) ? edits : null), [key, edits]);
  const edit = useCallback(
    (next: Edit): void => {
      // At once, since the grid may close before it is drawn again.
      if (next.type === "clear" && !next.saved) writeDraft(key, null);
      dispatch(next);
    },
    [key],
  );
  return [edits, edit];
}

export function isSettled({ status }: Line): boolean {
  return status === "paid" || status === "reversed";
}

export function linesOf(outcomes: OutcomeRecord[], { added, removed }: Edits): Line[] {
  const saved = new Set(outcomes.map((outcome) => outcome.character_id));
  return [
    ...outcomes.filter((line) => isSettled(line) || !removed.includes(line.character_id)),
    ...added.filter((line) => !saved.has(line.character_id)),
  ];
}

/** These lines as `set_outcomes` and `amend` take them. */
export function rowsOf(
  lines: Line[],
  { typed }: Edits,
  columns: GridColumn[],
): { character_id: string; cells: Cells }[] {
  return lines.map(({ character_id, cells }) => {
    const texts = columns.map(({ id }) => [id, typed[character_id]?.[id] ?? cells?.[id] ?? ""]);
    return { character_id, cells: Object.fromEntries(texts) };
  });
}
