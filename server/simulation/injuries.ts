import type { Entrant, Procedure, Setting } from "../engine/encounters/index.ts";
import {
  describeValue,
  type Game,
  labelOf,
  member,
  recordOfList,
  rowsOf,
  type Sheet,
} from "../engine/index.ts";
import type { Injury } from "./arena.ts";

/** The records that the fight would add to the sheet, by their titles. */
export function recordsGained<State>(
  procedure: Procedure<State>,
  state: State,
  character: Entrant,
  setting: Setting,
): Injury[] {
  const { game } = setting;
  const departure = { character, today: 0, newId: (): string => "" };
  const { edits } = procedure.writeBack(state, character.id, departure, setting);
  return edits.flatMap((edit) => {
    const record = recordOfList(game, String(edit.path[0]));
    if (edit.op !== "append" || !record) return [];
    return { label: describeValue(game, record, edit.value), amount: 1 };
  });
}

/** How much worse each of an encounter's bars stands: more marks, more harm or less of a resource. */
export function harmToTracks(game: Game, was: Sheet, is: Sheet): Injury[] {
  const bars = game.encounters?.bars;
  const changes = game.sheet.flatMap((field): Injury[] => {
    const { id } = field;
    if (field.type !== "track" || (bars && !bars[id])) return [];
    const label = labelOf(field, id);
    if (field.marks) {
      return rowsOf(game, field.marks).map((mark) => ({
        label: `${label}: ${mark.label}`,
        amount: Number(member(is[id], mark.id) ?? 0) - Number(member(was[id], mark.id) ?? 0),
      }));
    }
    const rise = Number(is[id] ?? 0) - Number(was[id] ?? 0);
    return [
      bars?.[id] === "harm" ? { label, amount: rise } : { label: `${label} lost`, amount: -rise },
    ];
  });
  return changes.filter(({ amount }) => amount > 0);
}
