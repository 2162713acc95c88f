// A stored sheet may hold values that its field's type, as it now is, cannot read. Reading sets them
// aside, so that no formula, effect or viewer meets them, and storing keeps them.

import { applyEdit, type PathStep, readAt } from "../edits.ts";
import type { Violation } from "../errors.ts";
import { labelOf } from "../fields/limits.ts";
import { isBlank, unreadablePaths } from "../fields/readable.ts";
import type { Game } from "../format/game.ts";
import { GROUPS } from "../program/group-facts.ts";
import { asList, isValues, type Sheet, sameValue, type Value } from "../values.ts";
import { completeSheet, sheetFields } from "./create.ts";
import type { CharacterState } from "./standing.ts";

/** No field can have this id. It lists the unread values whose own place has been filled since. */
const DISPLACED = "(unread)";

export type UnreadValue = { path: PathStep[]; value: Value };

export interface ReadSheet {
  sheet: Sheet;
  unread: UnreadValue[];
}

function withValue(sheet: Sheet, path: PathStep[], after: Value): Sheet {
  return applyEdit(sheet, { op: "set", path, after });
}

/** What these rules can read of a stored sheet, and what they cannot. */
export function splitStored(game: Game, stored: Sheet): ReadSheet {
  const paths = game.sheet.flatMap((field) => unreadablePaths(field, stored[field.id], [field.id]));
  if (paths.length === 0 && !stored[DISPLACED]) return { sheet: stored, unread: [] };
  const inPlace = paths.map((path) => ({ path, value: readAt(stored, path) }));
  return {
    sheet: [...paths, [DISPLACED]].reduce((rest, path) => withValue(rest, path, undefined), stored),
    unread: [...inPlace, ...(asList(stored[DISPLACED]) as UnreadValue[])],
  };
}

/** As `splitStored`, with a start or default for each field that is then without a value. */
export function readStored(game: Game, { sheet: stored, balances }: CharacterState): ReadSheet {
  const { sheet, unread } = splitStored(game, stored);
  return { sheet: completeSheet(game, sheet, balances), unread };
}

/** The sheet to store. An unread value keeps its own place for as long as nothing else needs it. */
export function toStored(
  game: Game,
  { sheet, unread, balances }: ReadSheet & CharacterState,
): Sheet {
  let stored = sheet[GROUPS] ? withValue(sheet, [GROUPS], undefined) : sheet;
  const displaced: UnreadValue[] = [];
  for (const { path, value } of unread) {
    const current = readAt(sheet, path);
    const isFree = isValues(readAt(sheet, path.slice(0, -1))) && readAt(stored, path) === current;
    const restored = isFree ? withValue(stored, path, value) : undefined;
    const reread = restored && readStored(game, { sheet: restored, balances }).sheet;
    const readsAlike = current === undefined || sameValue(reread && readAt(reread, path), current);
    if (restored && readsAlike) stored = restored;
    else if (!isBlank(value)) displaced.push({ path, value });
  }
  return displaced.length > 0 ? { ...stored, [DISPLACED]: displaced } : stored;
}

/** The label of the sheet's field in which this place lies. */
export function labelAt(game: Game, [id]: PathStep[]): string {
  return labelOf(sheetFields(game)[String(id)] ?? {}, String(id));
}

/** A sheet is flagged for these, once for each field. */
export function findUnread(game: Game, unread: UnreadValue[]): Violation[] {
  const ids = unread.filter(({ value }) => !isBlank(value)).map(({ path }) => String(path[0]));
  return [...new Set(ids)].map((field) => ({
    rule: "unread",
    field,
    message: `${labelAt(game, [field])} holds a value of another type, from earlier rules. It is kept, but these rules cannot show it.`,
  }));
}
