import { afterAll, expect, test } from "vitest";
import { MARROW } from "../../games/bloodsuckers/cast.ts";
import { openTable } from "../../games/table.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, hero, encounter } = await openTable(app, "bloodsuckers", MARROW);
type Hero = Awaited<ReturnType<typeof hero>>;

const fail = (vampire: Hero) => vampire.roll("action", { trait: "charm" }, [4, 9, 1, 2]);
const endNight = (pack: Hero[], night: number) =>
  admin.post("/characters/move_many", { ids: pack.map(({ id }) => id), move: "end_night", night });
async function draw(vampire: Hero, roll: Json, index = 0) {
  const memory = (await vampire.sheet()).memories[index].id;
  const body = { follow_up: "draw_on_memory", memory, says: "It steadies me." };
  return vampire.player.post(`/rolls/${roll.id}/follow_up`, body);
}

test("a Memory re-rolls the d6s of a failure, once a Night", async () => {
  const ann = await hero();
  expect((await ann.roll("action", { trait: "body" }, [4, 9, 5])).follow_ups).toEqual([]);
  const roll = await fail(ann);
  app.dice.queue(5, 3);
  const { roll_id } = (await draw(ann, roll)).body;
  expect((await ann.player.get(`/rolls/${roll_id}`).ok()).checks).toMatchObject([
    { outcome: "weak_hit", dice: [{ faces: [4, 9] }, { faces: [5, 3] }] },
  ]);
  expect((await draw(ann, await fail(ann))).body.message).toMatch(/already drawn/);
  await endNight([ann], 1).ok();
  expect((await draw(ann, await fail(ann))).status).toBe(200);
});

test("a Faded Memory can be drawn on, and neither a Shattered one nor a Lie", async () => {
  const ann = await hero();
  const changes = [{ state: "shattered" }, { state: "intact", lie: true }, { state: "faded" }];
  for (const [index, { id }] of (await ann.sheet()).memories.entries()) {
    await ann.correct("correct_memory", { memory: id, ...changes[index] });
  }
  const roll = await fail(ann);
  const statuses = [];
  for (const index of [0, 1, 2]) statuses.push((await draw(ann, roll, index)).status);
  expect(statuses).toEqual([422, 422, 200]);
});

test("the Night ends for the whole pack at once, and once", async () => {
  const pack = [await hero(), await hero()];
  const answers = await Promise.all([endNight(pack, 1), endNight(pack, 1)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
  for (const vampire of pack) expect((await vampire.sheet()).hunger).toBe(2);
});

test("a Scene's end gives each vampire one choice of Downtime", async () => {
  const ann = await hero();
  const scene = await encounter([ann]);
  await scene.act(ann, "action", { trait: "mind", says: "I read the ledger." }).ok();
  await scene.act(null, "suffer", { target_id: scene.idOf(ann), wounds: 2 }).ok();
  expect((await ann.move("downtime", { option: "mend" })).status).toBe(409);
  await scene.end();
  await ann.move("downtime", { option: "mend" }).ok();
  expect(await ann.sheet()).toMatchObject({ wounds: 1, hunger: 2 });
  expect((await ann.move("downtime", { option: "feed" })).status).toBe(422);
  expect(await app.verify()).toEqual([]);
});

test("players cannot open Scenes of their own, to feed after each", async () => {
  const { player } = await hero();
  const draft = { game: "bloodsuckers", name: "A stroll", risk: "ordinary" };
  expect((await player.post("/encounters", draft)).status).toBe(403);
});

test("erasing a player takes their words out of rolls and Scenes", async () => {
  const ann = await hero({ virtue: "Quixotry" });
  await draw(ann, await fail(ann));
  const scene = await encounter([ann]);
  await scene.act(ann, "virtue", { says: "Quixotry again." }).ok();
  await scene.act(ann, "action", { trait: "mind" }).ok();
  const stored = async () => {
    const tables = ["encounters", "encounter_steps", "encounter_log", "character_changes"] as const;
    const rows = tables.map((table) => app.store.db.selectFrom(table).selectAll().execute());
    return JSON.stringify(await Promise.all(rows));
  };
  await scene.end();
  expect(await stored()).toContain("Quixotry");
  const owner = await app.user("owner");
  await owner.post(`/users/${ann.player.id}/erase`, { reason: "Asked" }).ok();
  expect(await stored()).not.toContain("Quixotry");
  expect(await app.verify()).toEqual([]);
});
