import { afterAll, expect, test } from "vitest";
import { TABLES, untyped } from "../../../server/store/index.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { type Bout, OGRE, openArena, QUICK, reason, SLOW } from "./arena.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, manager, hero, teach, draft } = await openArena(app);
const reviewer = await app.user("reviewer");

const a = await hero(QUICK, undefined, "*Aki* @everyone");
const b = await hero(SLOW, reviewer);
const ability_id = await teach(a, {
  name: "Moon Fang",
  impact: 3,
  stamina: 2,
  conditions: ["prone"],
});
const block = await manager.post("/bestiary", { game: "devil_hunter", sheet: OGRE }).ok();
const bout = await draft("combat", [b], a.player);
await bout.join(a, { side: "Aki's crew" }).ok();
await bout.do(manager, "add_npcs", { stat_block_id: block.id }).ok();
await bout.do(manager, "start").ok();
const [ogre, first, second] = (await bout.read()).actors;
const power = ogre.options.find((option: Json) => option.action === "ability").form.properties
  .ability_id.default;
await bout
  .do(manager, "act", {
    actor_id: ogre.id,
    action: "ability",
    ability_id: power,
    target_id: second.id,
  })
  .ok();
await bout.do(manager, "advance").ok();
await bout
  .do(a.player, "act", { actor_id: first.id, action: "ability", ability_id, target_id: second.id })
  .ok();

/** The ogre's stats, and each total that holds one of them. */
const OGRE_NUMBERS = /[ :](39\d|44\d|7[6-9]\d|88\d|16\d\d)[ ,}]/;

async function everythingSeenBy(user: Client, fight: Bout): Promise<string> {
  const log = await fight.log(user);
  const stream = await user.stream(`/encounters/${fight.id}/stream`);
  const streamed = [];
  while (streamed.length < log.length) streamed.push(await stream.next());
  await stream.close();
  const paths = [
    "/encounters",
    "/audit?range=[0,999]&filter={%22resource%22:%22encounters%22}",
    "/bestiary",
    "/dashboard",
    "/notices",
  ];
  const answers = await Promise.all(paths.map(async (path) => (await user.get(path)).text));
  return JSON.stringify([log, streamed, await fight.read(user)]) + answers.join();
}

test("an impartial manager sees every secret", async () => {
  const seen = await everythingSeenBy(manager, bout);
  expect(seen).toContain("Moon Fang");
  expect(seen).toContain("Ogre's secret");
  expect(seen).toMatch(OGRE_NUMBERS);
});

test("onlookers, and staff who are in the fight, see none", async () => {
  for (const user of [await app.user("player"), reviewer.staffView]) {
    const seen = await everythingSeenBy(user, bout);
    expect(seen).toContain("with a hidden ability");
    expect(seen).not.toMatch(/Moon Fang|Ogre's secret/);
    expect(seen).not.toMatch(OGRE_NUMBERS);
    expect((await bout.actor(a, user)).bars[1]).toMatchObject({
      value: null,
      max: null,
      word: "Fresh",
    });
  }
});

test("an owner sees their own secrets, and copies none of them for Discord", async () => {
  expect(await everythingSeenBy(a.player, bout)).not.toMatch(OGRE_NUMBERS);
  expect((await bout.actor(a, a.player)).bars[1]).toMatchObject({ value: 23, max: 25 });
  const { text, discord_text } = (await bout.log(a.player)).findLast(
    ({ kind }) => kind === "attack",
  );
  expect(text).toContain("Moon Fang");
  expect(discord_text).toContain(
    `**\\*Aki\\* @\u200beveryone** attacks **${b.name}** with a hidden ability`,
  );
  expect(discord_text).toMatch(/> Accuracy: \? = \d+ Die \+ 36 TEC/);
});

test("an open stream follows a change of role", async () => {
  const demoted = await app.user("reviewer");
  const stream = await demoted
    .with({ "last-event-id": String((await bout.log()).at(-1).id) })
    .stream(`/encounters/${bout.id}/stream`);
  async function nextTotal(): Promise<unknown> {
    await bout
      .do(manager, "act", { action: "fear_check", target_id: ogre.id, pressure: "primal" })
      .ok();
    return (await stream.next())?.data.checks[0].figures[0].value;
  }
  expect(await nextTotal()).toBeGreaterThan(776);
  await admin.post(`/users/${demoted.id}/set_role`, { role: "player", reason }).ok();
  expect(await nextTotal()).toBeUndefined();
  await stream.close();
});

test("erasing a player takes their words from every table, and the dice still verify", async () => {
  const owner = await app.user("owner");
  expect((await a.player.get("/account/data")).text).toContain("Moon Fang");
  await bout.do(manager, "end", { fates: { [second.id]: "stable" } }).ok();
  await owner.post(`/users/${a.player.id}/erase`, { reason }).ok();
  for (const { name } of TABLES) {
    const rows = await untyped(app.store.db).selectFrom(name).selectAll().execute();
    expect(JSON.stringify(rows), name).not.toMatch(/Moon Fang|Aki|Sample bout/);
  }
  expect(await app.verify()).toEqual([]);
});
