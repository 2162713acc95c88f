import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { build } from "vite";
import { expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { Client, type Json } from "../../support/client.ts";
import { onPostgres, STORE } from "../../support/database.ts";
import { soak } from "../../support/soak.ts";
import {
  addCharacters,
  attack,
  draftEvent,
  endFight,
  numbered,
  startFight,
  submitCharacter,
  totalOf,
} from "../support/play.ts";
import { launch } from "../support/processes.ts";
import { scratchDatabase } from "../support/stores.ts";

/** PostgreSQL itself outlives our crashes, so they try less there. */
const KILLS = soak({ short: 6, long: onPostgres ? 20 : 200 });
const PARTICIPANTS = 30;
const SEED = 7;
/** Each project builds its own, since they may run at once. */
const STANDBY_SERVER = `data/standby/${STORE}-${KILLS}/standby-server.js`;

// As one file it starts in a fraction of the time, which counts over hundreds of starts.
await build({
  configFile: false,
  logLevel: "error",
  build: { ssr: "tests/operations/support/standby-server.ts", outDir: dirname(STANDBY_SERVER) },
  ssr: { noExternal: true, external: ["better-sqlite3", "pg"] },
});

/** A server that keeps being killed, and clients that repeat each write until it is answered. */
class Ordeal {
  readonly answered: { path: string; record: Json }[] = [];
  readonly interrupted: string[] = [];
  readonly #events = new EventEmitter();
  #url: string | undefined;

  as(client: Client, afterCrash?: (path: string, url: string) => Promise<void>) {
    const send = async (path: string, body: unknown): Promise<Json> => {
      const headers = { ...client.headers, "idempotency-key": randomUUID() };
      for (let isRepeat = false; ; isRepeat = true) {
        const url = this.#url ?? (await once(this.#events, "up"))[0];
        try {
          if (isRepeat) await afterCrash?.(path, url);
          const record = await new Client(url, headers).post(path, body).ok();
          this.answered.push({ path, record });
          this.#events.emit("answered");
          return record;
        } catch (error) {
          // That is how fetch reports a broken connection.
          if (!(error instanceof TypeError && error.cause)) throw error;
          this.interrupted.push(path);
        }
      }
    };
    return { post: (path: string, body?: unknown) => ({ ok: () => send(path, body) }) };
  }

  /** Leaves one last server running. */
  async killRepeatedly(db: string, kills: number): Promise<void> {
    const random = xoroshiro128plus(SEED);
    const standBy = () => launch([STANDBY_SERVER, db]);
    const waiting = [standBy(), standBy()];
    for (let done = 0; ; done++) {
      const server = waiting.shift();
      server.child.stdin.write("\n");
      this.#url = await server.url;
      this.#events.emit("up", this.#url);
      if (done === kills) return;
      waiting.push(standBy());
      for (let left = uniformInt(random, 1, 8); left > 0; left--)
        await once(this.#events, "answered");
      await setTimeout(uniformInt(random, 0, 40));
      this.#url = undefined;
      await server.kill();
    }
  }
}

test("SIGKILL loses no answered write, and halves no batch", { timeout: 1_800_000 }, async () => {
  const db = await scratchDatabase(STORE);
  const before = await startApp({ db });
  const [admin, player] = [await before.user("admin"), await before.user("player")];
  const payees = await addCharacters(admin, player, numbered("Payee", PARTICIPANTS));
  const opening = (await admin.get(`/characters/${payees[0]}`).ok()).balances.dp;
  await before.stop();

  const ordeal = new Ordeal();
  const user = ordeal.as(player);
  const staff = ordeal.as(admin, async (path, url) => {
    const [, event_id] = /^\/events\/(\w+)\/apply/.exec(path) ?? [];
    if (!event_id) return;
    const paid = await totalOf(new Client(url, admin.headers), "ledger", { event_id });
    expect([0, PARTICIPANTS]).toContain(paid);
  });
  const payout = async () => staff.post(`/events/${await draftEvent(staff, payees)}/apply`).ok();
  const approval = async () =>
    staff
      .post(`/applications/${await submitCharacter(user, randomUUID())}/approve`, { revision: 1 })
      .ok();
  async function fight() {
    const fighters = await addCharacters(staff, player, [randomUUID(), randomUUID()]);
    await endFight(staff, await attack(user, await startFight(staff, user, fighters)));
  }
  let isOver = false;
  await Promise.all([
    ordeal.killRepeatedly(db, KILLS).then(() => {
      isOver = true;
    }),
    ...[payout, approval, fight].map(async (work) => {
      while (!isOver) await work();
    }),
  ]);

  const after = await startApp({ db });
  try {
    const reader = new Client(after.url, admin.headers);
    const answers = (ending: string) =>
      ordeal.answered.filter(({ path }) => path.endsWith(ending)).map(({ record }) => record);
    expect(ordeal.interrupted.length).toBeGreaterThanOrEqual(KILLS);
    for (const action of ["apply", "approve", "start", "act", "end"]) {
      expect(answers(`/${action}`), action).not.toEqual([]);
      expect(await totalOf(reader, "audit", { action }), action).toBe(answers(`/${action}`).length);
    }
    for (const payee of await reader.list("characters", { filter: { id: payees } }).ok()) {
      expect(payee.balances.dp).toBe(opening + answers("/apply").length * 2);
    }
    for (const { id, character_id } of answers("/approve")) {
      expect(await reader.get(`/applications/${id}`).ok()).toMatchObject({
        status: "approved",
        character_id,
      });
    }
    for (const { id, dice_drawn } of answers("/end")) {
      expect(await reader.get(`/encounters/${id}`).ok()).toMatchObject({
        status: "completed",
        dice_drawn,
      });
    }
    const made = PARTICIPANTS + answers("/approve").length + answers("/characters").length;
    expect(await totalOf(reader, "characters", {})).toBe(made);
    expect(await after.verify()).toEqual([]);
  } finally {
    await after.stop();
  }
});
