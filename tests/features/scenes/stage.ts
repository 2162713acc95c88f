import { HUMAN } from "../../games/devil-hunter/cast.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";

export const SUMMARY =
  "The two of them search the flooded platform for the missing conductor, argue about whose fault it was, and find only his cap.";

export interface Part {
  player: Client;
  id: string;
}

/** Staff, and short ways to bring a scene to each of its states. */
export async function setStage(app: TestApp) {
  const admin = await app.user("admin");
  const reviewer = await app.user("reviewer", "Sample reviewer");
  let lastLink = 1_300_000_000_000_000_000n;

  async function part(name: string, owner?: Client): Promise<Part> {
    const player = owner ?? (await app.user("player"));
    const body = { game: "devil_hunter", owner_id: player.id, sheet: { ...HUMAN, name } };
    return { player, id: (await admin.post("/characters", body).ok()).id };
  }

  function submit(cast: [Part, ...Part[]], changes: object = {}) {
    return cast[0].player.post("/scenes", {
      game: "devil_hunter",
      url: `https://discord.com/channels/1/2/${++lastLink}`,
      summary: SUMMARY,
      played_at: app.clock.now().toISOString(),
      character_ids: cast.map(({ id }) => id),
      ...changes,
    });
  }

  function act(name: string, scene: Json, { player, id }: Part) {
    return player.post(`/scenes/${scene.id}/${name}`, { character_id: id });
  }

  async function confirmed(cast: [Part, ...Part[]], changes?: object): Promise<Json> {
    const scene = await submit(cast, changes).ok();
    for (const other of cast.filter(({ player }) => player !== cast[0].player)) {
      await act("confirm", scene, other).ok();
    }
    return scene;
  }

  async function approved(cast: [Part, ...Part[]], changes?: object): Promise<Json> {
    return reviewer.post(`/scenes/${(await confirmed(cast, changes)).id}/approve`).ok();
  }

  /** What scenes have paid the character, less reversals. */
  async function earned({ id }: Part): Promise<number> {
    const entries: Json[] = await admin.list("ledger", { filter: { character_id: id } }).ok();
    const paid = entries.filter(({ kind }) => kind === "scene" || kind === "reversal");
    return paid.reduce((sum, { amount }) => sum + amount, 0);
  }

  return { admin, reviewer, part, submit, act, confirmed, approved, earned };
}
