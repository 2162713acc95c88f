import { buildsOn, indexOfEntry, readAt } from "../../../engine/edits.ts";
import {
  type Game,
  member,
  revertEdits,
  type Sheet,
  type SheetEdit,
} from "../../../engine/index.ts";
import { asList } from "../../../engine/values.ts";
import type { Context } from "../../../runtime/index.ts";
import { batches } from "../../../store/index.ts";
import { inTodaysIds } from "../../games/index.ts";
import { changesFromRows, type StoredChange } from "../change/history.ts";

export type EditedChange = Pick<
  StoredChange,
  "id" | "kind" | "source" | "edits" | "reverses_id" | "reversed_by_id"
>;

interface Reverted extends ReturnType<typeof revertEdits> {
  /** What the change gave, and another has taken away since. */
  gone: SheetEdit[];
}

/** What made a change. A payout, its amendments and their reversals have one maker. */
type Maker = string | number;

/** One of several equal entries of a list, such as one axe of three. */
interface Copy {
  givenBy: Maker;
  takenBy?: Maker | undefined;
}

function makerOf({ id, source, reverses_id }: EditedChange): Maker {
  return source?.id ?? reverses_id ?? id;
}

/** Names the list and the value that an edit adds or removes, unless the entry has an id. */
function copyKey(edit: SheetEdit): string | undefined {
  if (edit.op !== "append" && edit.op !== "remove") return undefined;
  return member(edit.value, "id") ? undefined : JSON.stringify([edit.path, edit.value]);
}

/** Every change that edited these characters' sheets, reversed or not, oldest first. */
export async function editedChanges(
  context: Context,
  game: Game,
  characterIds: string[],
): Promise<Map<string, EditedChange[]>> {
  const { db } = context;
  const changes = new Map(characterIds.map((id): [string, EditedChange[]] => [id, []]));
  for (const ids of batches(characterIds)) {
    const rows = await db
      .selectFrom("character_changes")
      .selectAll()
      .where("character_id", "in", ids)
      .where("edits", "!=", "[]")
      .orderBy("id")
      .execute();
    for (const change of await inTodaysIds(context, game, await changesFromRows(db, rows))) {
      changes.get(change.character_id)?.push(change);
    }
  }
  return changes;
}

/**
 * Takes edits back off one sheet, and leaves alone what other changes put there. A sheet cannot say
 * who gave which of two axes, so the history is replayed: a change removes its maker's own copy if
 * there is one, and otherwise the newest.
 */
export class Rewind {
  readonly #copies = new Map<string, Copy[]>();
  readonly #staying: EditedChange[];

  /** `stays` says which of the changes that still count are not being taken back. */
  constructor(past: EditedChange[], stays: (change: EditedChange) => boolean) {
    for (const change of past) {
      for (const edit of change.edits) this.#replay(edit, makerOf(change));
    }
    this.#staying = past.filter(
      (change) => change.reverses_id === null && change.reversed_by_id === null && stays(change),
    );
  }

  /** Takes back all of a change's edits, or some. What has left the sheet since stays gone. */
  takeBack(sheet: Sheet, change: EditedChange, edits = change.edits): Reverted {
    const result: Reverted = { sheet, edits: [], conflicts: [], gone: [] };
    if (edits.length === 0) return result;
    const maker = makerOf(change);
    const since = this.#staying
      .filter(({ id }) => id > change.id)
      .flatMap((later) => later.edits)
      .filter((edit) => copyKey(edit) === undefined);
    for (const edit of edits.toReversed()) {
      if (this.#hasLeft(edit, maker) || this.#isOwed(result.sheet, change, edit)) {
        result.gone.push(edit);
        continue;
      }
      const step = revertEdits(result.sheet, [edit], since);
      for (const inverse of step.edits) this.#replay(inverse, maker);
      result.sheet = step.sheet;
      result.edits.push(...step.edits);
      result.conflicts.push(...step.conflicts);
    }
    return result;
  }

  /** A record that is gone, as a healed injury is, stays gone, unless a trade brought or took it. */
  #isOwed(sheet: Sheet, change: EditedChange, edit: SheetEdit): boolean {
    if (edit.op !== "append" || indexOfEntry(asList(readAt(sheet, edit.path)), edit.value) >= 0)
      return false;
    const tookIt = ({ id, kind, edits }: EditedChange): boolean =>
      id > change.id && kind === "trade" && edits.some((later) => buildsOn(later, edit));
    return change.kind === "trade" || this.#staying.some(tookIt);
  }

  #hasLeft(edit: SheetEdit, maker: Maker): boolean {
    const key = copyKey(edit);
    if (key === undefined || edit.op !== "append") return false;
    const copies = this.#copies.get(key) ?? [];
    return !copies.some(({ givenBy, takenBy }) => givenBy === maker && takenBy === undefined);
  }

  #replay(edit: SheetEdit, maker: Maker): void {
    const key = copyKey(edit);
    if (key === undefined) return;
    const copies = this.#copies.get(key) ?? [];
    this.#copies.set(key, copies);
    if (edit.op === "append") {
      const returned = copies.findLast(({ takenBy }) => takenBy === maker);
      if (returned) returned.takenBy = undefined;
      else copies.push({ givenBy: maker });
      return;
    }
    const held = copies.filter(({ takenBy }) => takenBy === undefined);
    const taken = held.findLast(({ givenBy }) => givenBy === maker) ?? held.at(-1);
    if (taken) taken.takenBy = maker;
  }
}
