import { expect } from "vitest";
import { design } from "../../games/devil-hunter/cast.ts";
import type { Client, Json } from "../../support/client.ts";

export const WEAPONS = "games/devil_hunter/weapons.yaml";
export const DERIVED = "games/devil_hunter/derived.yaml";
export const SHEET = "games/devil_hunter/sheet.yaml";
export const GATES = "games/devil_hunter/gates.yaml";

export type Edit = [path: string, from: string, to: string];

/** A new draft, with short ways to work on it. */
export async function startDraft(editor: Client, ...edits: Edit[]) {
  const { id } = await editor.post("/rule_drafts", { name: "Sample draft" }).ok();
  const at = `/rule_drafts/${id}`;

  async function textOf(path: string): Promise<string> {
    const files: Json[] = await editor.get(`${at}/files`).ok();
    return files.find((file) => file.path === path)?.text;
  }
  async function edit(...[path, from, to]: Edit): Promise<void> {
    const previous = await textOf(path);
    expect(previous).toContain(from);
    await editor.post(`${at}/save_file`, { path, previous, text: previous.replace(from, to) }).ok();
  }
  async function publish(as = editor) {
    const draft_version = (await editor.get(at).ok()).version;
    const body = { draft_id: id, draft_version, reason: "A sample reason" };
    return as.post("/rule_versions/publish_draft", body);
  }
  const act = (name: string, input: object) => editor.post(`${at}/${name}`, input);
  const read = (query: string, path: string) => editor.get(`${at}/${query}?path=${path}`).ok();
  const problems = async (): Promise<string[]> =>
    (await editor.get(`${at}/check`).ok()).problems.map(({ message }: Json) => message);
  for (const each of edits) await edit(...each);
  return { id, at, textOf, edit, publish, act, read, problems };
}

export function sentences({ items }: Json): string[] {
  return items.map(({ subject, text }) => `${subject}: ${text}`);
}

/** Gives a character an ability that is shown only in the staff view. */
export async function grantSecret(
  player: Client,
  admin: Client,
  character_id: string,
  changes: object,
) {
  const body = {
    game: "devil_hunter",
    kind: "technique",
    character_id,
    data: design({ ...changes }),
  };
  const { id } = await player.post("/applications", body).ok();
  await admin.post(`/applications/${id}/approve`, { revision: 1 }).ok();
  const [ability] = (await admin.get(`/characters/${character_id}`).ok()).sheet.abilities;
  const hiding = {
    correction: "correct_ability_visibility",
    ability: ability.id,
    visibility: "staff_only",
    reason: "A secret",
  };
  await admin.staffView.post(`/characters/${character_id}/correct`, hiding).ok();
}
