import type { Values } from "../../engine/index.ts";
import type { Encounter } from "../../features/encounters/api.ts";
import type { StoryStep, Storyteller } from "../stage.ts";
import type { Named } from "./applications.ts";

export function addStatBlock(sheet: Named, notes: string): StoryStep {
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

export function draftEncounter({ characters, npc, ...draft }: Draft): StoryStep {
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

export function onEncounter(name: string, action: "start" | "end"): StoryStep {
  return (stage) => stage.act("admin", `encounters/${action}`, { id: stage.idOf(name) });
}

export function readEncounter(stage: Storyteller, name: string): Promise<Encounter> {
  return stage.newest<Encounter>("encounters", { id: stage.idOf(name) });
}

interface SampleAction {
  /** An actor's name. */
  by: string;
  action: string;
  target?: string;
  input: Values;
}

/** A character's deed is its player's, and an NPC's is the admin's. */
export function actIn(name: string, { by, action, target, input }: SampleAction): StoryStep {
  return async (stage) => {
    const { id, actors } = await readEncounter(stage, name);
    const [actor, other] = [by, target].map((one) => actors.find((each) => each.name === one));
    const body = { actor_id: actor?.id, action, ...(other && { target_id: other.id }), ...input };
    const person = actor?.character_id ? stage.playerOf(by) : "admin";
    await stage.act(person, "encounters/act", { id, body });
  };
}

export function byManager(name: string, action: string, input: Values): StoryStep {
  return (stage) =>
    stage.act("admin", "encounters/act", { id: stage.idOf(name), body: { action, ...input } });
}
