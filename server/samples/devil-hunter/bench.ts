// All that the benchmark knows of the game that it plays.
import type { Encounter } from "../../features/encounters/api.ts";
import { sha256 } from "../../runtime/index.ts";

export const GAME = "devil_hunter";
export const AWARD = { dp: 2, strife: 1 };
export const CORRECTION = { currency: "dp", amount: 1, reason: "Missed in the last payout." };
export const QUESTION = {
  where: 'stats.agi > 20 and ("sword" in weapons or earned.dp > 0)',
  sort: "derived.max_stamina",
};
export const RISK = "narrative";
/** Words that a page shows once a player can use it. */
export const SHEET_SECTION = "Equipment";
export const ATTACK_LABEL = "Weapon attack";
/** An edit that moves a derived value on every sheet. */
export const EDIT = { path: `games/${GAME}/derived.yaml`, from: "stats.end", to: "stats.end + 1" };

/** The data of an application that any character may send, any number of times. */
export const REQUEST = { kind: "exceptional_request", data: { request: "A sample request." } };

/** The names are in no order, as real ones would be. */
export function sheetOf(number: number): object {
  return {
    name: `${sha256(String(number)).slice(0, 8)} the hunter`,
    origin: "human",
    stats: { str: 26, agi: 28, tec: 30, dur: 24, end: 22, wil: 20 },
    skills: { close_combat: "specialist", mobility: "trained" },
    weapons: ["sword", "pistol"],
    armor: "light_armor",
    background: "A sample character, with a sentence or two about where they came from.",
    private_background: "Something that only staff know.",
  };
}

export function attackIn({ actors, current_actor_id: actor_id }: Encounter): object {
  const target_id = actors.find(({ id }) => id !== actor_id)?.id;
  return {
    actor_id,
    action: "weapon_attack",
    target_id,
    weapon: "sword",
    reason: "They are away.",
  };
}
