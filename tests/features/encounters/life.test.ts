import { afterAll, describe, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { BLOODED, OGRE, openArena, QUICK, reason, SLOW } from "./arena.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, manager, hero, draft, eventDraft, started, duel, sheetOf } = await openArena(app);
const ogre = await manager.post("/bestiary", { game: "devil_hunter", sheet: OGRE }).ok();
const severities = async (who: { id: string }) =>
  (await sheetOf(who)).injuries.map((injury: Json) => injury.severity);

describe("a draft", () => {
  test("takes only its owner's active characters, once, with the game's own fields", async () => {
    const [a, b] = [await hero(), await hero()];
    const bout = await draft("combat", [a]);
    expect((await bout.do(manager, "join", { character_id: b.id })).status).toBe(403);
    expect((await bout.join(a)).status).toBe(409);
    expect((await bout.join(b, { band: "orbit" })).body.errors.band).toContain("Engaged; Close");
    expect((await bout.join(b, { initiative_modifier: 50 })).status).toBe(422);
    expect((await bout.do(a.player, "start")).body.message).toContain("at least 2 actors");
    await bout.join(b, { band: "long", side: "Rivals" }).ok();
    expect(await bout.actor(b)).toMatchObject({ character_id: b.id, band: "long", side: "Rivals" });
    await admin.post(`/characters/${b.id}/retire`, { reason }).ok();
    expect((await bout.do(a.player, "start")).body.message).toBe(`${b.name} is retired.`);
  });

  test("only staff open Event Lethal, from an event, and a risk must be the game's", async () => {
    const player = await app.user("player");
    const body = { game: "devil_hunter", name: "Raid", risk: "event_lethal" };
    expect((await player.post("/encounters", body)).status).toBe(403);
    expect((await player.post("/encounters", { ...body, risk: "spicy" })).status).toBe(422);
    expect(
      (await (await draft("combat", [], player)).do(player, "set_risk", { risk: "event_lethal" }))
        .status,
    ).toBe(403);
    expect((await manager.post("/encounters", body)).body.message).toMatch(/needs an event/);
    expect((await (await eventDraft()).read()).risk).toBe("event_lethal");
  });

  test("a new risk, opponent or owner clears the acknowledgements", async () => {
    const [a, b, c] = [await hero(), await hero(), await hero()];
    const bout = await eventDraft("lethal");
    for (const each of [a, b]) await bout.join(each).ok();
    const changes = [
      () => bout.do(manager, "set_risk", { risk: "event_lethal" }),
      () => bout.do(manager, "add_npcs", { stat_block_id: ogre.id }),
      () => bout.join(c),
      () => admin.post(`/characters/${c.id}/transfer`, { owner_id: b.player.id, reason }),
    ];
    for (const change of changes) {
      await bout.do(a.player, "acknowledge").ok();
      await change().ok();
      expect((await bout.actor(a)).acknowledged).toBe(false);
    }
    await bout.do(a.player, "acknowledge").ok();
    expect((await bout.do(manager, "acknowledge")).status).toBe(403);
    expect((await bout.do(manager, "start")).body.message).toContain(`${b.name}, ${c.name}`);
    await bout.do(b.player, "acknowledge").ok();
    await bout.do(manager, "start").ok();
    expect((await bout.do(manager, "set_risk", { risk: "combat" })).status).toBe(409);
  });

  test("the start takes each sheet afresh", async () => {
    const [a, b] = [await hero(), await hero()];
    const bout = await draft("combat", [a, b]);
    await admin
      .post(`/characters/${a.id}/correct`, {
        correction: "add_injury",
        severity: "severe",
        reason,
      })
      .ok();
    await bout.do(b.player, "start").ok();
    expect((await bout.actor(a)).bars[0]).toMatchObject({ value: 4, max: 17 });
  });

  test("only drafts are cancelled, and only they and the cancelled are deleted", async () => {
    const { a, b, bout: running } = await duel();
    expect((await running.do(manager, "cancel")).status).toBe(409);
    expect((await manager.delete(`/encounters/${running.id}`)).status).toBe(409);
    const bout = await draft("combat", [a, b]);
    expect((await bout.do(b.player, "cancel")).status).toBe(403);
    await bout.do(a.player, "cancel").ok();
    await a.player.delete(`/encounters/${bout.id}`).ok();
    expect(await bout.log()).toEqual([]);
  });

  test("a character is in one running encounter with lasting harm, and keeps its owner", async () => {
    const { a, b } = await duel();
    expect((await (await draft("combat", [a, b])).do(a.player, "start")).status).toBe(409);
    expect((await a.player.post(`/characters/${a.id}/move`, { move: "rest" })).status).toBe(409);
    const c = await hero();
    await started("narrative", [a, c]);
    expect(
      (await admin.post(`/characters/${c.id}/transfer`, { owner_id: b.player.id, reason })).status,
    ).toBe(409);
  });
});

describe("latecomers and NPCs", () => {
  test("a latecomer acknowledges, and then a manager admits it", async () => {
    const { bout } = await duel("lethal");
    const late = await hero();
    expect((await bout.join(late).ok()).actors).toHaveLength(2);
    const admit = { actor_id: (await bout.actor(late)).id, reason };
    expect((await bout.do(manager, "admit", admit)).status).toBe(409);
    await bout.do(late.player, "acknowledge").ok();
    expect((await bout.do(late.player, "admit", admit)).status).toBe(403);
    expect((await bout.do(manager, "admit", admit).ok()).actors).toHaveLength(3);
  });

  test("NPCs join several at once, and outlive their stat block", async () => {
    const { bout } = await duel();
    const block = await manager
      .post("/bestiary", { game: "devil_hunter", sheet: { ...OGRE, name: "Imp" } })
      .ok();
    const pack = { stat_block_id: block.id, count: 2 };
    expect((await bout.do(manager, "add_npcs", pack)).body.errors.reason).toBeDefined();
    await bout.do(manager, "add_npcs", { ...pack, reason }).ok();
    await manager.delete(`/bestiary/${block.id}`).ok();
    const names = (await bout.read()).actors.map((actor: Json) => actor.name);
    expect(names.slice(0, 2).sort()).toEqual(["Imp 1", "Imp 2"]);
  });

  test("a stat block is held to the game's fields", async () => {
    const made = (sheet: object) =>
      manager.post("/bestiary", { game: "devil_hunter", sheet: { ...OGRE, ...sheet } });
    expect((await made({ weapons: ["spoon"] })).body.errors["sheet.weapons.0"]).toBeDefined();
    expect((await made({ name: "  " })).status).toBe(422);
    expect(
      (await manager.put(`/bestiary/${ogre.id}`, { ...ogre, notes: "Slow to anger" }).ok()).sheet,
    ).toEqual(ogre.sheet);
  });
});

describe("the end", () => {
  test("players end it together, and any further action calls that off", async () => {
    const { a, b, bout } = await duel();
    await bout.do(b.player, "end").ok();
    await bout.strike(a, b);
    expect((await bout.do(a.player, "end").ok()).status).toBe("active");
    expect((await bout.do(b.player, "end").ok()).status).toBe("completed");
    expect(await severities(b)).toHaveLength(1);
  });

  test("the write-back happens once, on top of a correction made meanwhile", async () => {
    const { a, bout } = await duel("combat", BLOODED);
    await bout.wound(a, "moderate");
    await bout.wound(a, "minor");
    const { id: actor_id, options } = await bout.actor(a, a.player);
    const [injury_id] = options.find((option: Json) => option.action === "regenerate").form
      .properties.injury_id.enum;
    await bout.do(a.player, "act", { actor_id, action: "regenerate", injury_id }).ok();
    await admin
      .post(`/characters/${a.id}/correct`, {
        correction: "add_injury",
        severity: "severe",
        reason,
      })
      .ok();
    const answers = await Promise.all([bout.do(manager, "end"), bout.do(admin, "end")]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect([await severities(a), (await sheetOf(a)).blood]).toEqual([["severe", "minor"], 15]);
  });

  test("a removed actor is written back then, and not again", async () => {
    const { a, b, bout } = await duel();
    await bout.wound(a, "severe");
    const after = await bout
      .do(manager, "remove_actor", { actor_id: (await bout.actor(a)).id, reason })
      .ok();
    expect([after.round, after.current_actor_id]).toEqual([1, (await bout.actor(b)).id]);
    await started("combat", [a, await hero()]);
    await bout.do(manager, "end").ok();
    expect(await severities(a)).toEqual(["severe"]);
  });

  test("Narrative harm lasts only with its owner's consent", async () => {
    const { a, b, bout } = await duel("narrative");
    await bout.do(b.player, "consent", { consent: true }).ok();
    expect(
      (await bout.do(b.player, "consent", { consent: true, actor_id: (await bout.actor(a)).id }))
        .status,
    ).toBe(403);
    for (const each of [a, b]) await bout.wound(each, "minor");
    await bout.do(manager, "end").ok();
    expect([await severities(a), await severities(b)]).toEqual([[], ["minor"]]);
  });

  test("the Dying need a manager's ruling, and nobody dies below Lethal risk", async () => {
    const { a, b, bout } = await duel();
    const { dying } = await bout.wound(b, "mortal");
    expect((await bout.do(a.player, "end")).status).toBe(409);
    expect((await bout.do(manager, "end")).body.message).toContain("Rule on their fate");
    expect((await bout.do(manager, "end", { fates: { [dying[0]]: "dead" } })).body.message).toBe(
      "Nobody dies at Combat risk.",
    );
    await bout.do(manager, "end", { fates: { [dying[0]]: "stable" } }).ok();
    expect((await sheetOf(b)).status).toBe("active");
  });

  test("a death reaches the sheet, and an admin can undo the write-back once", async () => {
    const { b, bout } = await duel("lethal");
    const { dying } = await bout.wound(b, "mortal");
    await bout.do(manager, "end", { fates: { [dying[0]]: "dead" } }).ok();
    expect((await sheetOf(b)).status).toBe("dead");
    expect((await bout.do(manager, "undo_write_back", { reason })).status).toBe(403);
    await bout.do(admin, "undo_write_back", { reason }).ok();
    expect(await sheetOf(b)).toMatchObject({ status: "active", injuries: [] });
    expect((await bout.do(admin, "undo_write_back", { reason })).status).toBe(409);
    expect((await bout.log()).at(-1).text).toContain("has been undone");
  });
});

test("staff do not manage a fight that they are in, unless an Owner, which the audit log notes", async () => {
  const [reviewer, owner] = [await app.user("reviewer"), await app.user("owner")];
  const [a, b, c] = [await hero(QUICK), await hero(SLOW, reviewer), await hero(SLOW, owner)];
  const bout = await started("combat", [a, b, c]);
  const tool = {
    action: "add_injury",
    target_id: (await bout.actor(a)).id,
    severity: "minor",
    reason,
  };
  const attempts = [
    await bout.do(reviewer, "act", tool),
    await bout.do(reviewer, "advance"),
    await bout.do(reviewer, "remove_actor", { actor_id: tool.target_id, reason }),
    await bout.strike(a, b, { reason }, reviewer),
  ];
  expect(attempts.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
  expect((await bout.do(reviewer, "end").ok()).status).toBe("active");
  await bout.do(owner, "act", tool).ok();
  const [entry] = await admin.list("audit", { sort: ["id", "DESC"], range: [0, 0] }).ok();
  expect(entry).toMatchObject({ self_dealing: true, reason });
  expect(await app.verify()).toEqual([]);
});
