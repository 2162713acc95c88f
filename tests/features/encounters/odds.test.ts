import { afterAll, expect, test, vi } from "vitest";
import { oddsThread } from "../../../server/workers/index.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { type Bout, type Hero, OGRE, openArena, reason } from "./arena.ts";

const app = await startApp();
afterAll(app.stop);
const { manager, hero, draft, started, teach } = await openArena(app);

const sheet = (agi: number, tec: number) => ({
  stats: { str: 25, agi, tec, dur: 25, end: 75 - agi - tec + 10, wil: 15 },
  skills: {},
  weapons: ["sword", "pistol"],
});

async function odds(
  bout: Bout,
  by: Hero,
  target: { name: string },
  more = {},
  user: Client = by.player,
) {
  const ids = { actor_id: (await bout.actor(by)).id, target_id: (await bout.actor(target)).id };
  const attack =
    "ability_id" in more ? { action: "ability" } : { action: "weapon_attack", weapon: "sword" };
  return bout.do(user, "odds", { ...ids, ...attack, ...more });
}

async function chances(answer: ReturnType<typeof odds>) {
  const { status, text } = await answer;
  expect(status).toBe(200);
  return Object.fromEntries(JSON.parse(text).map(({ id, chance }: Json) => [id, chance]));
}

test("an attack between player characters shows its chance against each open defense", async () => {
  const [a, b] = [await hero(sheet(39, 25)), await hero(sheet(25, 27))];
  const bout = await started("combat", [a, b]);
  const before = await bout.read();
  // A d10 + 25 against 32, a d10 + 25 and a d10 + 27.
  expect(await chances(odds(bout, a, b))).toEqual({ passive: 0.4, dodge: 0.55, parry: 0.36 });
  expect(await chances(odds(bout, a, b, { weapon: "pistol" }))).toEqual({
    passive: 0.6,
    dodge: 0.55,
  });
  expect(await bout.read()).toEqual(before);

  const actor_id = (await bout.actor(b)).id;
  await bout.do(b.player, "act", { actor_id, action: "standing_order", defense: "dodge" }).ok();
  const modifier = { action: "modifier", label: "Fog", amount: 2, roll: "defense", reason };
  await bout.do(manager, "act", { ...modifier, target_id: actor_id }).ok();
  expect(await chances(odds(bout, a, b))).toEqual({ passive: 0.2, dodge: 0.36, parry: 0.21 });
});

test("odds are counted in a thread, whose refusal still reaches the player", async () => {
  const [a, b] = [await hero(sheet(39, 25)), await hero(sheet(25, 27))];
  const bout = await draft("combat", [a]);
  await bout.join(b, { band: "extreme" }).ok();
  await bout.do(manager, "start").ok();
  const tasks = vi.spyOn(oddsThread, "run");
  expect(await chances(odds(bout, a, b, { weapon: "pistol" }))).toHaveProperty("passive");
  expect((await odds(bout, a, b)).body.detail).toMatch(/reach/);
  expect(tasks).toHaveBeenCalledTimes(2);
  tasks.mockRestore();
});

test("odds are only for who may act, and none rest on an NPC's numbers", async () => {
  const [a, b] = [await hero(sheet(39, 25)), await hero(sheet(25, 27))];
  const ability_id = await teach(a, {});
  const bout = await started("combat", [a, b]);
  const { id } = await manager.post("/bestiary", { game: "devil_hunter", sheet: OGRE }).ok();
  await bout.do(manager, "add_npcs", { stat_block_id: id, reason }).ok();

  expect(await chances(odds(bout, a, OGRE))).toEqual({});
  expect(await chances(odds(bout, a, OGRE, {}, manager))).toEqual({
    passive: 0,
    dodge: 0,
    parry: 0,
  });
  expect(await chances(odds(bout, a, b, { ability_id }))).toHaveProperty("passive");
  expect((await odds(bout, a, b, { ability_id }, b.player)).status).toBe(403);
  expect(await chances(odds(bout, b, a))).toEqual({});
});
