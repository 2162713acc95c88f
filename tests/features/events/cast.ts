import type { TestApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";

export const GAME = "devil_hunter";
export const STATS = { str: 25, agi: 25, tec: 25, dur: 25, end: 25, wil: 25 };
export const reason = "Sample reason";

/** The people of a test file, and short ways to set an event up. */
export async function castOf(app: TestApp) {
  const owner = await app.user("owner", "Olga");
  const admin = await app.user("admin", "Mara");
  const second = await app.user("admin", "Noor");
  const player = await app.user("player", "Pia");
  let count = 0;

  /** A character with nothing in its balances. */
  async function hunter(name = `Sample hunter ${++count}`, of: Client = player): Promise<string> {
    const characters = [{ owner: of.id, sheet: { name, origin: "human", stats: STATS } }];
    const made = await owner.post("/imports/characters", { game: GAME, characters }).ok();
    return made.character_ids[0];
  }

  async function draft(outcomes: Json[] = [], name = "Raid on the docks") {
    const { id } = await admin.post("/events", { game: GAME, name }).ok();
    const path = `/events/${id}`;
    await admin.post(`${path}/set_outcomes`, { outcomes }).ok();
    const filter = { event_id: id };
    return {
      id,
      path,
      rows: (as = admin): Promise<Json[]> => as.list("event_outcomes", { filter }).ok(),
      ledger: (): Promise<Json[]> => admin.list("ledger", { filter, sort: ["id", "ASC"] }).ok(),
    };
  }

  async function paid(outcomes: Json[], name?: string) {
    const event = await draft(outcomes, name);
    await admin.post(`${event.path}/apply`).ok();
    return event;
  }

  const read = (id: string): Promise<Json> => admin.get(`/characters/${id}`).ok();
  return { owner, admin, second, player, hunter, draft, paid, read };
}

export function gets(character_id: string, dp: unknown, more: object = {}) {
  return { character_id, currencies: { dp }, ...more };
}
