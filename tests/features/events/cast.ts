import type { TestApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";

interface Entrant {
  player: Client;
  id: string;
}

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

export function hoursAhead(app: TestApp, hours: number): string {
  return new Date(app.clock.now().getTime() + hours * 3_600_000).toISOString();
}

/** An event with a plan, three days ahead unless that says otherwise, and short ways to speak of it. */
export async function plan(app: TestApp, admin: Client, given: Json = {}) {
  const { game = GAME, name = "Storm the lighthouse", ...first } = given;
  const { id } = await admin.post("/events", { game, name }).ok();
  const path = `/events/${id}`;
  let current = { starts_at: hoursAhead(app, 72) };
  function replan(changes: Json) {
    current = { ...current, ...changes };
    return admin.post(`${path}/plan`, current);
  }
  await replan(first).ok();
  return {
    id,
    path,
    replan,
    read: (as = admin): Promise<Json> => as.get(path).ok(),
    signUp: ({ player, id }: Entrant, more = {}) =>
      player.post(`${path}/sign_up`, { character_id: id, ...more }),
    withdraw: ({ player, id }: Entrant) => player.post(`${path}/withdraw`, { character_id: id }),
    /** Names, by `placed` and `waiting`. */
    async list() {
      const { sign_ups } = await admin.get(path).ok();
      const named = (wanted: string): string[] =>
        sign_ups.flatMap((it: Json) => (it.status === wanted ? it.character_name : []));
      return { placed: named("placed"), waiting: named("waiting") };
    },
    /** What this user was told about it, oldest first. */
    async noticesOf({ player }: Entrant): Promise<string[]> {
      const notices: Json[] = await player.list("notices", { sort: ["id", "ASC"] }).ok();
      return notices.filter(({ link }) => link === `${path}/show`).map(({ text }) => text);
    },
  };
}

export async function announce(app: TestApp, admin: Client, given: Json = {}) {
  const event = await plan(app, admin, given);
  await admin.post(`${event.path}/announce`).ok();
  return event;
}
