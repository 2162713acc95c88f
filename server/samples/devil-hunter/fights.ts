import type { StoryStep } from "../stage.ts";
import type { Named } from "../steps/applications.ts";
import { readEncounter } from "../steps/encounters.ts";

export const FOG_DEVIL = {
  name: "The Fog Devil",
  origin: "devil",
  potency: 44,
  stats: { str: 22, agi: 27, tec: 25, dur: 38, end: 30, wil: 26 },
  skills: { close_combat: "trained", stealth: "specialist" },
} satisfies Named;

export const DROWNED = {
  name: "Drowned commuter",
  origin: "human",
  stats: { str: 22, agi: 14, tec: 15, dur: 20, end: 20, wil: 10 },
  weapons: ["improvised_weapon"],
} satisfies Named;

/** One turn, whoever's it is: `plans` gives each actor's target and weapon, by name. */
export function attackTurn(encounter: string, plans: Record<string, [string, string]>): StoryStep {
  return async (stage) => {
    const { id, actors, current_actor_id } = await readEncounter(stage, encounter);
    const actor = actors.find((each) => each.id === current_actor_id);
    const [target, weapon] = plans[actor?.name ?? ""] ?? [];
    const person = actor?.character_id ? stage.playerOf(actor.name) : "admin";
    const target_id = actors.find(({ name }) => name === target)?.id;
    const body = { actor_id: actor?.id, action: "weapon_attack", target_id, weapon };
    await stage.act(person, "encounters/act", { id, body });
    await stage.act(person, "encounters/advance", { id });
  };
}
