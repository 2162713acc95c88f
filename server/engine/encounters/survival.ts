import { applyEdit, indexOfEntry, readAt, type SheetEdit } from "../edits.ts";
import type { Game } from "../format/game.ts";
import { type CharacterState, findEnding, fitTracks } from "../sheet/standing.ts";
import { asList, type Sheet } from "../values.ts";

type IsFatal = (sheet: Sheet) => boolean;

/** The most of an amount that can be added, found by halving. */
function mostSurvived(sheet: Sheet, edit: SheetEdit & { op: "add" }, isFatal: IsFatal): number {
  let [safe, fatal] = [0, edit.amount];
  while (Math.abs(fatal - safe) > 1) {
    const amount = Math.trunc((safe + fatal) / 2);
    if (isFatal(applyEdit(sheet, { ...edit, amount }))) fatal = amount;
    else safe = amount;
  }
  return safe;
}

function partSurvived(sheet: Sheet, edit: SheetEdit, isFatal: IsFatal): SheetEdit | undefined {
  // An entry moves up only if those before it were really removed.
  const placed =
    edit.op === "remove"
      ? { ...edit, index: indexOfEntry(asList(readAt(sheet, edit.path)), edit.value) }
      : edit;
  if (!isFatal(applyEdit(sheet, placed))) return placed;
  if (placed.op !== "add") return undefined;
  const amount = mostSurvived(sheet, placed, isFatal);
  return amount === 0 ? undefined : { ...placed, amount };
}

/** As much of these edits as leaves a character short of each ending that would kill it. */
export function survivableEdits(
  game: Game,
  { sheet, balances }: CharacterState,
  edits: SheetEdit[],
): SheetEdit[] {
  const isFatal: IsFatal = (edited) => {
    const fitted = fitTracks(game, { sheet: edited, balances }, { sheet, balances }).sheet;
    return findEnding(game, { sheet: fitted, balances })?.status === "dead";
  };
  if (!isFatal(edits.reduce(applyEdit, sheet))) return edits;
  const kept: SheetEdit[] = [];
  let reached = sheet;
  for (const edit of edits) {
    const part = partSurvived(reached, edit, isFatal);
    if (!part) continue;
    kept.push(part);
    reached = applyEdit(reached, part);
  }
  return kept;
}
