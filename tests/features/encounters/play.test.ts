import { createHash } from "node:crypto";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { faceOf } from "../../../server/engine/encounters/index.ts";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import { Client, type Json } from "../../support/client.ts";
import { createDatabase } from "../../support/database.ts";
import { Bout, openArena, reason } from "./arena.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, manager, duel } = await openArena(app);
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const attacks = async (bout: Bout) => (await bout.log()).filter(({ kind }) => kind === "attack");

describe("acting", () => {
  test("a refused action spends nothing and draws no die", async () => {
    const { a, b, bout } = await duel();
    const before = await bout.read();
    const refusals = [
      await bout.strike(b, a),
      await bout.strike(a, b, {}, b.player),
      await bout.strike(a, b, {}, await app.user("player")),
      await bout.strike(a, b, { weapon: "axe" }),
      await bout.strike(a, b, { dice: [10], modifier: 50 }),
      await bout.strike(a, a),
      await bout.strike(a, b, { action: "juggle" }),
      await bout.strike(a, b, {}, manager),
      await bout.do(a.player, "act", { action: "modifier", reason }),
      await bout.do(b.player, "advance"),
      await bout.do(a.player, "advance?preview=true"),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([
      409, 403, 403, 422, 422, 422, 422, 422, 403, 403, 422,
    ]);
    expect(await bout.read()).toEqual(before);
  });

  test("a repeated or stale request never attacks twice", async () => {
    const { a, b, bout } = await duel();
    const { version } = await bout.read();
    const once = a.player.with({ "idempotency-key": "swing" });
    const answers = await Promise.all([1, 2, 3].map(() => bout.strike(a, b, {}, once)));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect((await bout.strike(a, b)).status).toBe(409);
    await bout.do(a.player, "advance").ok();
    await bout.do(b.player, "advance").ok();
    expect((await bout.strike(a, b, { version })).status).toBe(409);
    expect(await attacks(bout)).toHaveLength(1);
  });

  test("the dashboard and inbox say who is awaited, and since when", async () => {
    const { a, b, bout } = await duel();
    const defender = { actor_id: (await bout.actor(b)).id };
    const since = app.clock.now().toISOString();
    app.clock.advance({ hours: 3 });
    await bout.do(b.player, "act", { ...defender, action: "standing_order", defense: "ask" }).ok();
    expect(await a.player.get("/dashboard").ok()).toContainEqual(
      expect.objectContaining({ label: `Waiting for ${a.name} to take a turn`, since }),
    );

    const { dice_drawn } = (await bout.strike(a, b)).body;
    expect(dice_drawn).toBe(2);
    const labels = async (user: Client) =>
      (await user.get("/dashboard").ok()).map((item: Json) => item.label);
    expect(await labels(b.player)).toContain(`Waiting for ${b.name} to choose a defense`);
    expect(await labels(a.player)).not.toContain(`Waiting for ${a.name} to take a turn`);
    expect((await b.player.get("/notices").ok())[0].text).toBe(
      `Waiting for ${b.name} to choose a defense in "Sample bout".`,
    );

    const answer = { ...defender, action: "defend", defense: "dodge" };
    expect((await bout.do(a.player, "act", answer)).status).toBe(403);
    expect((await bout.do(manager, "act", { ...answer, reason }).ok()).dice_drawn).toBe(4);
    expect((await attacks(bout))[0]).toMatchObject({ as_manager: true, user_name: manager.name });
  });

  test("voiding restores the state, keeps the entry and leaves its dice spent", async () => {
    const { a, b, bout } = await duel();
    const { actors, current_actor_id } = await bout.read();
    await bout.strike(a, b);
    await bout.do(a.player, "advance").ok();
    expect((await bout.do(a.player, "void", { reason })).status).toBe(403);
    await bout.do(manager, "void", { reason }).ok();
    expect(await bout.do(manager, "void", { reason }).ok()).toMatchObject({
      actors,
      current_actor_id,
      dice_drawn: 3,
    });
    expect((await bout.do(manager, "void", { reason })).status).toBe(409);
    await bout.strike(a, b);
    expect((await attacks(bout)).map(({ voided, dice }) => [voided, dice[0].number])).toEqual([
      [true, 3],
      [false, 4],
    ]);
  });
});

describe("the dice", () => {
  test("the seed shows nowhere until the end, and then gives every die by the documented method", async () => {
    const { a, b, bout } = await duel();
    await bout.strike(a, b);
    const owner = (await app.user("owner")).staffView;
    const paths = [
      `/encounters/${bout.id}`,
      "/encounters",
      "/encounter_log?range=[0,999]",
      "/audit?range=[0,999]",
      "/account/data",
    ];
    const seen = await Promise.all([
      ...paths.map((path) => owner.get(path)),
      a.player.get("/account/data"),
      bout.do(owner, "end?preview=true"),
    ]);
    const { seed, seed_hash } = await bout.do(manager, "end").ok();
    expect(seen.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 200, 422]);
    expect(seen.filter(({ text }) => text.includes(seed))).toEqual([]);

    expect(sha256(seed)).toBe(seed_hash);
    expect((await bout.log()).find(({ kind }) => kind === "start")).toMatchObject({
      text: "The encounter starts at Combat risk, with its dice sealed.",
      seal: seed_hash,
      discord_text: expect.stringContaining(seed_hash),
    });
    const faces = [1, 2, 3].map(
      (number) => (Number.parseInt(sha256(`${seed}:${number}:0`).slice(0, 8), 16) % 10) + 1,
    );
    expect((await bout.log()).flatMap(({ dice }) => dice).map(({ face }) => face)).toEqual(faces);
  });

  test("the values that would favour low faces are thrown away", () => {
    expect([faceOf("fffffff9", 10), faceOf("fffffffa", 10), faceOf("ffffffff", 8)]).toEqual([
      10,
      undefined,
      8,
    ]);
  });

  test("verify finds a swapped seed and a missing die", async () => {
    const { bout } = await duel();
    const { seed } = await bout.do(manager, "end").ok();
    const tamper = (changes: object) =>
      app.store.write((tx) =>
        tx.updateTable("encounters").set(changes).where("id", "=", bout.id).execute(),
      );
    await tamper({ seed: "other", seed_hash: sha256("other") });
    expect((await app.verify()).join()).toMatch(
      /not the one that the log announced.*is not what the seed gives/,
    );
    await tamper({ seed, seed_hash: sha256(seed), dice_drawn: 3 });
    expect((await app.verify()).join()).toContain("it drew 3 dice");
    await tamper({ dice_drawn: 2 });
    expect(await app.verify()).toEqual([]);
  });
});

test("the stream sends new entries, and resumes after a drop", async () => {
  const { a, b, bout } = await duel();
  const path = `/encounters/${bout.id}/stream`;
  const stream = await b.player
    .with({ "last-event-id": String((await bout.log()).at(-1).id) })
    .stream(path);
  await bout.strike(a, b);
  const attack = await stream.next();
  expect(attack?.data).toEqual((await bout.log(b.player)).find(({ kind }) => kind === "attack"));
  await stream.close();

  await bout.do(a.player, "advance").ok();
  const missed = (await bout.log()).find(({ id }) => id > Number(attack?.id));
  const resumed = await b.player.with({ "last-event-id": String(attack?.id) }).stream(path);
  expect((await resumed.next())?.data.id).toBe(missed.id);
  await resumed.close();
  expect((await b.player.with({ "last-event-id": "soon" }).get(path)).status).toBe(400);
  expect((await b.player.get("/encounters/nowhere/stream")).status).toBe(404);
});

test("a restart in the middle of an attack loses nothing", async () => {
  const database = await createDatabase();
  const first = await startApp({ db: database.location });
  const { a, b, bout } = await (await openArena(first)).duel();
  const actor_id = (await bout.actor(b)).id;
  await bout.do(b.player, "act", { actor_id, action: "standing_order", defense: "ask" }).ok();
  await bout.strike(a, b);
  const before = [await bout.read(), await bout.log()];
  await first.stop();

  const second = await startApp({ db: database.location });
  onTestFinished(() => second.stop().then(database.remove));
  const again = ({ headers }: Client) => new Client(second.url, headers);
  const resumed = new Bout(bout.id, again(bout.manager));
  expect([await resumed.read(), await resumed.log()]).toEqual(before);
  await resumed.do(again(b.player), "act", { actor_id, action: "defend", defense: "parry" }).ok();
  await resumed.do(resumed.manager, "end").ok();
  expect(await second.verify()).toEqual([]);
});

test("a running encounter keeps the rules that it started with", async () => {
  const earlier = await duel();
  const files = (await readRuleFolder(RULES_FOLDER)).map(({ path, text }) => ({
    path,
    text: text.replace("Sword, kind: melee, impact: 8", "Sword, kind: melee, impact: 9"),
  }));
  await admin
    .post("/rule_versions/publish", {
      files,
      based_on: (await earlier.bout.read()).rules_hash,
      reason,
    })
    .ok();
  const swings = [];
  for (const { a, b, bout } of [earlier, await duel()]) {
    await bout.strike(a, b, { weapon: "sword" });
    swings.push((await attacks(bout))[0].discord_text.match(/\d+ Sword/)[0]);
  }
  expect(swings).toEqual(["8 Sword", "9 Sword"]);
});
