import { afterAll, describe, expect, test } from "vitest";
import { takeDueDefaults } from "../../../server/features/encounters/time-limit.ts";
import { design } from "../../games/devil-hunter/cast.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { OGRE, openArena, QUICK, reason, SLOW } from "./arena.ts";

const app = await startApp();
afterAll(app.stop);
const { manager, hero, draft, started, duel } = await openArena(app);

describe("an open form", () => {
  async function opened() {
    const [a, b, c] = [await hero(QUICK), await hero(SLOW), await hero(SLOW)];
    const bout = await started("combat", [a, b, c]);
    return { a, b, c, bout, version: (await bout.read()).version };
  }

  test("is still good after someone else's standing order, and only once", async () => {
    const { a, b, c, bout, version } = await opened();
    for (const other of [b, c]) {
      const order = { action: "standing_order", defense: "parry", version };
      await bout.do(other.player, "act", { ...order, actor_id: (await bout.actor(other)).id }).ok();
    }
    await bout.do(manager, "narrate", { text: "Rain falls.", version }).ok();
    expect((await bout.strike(a, b, { version })).status).toBe(200);
    expect((await bout.strike(a, b, { version })).status).toBe(409);
  });

  test("is out of date once its target has changed", async () => {
    const { a, b, c, bout, version } = await opened();
    await bout.wound(b, "mortal");
    expect((await bout.strike(a, b, { version })).status).toBe(409);
    expect((await bout.strike(a, c, { version })).status).toBe(200);
  });
});

test("a won fight says so, and is on the timeline of all who took part", async () => {
  const { a, b, bout } = await duel();
  expect((await bout.wound(b, "mortal")).victory).toBe(`${a.name} has won.`);
  await bout.do(manager, "end", { fates: { [(await bout.actor(b)).id]: "stable" } }).ok();
  const latest = async ({ id }: { id: string }) =>
    (await manager.list("character_changes", { filter: { character_id: id } }).ok())[0].summary;
  expect([await latest(a), await latest(b)]).toEqual([
    expect.stringMatching(/^Won/),
    expect.stringMatching(/^Lost/),
  ]);
});

test("only a manager narrates, and calls for a skill check", async () => {
  const { a, bout } = await duel();
  const text = "The *floor* gives way.";
  expect((await bout.do(a.player, "narrate", { text })).status).toBe(403);
  await bout.do(manager, "narrate", { text }).ok();
  const check = {
    action: "skill_check",
    target_id: (await bout.actor(a)).id,
    skill: "stealth",
    total: 1,
  };
  expect((await bout.do(a.player, "act", check)).status).toBe(403);
  await bout.do(manager, "act", check).ok();
  expect((await bout.log(a.player)).slice(-2)).toMatchObject([
    { kind: "narration", text },
    { text: expect.stringMatching(/tries Stealth/), dice: [{ sides: 10 }] },
  ]);
});

test("an invited character is told, and takes part only by joining", async () => {
  const [a, b, guest] = [await hero(), await hero(), await hero()];
  const bout = await draft("combat", [a, b], manager);
  const invite = () => bout.do(manager, "invite", { character_id: guest.id });
  expect(await invite().ok()).toMatchObject({ actors: [{}, {}], invited: [{ name: guest.name }] });
  expect((await invite()).status).toBe(409);
  expect((await guest.player.get("/notices").ok())[0].text).toMatch(/invites your character/);
  expect(await bout.join(guest).ok()).toMatchObject({ actors: [{}, {}, {}], invited: [] });
});

test("a prompt takes its default when the time is up, once", async () => {
  const { a, b, bout } = await duel();
  const order = { actor_id: (await bout.actor(b)).id, action: "standing_order", defense: "ask" };
  await bout.do(b.player, "act", order).ok();
  await bout.do(manager, "set_time_limit", { minutes: 10 }).ok();
  await bout.strike(a, b);
  const after = async (minutes: number) => {
    app.clock.advance({ minutes });
    await Promise.all([takeDueDefaults(app.runtime), takeDueDefaults(app.runtime)]);
    return (await bout.read()).awaited.map(({ what }: Json) => what);
  };
  expect([await after(9), await after(1), await after(60)]).toEqual([
    ["defense"],
    ["turn"],
    ["turn"],
  ]);
  expect((await bout.log()).filter(({ kind }) => kind === "attack")).toHaveLength(1);
  expect(await app.verify()).toEqual([]);
});

test("removing the actor who is awaited lets the round go on", async () => {
  const [a, b, c] = [await hero(QUICK), await hero(SLOW), await hero(SLOW)];
  const bout = await started("combat", [a, b, c]);
  const actor_id = (await bout.actor(a)).id;
  const { awaited, actors } = await bout.do(manager, "remove_actor", { actor_id, reason }).ok();
  expect(awaited).toMatchObject([{ actor_id: actors[0].id, what: "turn" }]);
});

test.each([
  [{ potency: undefined, origin: "human" }, /needs a Devil Potency/],
  [{ abilities: [design({ kind: "technique", stamina: 9999 })] }, /costs 9999 Stamina/],
])("a stat block that cannot use its ability is refused: %j", async (changes, why) => {
  const body = { game: "devil_hunter", sheet: { ...OGRE, ...changes } };
  const { status, body: answer } = await manager.post("/bestiary", body);
  expect([status, answer.detail]).toEqual([422, expect.stringMatching(why)]);
});
