import type { Departure, WriteBack } from "../../engine/encounters/index.ts";
import { type SheetEdit, trackSizes } from "../../engine/index.ts";
import { fighterOf, type Scene } from "./fight.ts";
import { rows } from "./rules.ts";
import type { Fighter, Snapshot } from "./state.ts";

interface Recovery {
  /** The injuries that come off the sheet. */
  healedIds: string[];
  /** The change in Blood. */
  blood: number;
  unpaid: boolean;
}

/** What was healed, less each regeneration whose Blood the sheet no longer holds. */
function recovery({ game }: Scene, { arrived, sheet }: Fighter, now: Snapshot): Recovery {
  const result: Recovery = { healedIds: [], blood: sheet.blood - arrived.blood, unpaid: false };
  for (const { id, severity } of now.injuries) {
    if (!arrived.injury_ids.includes(id) || sheet.injuries.some((each) => each.id === id)) continue;
    const price = rows(game, "severities").find((each) => each.id === severity)?.blood;
    if (price && now.blood + result.blood < 0) {
      result.blood += Math.min(price, -result.blood);
      result.unpaid = true;
    } else {
      result.healedIds.push(id);
    }
  }
  return result;
}

function healing({ injuries }: Snapshot, healedIds: string[]): SheetEdit[] {
  return injuries
    .map((value, index) => ({ op: "remove" as const, path: ["injuries"], value, index }))
    .filter(({ value }) => healedIds.includes(value.id))
    .reverse();
}

function harm({ arrived, sheet }: Fighter, { today, newId }: Departure): SheetEdit[] {
  return sheet.injuries
    .filter(({ id }) => !arrived.injury_ids.includes(id))
    .map(({ severity, location }) => ({
      op: "append",
      path: ["injuries"],
      value: { id: newId(), severity, ...(location && { location }), day: today },
    }));
}

function blood({ game }: Scene, change: number, { character }: Departure): SheetEdit[] {
  const current = (character.sheet as Snapshot).blood;
  const max = trackSizes(game, character).blood ?? current;
  const amount = Math.max(0, Math.min(current + change, Math.max(max, current))) - current;
  return amount === 0 ? [] : [{ op: "add", path: ["blood"], amount }];
}

/** What the fight changed, as changes on top of the sheet as it now stands. */
export function writeBack(scene: Scene, actorId: string, departure: Departure): WriteBack {
  const fighter = fighterOf(scene, actorId);
  // Consent covers harm alone. Otherwise a fight without stakes would be a free way to heal.
  if (!scene.risk.injuries) return { edits: harm(fighter, departure), dead: false };
  const now = departure.character.sheet as Snapshot;
  const recovered = recovery(scene, fighter, now);
  return {
    edits: [
      ...healing(now, recovered.healedIds),
      ...harm(fighter, departure),
      ...blood(scene, recovered.blood, departure),
    ],
    dead: fighter.fate === "dead",
    unpaid: recovered.unpaid,
  };
}
