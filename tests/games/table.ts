import type { TestApp } from "../support/app.ts";
import type { Client, Json } from "../support/client.ts";

/** A referee, characters and encounters of one game, over HTTP. */
export async function openTable(
  app: TestApp,
  game: string,
  usual: { name: string },
  referee?: Client,
) {
  const admin = referee ?? (await app.user("admin", "Sample referee"));
  let count = 0;

  async function hero(changes: object = {}) {
    const player = await app.user("player");
    const sheet = { ...usual, name: `${usual.name} ${++count}`, ...changes };
    const { id } = await admin.post("/characters", { game, owner_id: player.id, sheet }).ok();
    const move = (name: string, input: object = {}, user = player) =>
      user.post(`/characters/${id}/move`, { move: name, ...input });
    return {
      id,
      name: sheet.name,
      player,
      move,
      sheet: async (): Promise<Json> => (await player.get(`/characters/${id}`).ok()).sheet,
      correct: (correction: string, input: object) =>
        admin.post(`/characters/${id}/correct`, { correction, reason: "A ruling", ...input }).ok(),
      async roll(name: string, input: object, faces: number[]): Promise<Json> {
        app.dice.queue(...faces);
        const { roll_id } = await move(name, input).ok();
        if (app.dice.queued.splice(0).length > 0) throw new Error("Some dice were not rolled.");
        return player.get(`/rolls/${roll_id}`).ok();
      },
    };
  }
  type Hero = Awaited<ReturnType<typeof hero>>;

  async function encounter(heroes: Hero[], npcs: object[] = []) {
    const { id } = await admin
      .post("/encounters", { game, name: "The wharf", risk: "ordinary" })
      .ok();
    const path = `/encounters/${id}`;
    for (const { player, id } of heroes)
      await player.post(`${path}/join`, { character_id: id }).ok();
    for (const sheet of npcs) {
      const block = await admin.post("/bestiary", { game, sheet }).ok();
      await admin.post(`${path}/add_npcs`, { stat_block_id: block.id }).ok();
    }
    const { actors } = await admin.post(`${path}/start`).ok();
    const idOf = ({ name }: { name: string }): string =>
      actors.find((actor: Json) => actor.name === name).id;
    return {
      id,
      idOf,
      read: (user = admin): Promise<Json> => user.get(path).ok(),
      /** With no actor, one of the referee's tools. */
      act: (actor: { name: string; player?: Client } | null, action: string, input: object = {}) =>
        (actor?.player ?? admin).post(`${path}/act`, {
          actor_id: actor && idOf(actor),
          action,
          ...input,
        }),
      advance: () => admin.post(`${path}/advance`),
      end: () => admin.post(`${path}/end`).ok(),
      async text(user = admin): Promise<string> {
        const query = { filter: { encounter_id: id }, range: [0, 999] as [number, number] };
        const log: Json[] = await user.list("encounter_log", query).ok();
        return log.map((entry) => entry.text).join("\n");
      },
    };
  }

  return { admin, hero, encounter };
}
