import { expect } from "vitest";
import { statBlockFields } from "../../server/engine/encounters/index.ts";
import type { Game } from "../../server/engine/index.ts";
import { CORRODE, SABLE } from "../../server/samples/devil-hunter/cast.ts";
import type { Client, Json } from "../support/client.ts";
import type { Cast } from "./cast.ts";
import { walk } from "./markers.ts";

type Entrant = [player: Client, character_id: string];

export async function draftFight(cast: Cast, risk: string, entrants: Entrant[]): Promise<string> {
  const name = cast.markers.text("staff", "public", "an encounter's name");
  const description = cast.markers.text("staff", "public", "an encounter's description");
  const body = { game: "devil_hunter", name, description, risk };
  const path = `/encounters/${(await cast.staff.post("/encounters", body).ok()).id}`;
  for (const [player, character_id] of entrants) {
    await player.post(`${path}/join`, { character_id }).ok();
  }
  return path;
}

export async function plantStatBlock({ staff, markers }: Cast, game: Game): Promise<string> {
  const { origin, potency, stats, weapons } = SABLE;
  const block = { origin, potency, weapons, abilities: [{ ...CORRODE, kind: "devil_power" }] };
  // An NPC's name is public.
  const { name: _name, ...fields } = statBlockFields(game);
  const sheet = {
    ...walk(
      fields,
      block,
      (field, value, _level, where) =>
        field.type === "text" ? markers.text("community", "managers", where) : value,
      "an NPC",
    ),
    name: "Monster",
    stats: { ...stats, tec: markers.number("managers", "an NPC's stat") },
  };
  const notes = markers.text("staff", "managers", "an NPC's notes");
  return (await staff.post("/bestiary", { game: game.id, sheet, notes }).ok()).id;
}

/** A started fight in which the first entrant and an NPC have each used a hidden ability. */
export async function playFight(cast: Cast, stat_block_id: string, entrants: Entrant[]) {
  const { staff, owner, markers } = cast;
  const reason = () => markers.text("staff", "public", "a manager's reason");
  const path = await draftFight(cast, "combat", entrants);
  await staff.post(`${path}/add_npcs`, { stat_block_id, count: 2 }).ok();
  let fight: Json = await owner.post(`${path}/start`).ok();
  const actorOf = (id?: string) => fight.actors.find((actor: Json) => actor.character_id === id);

  const [first, second] = entrants;
  const npcs = fight.actors.filter(({ character_id }: Json) => !character_id);
  for (const [user, actor, target] of [
    [first?.[0], actorOf(first?.[1]), actorOf(second?.[1])],
    [staff, ...npcs],
  ]) {
    for (let turns = 0; fight.current_actor_id !== actor.id && turns < 10; turns++) {
      fight = await staff.post(`${path}/advance`, { reason: reason() }).ok();
    }
    const seen = (await user.get(path).ok()).actors.find(({ id }: Json) => id === actor.id);
    const { form } = seen.options.find(({ action }: Json) => action === "ability");
    const [ability_id] = form.properties.ability_id.enum;
    const body = { actor_id: actor.id, action: "ability", ability_id, target_id: target.id };
    fight = await user.post(`${path}/act`, body).ok();
  }
  return path;
}

/** A fight that waits for a defense against an NPC's hidden ability, under a time limit. */
export async function plantPrompt(
  cast: Cast,
  stat_block_id: string,
  [player, character_id]: Entrant,
  guest: string,
) {
  const { staff, markers } = cast;
  const path = await draftFight(cast, "narrative", []);
  await player.post(`${path}/join`, { character_id, standing_order: "ask" }).ok();
  await staff.post(`${path}/add_npcs`, { stat_block_id }).ok();
  await staff.post(`${path}/invite`, { character_id: guest }).ok();
  await staff.post(`${path}/set_time_limit`, { minutes: 600 }).ok();
  let fight: Json = await staff.post(`${path}/start`).ok();
  const npcOf = ({ actors }: Json) => actors.find((actor: Json) => !actor.character_id);
  if (fight.current_actor_id !== npcOf(fight).id) fight = await player.post(`${path}/advance`).ok();
  await staff
    .post(`${path}/narrate`, { text: markers.text("staff", "public", "a narration") })
    .ok();
  const { id: actor_id, options } = npcOf(await staff.get(path).ok());
  const [ability_id] = options.find(({ action }: Json) => action === "ability").form.properties
    .ability_id.enum;
  const target_id = fight.actors.find(({ id }: Json) => id !== actor_id).id;
  const attack = { actor_id, action: "ability", ability_id, target_id };
  const { awaited } = await staff.post(`${path}/act`, attack).ok();
  expect(awaited).toContainEqual(expect.objectContaining({ what: "defense" }));
}

export async function sparingEveryone({ owner }: Cast, path: string): Promise<object> {
  const { dying } = await owner.get(path).ok();
  return { fates: Object.fromEntries(dying.map((id: string) => [id, "stable"])) };
}

export async function endFight(cast: Cast, path: string): Promise<void> {
  await cast.staff.post(`${path}/end`, await sparingEveryone(cast, path)).ok();
}
