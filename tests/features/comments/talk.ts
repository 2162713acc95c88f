import type { Client, Json } from "../../support/client.ts";

export interface About {
  resource: string;
  record_id: string;
}

export function about(resource: string, { id }: { id: string | number }): About {
  return { resource, record_id: String(id) };
}

export function say(user: Client, record: About, text: string, more: object = {}) {
  return user.post("/comments", { ...record, text, ...more });
}

export function commentsOn(user: Client, record: About): Promise<Json[]> {
  return user.list("comments", { filter: { ...record } }).ok();
}

export async function textsOn(user: Client, record: About): Promise<(string | null)[]> {
  return (await commentsOn(user, record)).map(({ text }) => text);
}

export async function noticesOf(user: Client, kind = "comment"): Promise<string[]> {
  const notices: Json[] = await user.list("notices", { filter: { kind } }).ok();
  return notices.map(({ text }) => text);
}

export async function tilesOf(user: Client): Promise<string[]> {
  return (await user.get("/dashboard").ok()).map(({ label }: Json) => label);
}

/** An adjustment of the character's DP, as a record to talk about. */
export async function adjusted(staff: Client, characterId: string, amount: number): Promise<About> {
  const body = { currency: "dp", amount, reason: "Sample reason" };
  const { change_id } = await staff.post(`/characters/${characterId}/adjust`, body).ok();
  return about("character_changes", { id: change_id });
}
