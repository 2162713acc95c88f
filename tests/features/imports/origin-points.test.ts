import { afterAll, describe, expect, test } from "vitest";
import { recordOriginPoints } from "../../../server/store/formats/2/origin-points.ts";
import { TABLES } from "../../../server/store/tables.ts";
import { upgrade } from "../../../server/store/upgrade.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { STORE } from "../../support/database.ts";
import { publishEdited } from "../characters/fixture.ts";
import { GAME, reason, STATS } from "../events/cast.ts";

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const player = await app.user("player");
let count = 0;

const design = (points: number) => ({
  name: "Sample strike",
  rank: "c",
  skill: "close_combat",
  action: "major",
  range: "engaged",
  custom_effect: "Something of its own",
  custom_points: points,
});
const technique = (points: number, more = {}) => ({
  ...design(points),
  kind: "technique",
  ...more,
});

/** A Human has 6 Technique points, and a Hybrid 4 of each kind. */
async function veteran(abilities: object[], more = {}) {
  const name = `Sample veteran ${++count}`;
  const sheet = { name, origin: "human", stats: STATS, abilities, ...more };
  const characters = [{ owner: player.id, sheet }];
  const [id] = (await owner.post("/imports/characters", { game: GAME, characters }).ok())
    .character_ids;
  const path = `/characters/${id}`;
  const read = async () => (await owner.get(path).ok()).sheet;
  return {
    read,
    paid: async () => (await read()).abilities.map((ability: Json) => ability.origin_points),
    becomeHybrid: () =>
      owner
        .post(`${path}/correct`, {
          correction: "correct_origin",
          origin: "hybrid",
          potency: 40,
          reason,
        })
        .ok(),
    async apply(data: object) {
      const body = { game: GAME, kind: "technique", character_id: id, data };
      const made = await player.post("/applications", body).ok();
      await owner.post(`/applications/${made.id}/approve`, { revision: 1 }).ok();
      return made.id;
    },
  };
}

async function expectToBePaidFor(hunter: Awaited<ReturnType<typeof veteran>>) {
  const revises = (await hunter.read()).abilities[0].id;
  await hunter.apply({ ...design(3), revises });
  expect((await hunter.read()).technique_points).toBe(3);
  await hunter.becomeHybrid();
  expect((await hunter.read()).technique_points).toBe(1);
}

describe("an imported ability", () => {
  test("is refunded when it is made cheaper, and counts when the origin is corrected", async () => {
    await expectToBePaidFor(await veteran([technique(5)]));
  });

  test.each([
    ["until they run out", [technique(4), technique(5), technique(2)], {}, [4, 2, 0]],
    ["less those that the file leaves unspent", [technique(5)], { technique_points: 4 }, [2]],
    [
      "less those that the file gives another",
      [technique(5), technique(4, { origin_points: 3 })],
      {},
      [3, 3],
    ],
    [
      "of its own kind",
      [technique(5), technique(3, { kind: "devil_power", rank: "d" })],
      { origin: "hybrid", potency: 40 },
      [4, 3],
    ],
  ])("takes origin points %s", async (_name, abilities, more, paid) => {
    expect(await (await veteran(abilities, more)).paid()).toEqual(paid);
  });

  test("is paid for under a community's copy of the rules that lacks paid_from", async () => {
    await publishEdited(owner, [["devil_hunter/sheet.yaml", /^ +paid_from:.*\n/m, ""]]);
    expect(JSON.stringify(await owner.get("/rules").ok())).not.toContain("paid_from");
    await expectToBePaidFor(await veteran([technique(5)]));
  });
});

test("the upgrade records what abilities of format 1 used up, and keeps revisions reversible", async () => {
  const unrecorded = (points: number) => technique(points, { origin_points: 0 });
  const plain = await veteran([unrecorded(5)]);
  const bought = await veteran([technique(5, { origin_points: 0, dp_paid: 5 })]);
  const corrected = await veteran([unrecorded(5)]);
  await corrected.becomeHybrid();
  const revised = await veteran([unrecorded(2)]);
  await revised.apply(design(1));
  const revises = (await revised.read()).abilities[0].id;
  const revision = await revised.apply({ ...design(4), revises });

  const format = { tables: TABLES, steps: [recordOriginPoints] };
  await app.store.write((tx) => upgrade(tx, STORE, format, format));
  await expectToBePaidFor(plain);
  expect([await bought.paid(), await corrected.paid()]).toEqual([[0], [0]]);
  expect(await revised.paid()).toEqual([4, 1]);
  await owner.post(`/applications/${revision}/undo_approval`, { reason }).ok();
  expect([await revised.paid(), (await revised.read()).technique_points]).toEqual([[2, 1], 3]);
  expect(await app.verify()).toEqual([]);
});
