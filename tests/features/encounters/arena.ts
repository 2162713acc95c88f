import { design, FIEND, HUMAN } from "../../games/devil-hunter/cast.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { announce } from "../events/cast.ts";

export const reason = "A ruling";
export const QUICK = {
  stats: { str: 25, agi: 39, tec: 36, dur: 20, end: 15, wil: 15 },
  weapons: ["sword"],
};
export const SLOW = {
  stats: { str: 25, agi: 10, tec: 10, dur: 35, end: 35, wil: 35 },
  weapons: ["knife"],
};
export const BLOODED = { ...FIEND, stats: { ...QUICK.stats, wil: 10 } };
export const OGRE = {
  name: "Sample ogre",
  origin: "devil",
  potency: 887,
  stats: { str: 771, agi: 772, tec: 773, dur: 774, end: 775, wil: 776 },
  abilities: [design({ name: "Ogre's secret", kind: "devil_power", impact: 779 })],
};

export interface Hero {
  player: Client;
  id: string;
  name: string;
}

/** Short ways to speak of one encounter. */
export class Bout {
  constructor(
    readonly id: string,
    readonly manager: Client,
  ) {}

  do(user: Client, action: string, body: object = {}) {
    return user.post(`/encounters/${this.id}/${action}`, body);
  }

  read(user = this.manager): Promise<Json> {
    return user.get(`/encounters/${this.id}`).ok();
  }

  log(user = this.manager): Promise<Json[]> {
    return user.list("encounter_log", { filter: { encounter_id: this.id }, range: [0, 999] }).ok();
  }

  async actor({ name }: { name: string }, user = this.manager): Promise<Json> {
    const { actors, latecomers } = await this.read(user);
    return [...actors, ...latecomers].find((actor) => actor.name === name);
  }

  join({ player, id }: Hero, fields: object = {}) {
    return this.do(player, "join", { character_id: id, ...fields });
  }

  async strike(
    attacker: Hero,
    target: { name: string },
    more: object = {},
    user = attacker.player,
  ) {
    const ids = {
      actor_id: (await this.actor(attacker)).id,
      target_id: (await this.actor(target)).id,
    };
    return this.do(user, "act", { ...ids, action: "weapon_attack", weapon: "unarmed", ...more });
  }

  async wound(target: { name: string }, severity: string): Promise<Json> {
    const target_id = (await this.actor(target)).id;
    return this.do(this.manager, "act", { action: "add_injury", target_id, severity, reason }).ok();
  }
}

export async function openArena(app: TestApp) {
  const admin = await app.user("admin", "Sample admin");
  const manager = await app.user("reviewer", "Sample manager");
  let count = 0;

  async function hero(
    sheet: object = {},
    owner?: Client,
    name = `Hero ${"I".repeat(++count)}`,
  ): Promise<Hero> {
    const player = owner ?? (await app.user("player"));
    const body = { game: "devil_hunter", owner_id: player.id, sheet: { ...HUMAN, ...sheet, name } };
    return { player, name, id: (await admin.post("/characters", body).ok()).id };
  }

  async function teach({ player, id }: Hero, data: object): Promise<string> {
    const body = {
      game: "devil_hunter",
      kind: "technique",
      character_id: id,
      data: design({ ...data }),
    };
    const application = await player.post("/applications", body).ok();
    await admin.post(`/applications/${application.id}/approve`, { revision: 1 }).ok();
    return (await sheetOf({ id })).abilities.at(-1).id;
  }

  async function draft(
    risk: string,
    heroes: Hero[] = [],
    by = heroes[0]?.player ?? manager,
  ): Promise<Bout> {
    const { id } = await by
      .post("/encounters", { game: "devil_hunter", name: "Sample bout", risk })
      .ok();
    const bout = new Bout(id, manager);
    for (const each of heroes) await bout.join(each).ok();
    return bout;
  }

  /** An empty draft, opened from an event that is announced at Event Lethal risk. */
  async function eventDraft(risk = "event_lethal"): Promise<Bout> {
    const event = await announce(app, admin, { risk: "event_lethal" });
    const { encounter_id } = await manager.post(`${event.path}/open_encounter`, { risk }).ok();
    return new Bout(encounter_id, manager);
  }

  async function started(risk: string, heroes: Hero[]): Promise<Bout> {
    const bout = await draft(risk, heroes);
    for (const { player } of risk === "lethal" ? heroes : [])
      await bout.do(player, "acknowledge").ok();
    await bout.do(manager, "start").ok();
    return bout;
  }

  /** `a` always goes first, and always hits and injures `b`. */
  async function duel(risk = "combat", sheet: object = QUICK) {
    const [a, b] = [await hero(sheet), await hero(SLOW)];
    return { a, b, bout: await started(risk, [a, b]) };
  }

  async function sheetOf({ id }: { id: string }): Promise<Json> {
    const { sheet, status } = await admin.get(`/characters/${id}`).ok();
    return { ...sheet, status };
  }

  return { admin, manager, hero, teach, draft, eventDraft, started, duel, sheetOf };
}
