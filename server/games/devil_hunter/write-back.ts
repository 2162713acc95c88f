import type { Departure, WriteBack } from "../../engine/encounters/index.ts";
import { type SheetEdit, trackSizes } from "../../engine/index.ts";
import { fighterOf, type Scene } from "./fight.ts";
import type { Fighter, Snapshot } from "./state.ts";

/** An injury that staff have healed meanwhile is simply gone. */
function healing({ arrived, sheet }: Fighter, { character }: Departure): SheetEdit[] {
  const isHealed = (id: string): boolean =>
    arrived.injury_ids.includes(id) && !sheet.injuries.some((injury) => injury.id === id);
  return (character.sheet as Snapshot).injuries
    .map((value, index) => ({ op: "remove" as const, path: ["injuries"], value, index }))
    .filter(({ value }) => isHealed(value.id))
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

function blood({ game }: Scene, fighter: Fighter, { character }: Departure): SheetEdit[] {
  const current = (character.sheet as Snapshot).blood;
  const max = trackSizes(game, character).blood ?? current;
  const change = fighter.sheet.blood - fighter.arrived.blood;
  const amount = Math.max(0, Math.min(current + change, Math.max(max, current))) - current;
  return amount === 0 ? [] : [{ op: "add", path: ["blood"], amount }];
}

/** What the fight changed, as changes on top of the sheet as it now stands. */
export function writeBack(scene: Scene, actorId: string, departure: Departure): WriteBack {
  const fighter = fighterOf(scene, actorId);
  // Consent covers harm alone. Otherwise a fight without stakes would be a free way to heal.
  if (!scene.risk.injuries) return { edits: harm(fighter, departure), dead: false };
  return {
    edits: [
      ...healing(fighter, departure),
      ...harm(fighter, departure),
      ...blood(scene, fighter, departure),
    ],
    dead: fighter.fate === "dead",
  };
}
