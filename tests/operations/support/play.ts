import type { Client, Json } from "../../support/client.ts";

export const GAME = "devil_hunter";

type Poster = { post(path: string, body?: unknown): { ok(): Promise<Json> } };

export function sheetOf(name: string): Json {
  return {
    name,
    origin: "human",
    stats: { str: 26, agi: 28, tec: 30, dur: 24, end: 22, wil: 20 },
    skills: { close_combat: "specialist", mobility: "trained" },
    weapons: ["sword"],
    private_background: "Owes the ferryman.",
  };
}

export async function addCharacters(admin: Poster, owner: Client, names: string[]) {
  const ids: string[] = [];
  for (const name of names) {
    const body = { game: GAME, owner_id: owner.id, sheet: sheetOf(name) };
    ids.push((await admin.post("/characters", body).ok()).id);
  }
  return ids;
}

export function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);
}

/** An event that owes each of them 2 DP. */
export async function draftEvent(admin: Poster, characterIds: string[]): Promise<string> {
  const { id } = await admin.post("/events", { game: GAME, name: "Night shift" }).ok();
  const outcomes = characterIds.map((character_id) => ({ character_id, currencies: { dp: 2 } }));
  await admin.post(`/events/${id}/set_outcomes`, { outcomes }).ok();
  return id;
}

export async function submitCharacter(player: Poster, name: string): Promise<string> {
  const body = { game: GAME, kind: "character", data: sheetOf(name) };
  return (await player.post("/applications", body).ok()).id;
}

/** A running fight between two characters of one player. */
export async function startFight(manager: Poster, player: Poster, characterIds: string[]) {
  const body = { game: GAME, name: "Rooftop", risk: "lethal" };
  const { id } = await manager.post("/encounters", body).ok();
  for (const character_id of characterIds) {
    await player.post(`/encounters/${id}/join`, { character_id }).ok();
  }
  await player.post(`/encounters/${id}/acknowledge`).ok();
  return manager.post(`/encounters/${id}/start`).ok();
}

export function attack(player: Poster, { id, actors, current_actor_id: actor_id }: Json) {
  const target_id = actors.find((actor) => actor.id !== actor_id).id;
  const body = { actor_id, action: "weapon_attack", target_id, weapon: "sword" };
  return player.post(`/encounters/${id}/act`, body).ok();
}

export function endFight(manager: Poster, { id, dying }: Json) {
  const fates = Object.fromEntries(dying.map((actorId) => [actorId, "stable"]));
  return manager.post(`/encounters/${id}/end`, { fates }).ok();
}

export async function totalOf(client: Client, resource: string, filter: Json): Promise<number> {
  const { headers, text } = await client.list(resource, { filter, range: [0, 0] });
  const total = headers.get("content-range")?.split("/")[1];
  if (total === undefined) throw new Error(text);
  return Number(total);
}
