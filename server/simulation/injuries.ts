import {
  asList,
  describeValue,
  type Game,
  labelOf,
  member,
  recordOfList,
  rowsOf,
  type Sheet,
} from "../engine/index.ts";
import { characterOf } from "../engine/procedure/sheets.ts";
import { actorOf, type Stage } from "../engine/procedure/stage.ts";
import type { Injury } from "./arena.ts";

export function injuriesOf(stage: Stage, id: string): Injury[] {
  const actor = actorOf(stage, id);
  if (actor.sheet === actor.joined) return [];
  const [was, is] = [
    characterOf(stage, actor, actor.joined).sheet,
    characterOf(stage, actor).sheet,
  ];
  return [...harmToTracks(stage.game, was, is), ...recordsGained(stage.game, was, is)];
}

/** The records that the fight added to the sheet, by their titles. */
function recordsGained(game: Game, was: Sheet, is: Sheet): Injury[] {
  return game.sheet.flatMap(({ id }) => {
    const record = was[id] !== is[id] && recordOfList(game, id);
    if (!record) return [];
    const earlier = asList(was[id]).map((entry) => member(entry, "id"));
    return asList(is[id])
      .filter((entry) => !earlier.includes(member(entry, "id")))
      .map((entry) => ({ label: describeValue(game, record, entry), amount: 1 }));
  });
}

/** How much worse each of an encounter's bars stands: more marks, more harm or less of a resource. */
function harmToTracks(game: Game, was: Sheet, is: Sheet): Injury[] {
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
