import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { openArena, QUICK, reason, SLOW } from "./arena.ts";

const app = await startApp();
afterAll(app.stop);
const { manager, hero, teach, draft, sheetOf } = await openArena(app);

test("a script plays a lethal fight with the shortest requests that the manual gives", async () => {
  const [a, b, c] = [await hero(QUICK), await hero(SLOW), await hero(SLOW)];
  const ability_id = await teach(a, { action: "minor" });
  const bout = await draft("lethal", [], a.player);
  await bout.join(a, { band: "close", side: "hunters" }).ok();
  for (const devil of [b, c]) await bout.join(devil, { band: "close", side: "devils" }).ok();
  for (const { player } of [a, b, c]) await bout.do(player, "acknowledge").ok();
  const { current_actor_id: actor_id } = await bout.do(b.player, "start").ok();
  const [target_id, other] = [(await bout.actor(b)).id, (await bout.actor(c)).id];

  const attack = {
    actor_id,
    action: "weapon_attack",
    target_id,
    weapon: "unarmed",
    location: null,
  };
  for (const cheat of [{ dice: [10] }, { modifier: 9 }, { stamina: 0 }, { weapon: "axe" }]) {
    expect((await bout.do(a.player, "act", { ...attack, ...cheat })).status).toBe(422);
  }
  await bout.do(a.player, "act", attack).ok();
  await bout
    .do(a.player, "act", { actor_id, action: "ability", ability_id, target_id: other })
    .ok();
  await bout.do(a.player, "advance").ok();

  for (const devil of [b, c]) await bout.wound(devil, "mortal");
  const removal = { actor_id: other, reason };
  expect((await bout.do(manager, "remove_actor", removal)).status).toBe(422);
  await bout.do(manager, "remove_actor", { ...removal, fates: { [other]: "stable" } }).ok();
  await bout.do(manager, "end", { fates: { [target_id]: "dead" } }).ok();
  expect([(await sheetOf(b)).status, (await sheetOf(c)).status]).toEqual(["dead", "active"]);

  const filter = { encounter_id: bout.id, kind: ["attack", "death"], round: 1 };
  const log: Json[] = await c.player.list("encounter_log", { filter, sort: ["id", "DESC"] }).ok();
  expect(log.map(({ kind }) => kind)).toEqual(["attack", "attack"]);
  expect(log[0].text).toContain("with a hidden ability");
  expect(await app.verify()).toEqual([]);
});
