import type { Encounter } from "../../features/encounters/api.ts";
import type { Stage, Step } from "../stage.ts";
import type { Named } from "./applications.ts";

export function addStatBlock(sheet: Named, notes: string): Step {
  return async (stage) => {
    const body = { game: stage.game, sheet, notes };
    stage.remember(sheet.name, (await stage.act("admin", "bestiary/create", { body })).id);
  };
}

interface Draft {
  name: string;
  description: string;
  risk: string;
  characters: string[];
  /** The name of a stat block. */
  npc?: string;
}

export function draftEncounter({ characters, npc, ...draft }: Draft): Step {
  return async (stage) => {
    const body = { game: stage.game, ...draft };
    const { id } = await stage.act("admin", "encounters/create", { body });
    stage.remember(draft.name, id);
    for (const name of characters) {
      const joining = { id, body: { character_id: stage.idOf(name) } };
      await stage.act(stage.playerOf(name), "encounters/join", joining);
    }
    if (npc) {
      const adding = { id, body: { stat_block_id: stage.idOf(npc) } };
      await stage.act("admin", "encounters/add_npcs", adding);
    }
  };
}

export function onEncounter(name: string, action: "start" | "end"): Step {
  return (stage) => stage.act("admin", `encounters/${action}`, { id: stage.idOf(name) });
}

export function readEncounter(stage: Stage, name: string): Promise<Encounter> {
  return stage.newest<Encounter>("encounters", { id: stage.idOf(name) });
}
