import { afterAll, describe, expect, test } from "vitest";
import { MARROW } from "../../games/bloodsuckers/cast.ts";
import { openTable } from "../../games/table.ts";
import { BOUNCER, BRUJAH } from "../../games/vampire-v5/cast.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { BLOODED, OGRE, openArena, QUICK, reason, SLOW } from "./arena.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, manager, hero, draft, eventDraft, started, duel, sheetOf } = await openArena(app);

async function dashboard(user: Client): Promise<string[]> {
  return (await user.get("/dashboard").ok()).map(({ label }: Json) => label);
}

describe("the only player", () => {
  test("neither ends a fight with an NPC nor slips out of an attack", async () => {
    const a = await hero(SLOW);
    const bout = await eventDraft();
    await bout.join(a, { standing_order: "ask" }).ok();
    const block = await manager.post("/bestiary", { game: "devil_hunter", sheet: OGRE }).ok();
    await bout.do(manager, "add_npcs", { stat_block_id: block.id }).ok();
    await bout.do(a.player, "acknowledge").ok();
    await bout.do(manager, "start").ok();

    expect((await bout.do(a.player, "end").ok()).status).toBe("active");
    expect((await bout.do(a.player, "end")).body.message).toMatch(/A manager has yet to/);
    expect(await dashboard(manager)).toContain("The players ask to end it");

    const [actor_id, target_id] = [(await bout.actor(OGRE)).id, (await bout.actor(a)).id];
    const attack = { actor_id, target_id, action: "weapon_attack", weapon: "unarmed" };
    const { unsettled } = await bout.do(manager, "act", attack).ok();
    expect(unsettled).toBe(`Waiting for ${a.name} to choose a defense.`);
    expect(await dashboard(manager)).not.toContain("The players ask to end it");
    const ways = [
      await bout.do(a.player, "end"),
      await bout.do(a.player, "withdraw", { actor_id: target_id }),
      await bout.do(a.player, "remove_actor", { actor_id: target_id, reason }),
      await bout.do(a.player, "cancel"),
      await bout.do(a.player, "advance"),
      await admin.post(`/characters/${a.id}/retire`, { reason }),
    ];
    expect(ways.map(({ body }) => body.message)).toEqual(
      [
        /only a manager can end/,
        /not yours/,
        /lacks the permission/,
        /not yours/,
        /not your turn/,
        /has not ended/,
      ].map((why) => expect.stringMatching(why)),
    );

    expect(await bout.do(manager, "end").ok()).toMatchObject({
      status: "completed",
      unsettled: null,
    });
    expect((await bout.log()).at(-2).text).toMatch(/the defense comes to nothing/);
  });

  test("does not end a Scene that only the Referee could open", async () => {
    const table = await openTable(app, "bloodsuckers", MARROW, admin);
    const marrow = await table.hero();
    const scene = await table.encounter([marrow]);
    expect((await marrow.player.post(`/encounters/${scene.id}/end`).ok()).status).toBe("active");
    expect((await marrow.sheet()).downtime).toBe(false);
    expect((await scene.end()).may_die).toBe(true);
  });
});

test("while an attack waits, players neither end the fight nor take their consent back", async () => {
  const [a, b] = [await hero(QUICK), await hero(SLOW)];
  const bout = await draft("narrative", [a]);
  await bout.join(b, { consent: true, standing_order: "ask" }).ok();
  await bout.do(a.player, "start").ok();
  await bout.strike(a, b);
  expect((await bout.do(a.player, "end")).body.message).toMatch(/only a manager can end/);
  expect((await bout.do(b.player, "consent", { consent: false })).body.message).toMatch(
    /consent stands/,
  );

  const actor_id = (await bout.actor(b)).id;
  await bout.do(b.player, "act", { actor_id, action: "defend", defense: "passive" }).ok();
  await bout.do(a.player, "end").ok();
  await bout.do(b.player, "end").ok();
  expect((await sheetOf(b)).injuries).toHaveLength(1);
});

describe("a V5 round that is rolled", async () => {
  const table = await openTable(app, "vampire_v5", BRUJAH, admin);

  /** Ann has lost, and may still re-roll. */
  async function lostRound() {
    const ann = await table.hero();
    const conflict = await table.encounter([ann], [BOUNCER]);
    const blow = { attribute: "strength", skill: "brawl", modifier: 12, take_half: true };
    const aim = { target_id: conflict.idOf(ann), source: "fire" };
    await conflict.act(BOUNCER, "declare", { ...blow, ...aim }).ok();
    const { unsettled } = await conflict.act(ann, "declare", { attribute: "wits" }).ok();
    expect(unsettled).toMatch(/are rolled/);
    const send = (user: Client, action: string, body = {}) =>
      user.post(`/encounters/${conflict.id}/${action}`, body);
    return { ann, conflict, send };
  }

  test("is settled by a manager's End", async () => {
    const { ann, conflict, send } = await lostRound();
    expect((await send(ann.player, "end")).body.message).toMatch(/only a manager can end/);
    await conflict.end();
    expect((await ann.sheet()).health.aggravated).toBeGreaterThan(0);
    expect(await app.verify()).toEqual([]);
  });

  test.each(["loser", "winner"])("is settled before its %s is removed", async (who) => {
    const { ann, conflict, send } = await lostRound();
    const actor_id = conflict.idOf(who === "loser" ? ann : BOUNCER);
    expect((await send(admin, "remove_actor", { actor_id, reason }).ok()).round).toBe(2);
    await conflict.end();
    expect((await ann.sheet()).health.aggravated).toBeGreaterThan(0);
  });
});

test("an unhealed Mortal injury incapacitates, on the sheet and in the next fight", async () => {
  const { a, b, bout } = await duel();
  const { dying } = await bout.wound(b, "mortal");
  await bout.do(manager, "end", { fates: { [dying[0]]: "stable" } }).ok();
  expect((await b.player.get(`/characters/${b.id}`)).text).toContain("Incapacitated");

  const next = await started("lethal", [a, b]);
  const { id, out, bars } = await next.actor(b);
  expect(bars[0].value).toBeLessThan(bars[0].max);
  expect(out).toBe("Incapacitated");
  expect((await next.do(a.player, "advance").ok()).current_actor_id).not.toBe(id);

  const injury_id = `${id}/${(await sheetOf(b)).injuries[0].id}`;
  await next.do(manager, "act", { action: "heal_injury", injury_id, reason }).ok();
  expect((await next.actor(b)).out).toBeNull();
});

test("Blood that has left the sheet meanwhile regenerates nothing", async () => {
  const [a, b] = [await hero(BLOODED), await hero(SLOW)];
  const correct = (body: object) =>
    admin.post(`/characters/${a.id}/correct`, { ...body, reason }).ok();
  await correct({ correction: "add_injury", severity: "severe" });
  const bout = await started("combat", [a, b]);
  const { injuries } = await sheetOf(a);
  const regenerate = { action: "regenerate", injury_id: injuries[0].id };
  await bout.do(a.player, "act", { ...regenerate, actor_id: (await bout.actor(a)).id }).ok();
  await correct({ correction: "correct_potency", potency: 6 });
  await bout.do(manager, "end").ok();
  expect(await sheetOf(a)).toMatchObject({ blood: 3, injuries });
});
