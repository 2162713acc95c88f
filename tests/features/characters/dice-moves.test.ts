import { afterAll, expect, test } from "vitest";
import { openTable } from "../../games/table.ts";
import { rulesWithOnly } from "../../low-code/community.ts";
import { DELVER, DELVERS } from "../../low-code/delvers.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";

const app = await startApp({ rules: await rulesWithOnly(DELVERS) });
afterAll(app.stop);
const { admin, hero } = await openTable(app, "delvers", DELVER);

const read = (id: string): Promise<Json> => admin.get(`/characters/${id}`).ok();

async function failedTest() {
  const delver = await hero();
  const { id } = await delver.roll("test", { ability: "might" }, [6]);
  const follow = (follow_up: string, input = {}) =>
    delver.player.post(`/rolls/${id}/follow_up`, { follow_up, ...input });
  const latest = async () =>
    (
      await admin.list("rolls", { filter: { character_id: delver.id }, sort: ["id", "DESC"] }).ok()
    )[0];
  return { delver, follow, latest };
}

test("one formula gives a whole map", async () => {
  const { derived } = await read((await hero()).id);
  expect(derived.modifiers).toEqual({ might: 2, grace: 0, wits: -1 });
});

test("points change a result, on the same dice, and only as many as are held", async () => {
  const { delver, follow, latest } = await failedTest();
  expect((await follow("nudge", { points: 4 })).status).toBe(422);
  await follow("nudge", { points: 2 }).ok();
  expect((await latest()).checks[0]).toMatchObject({ outcome: "success", dice: [{ faces: [6] }] });
  expect((await delver.sheet()).luck).toBe(1);
});

test("a whole roll is made again", async () => {
  const { delver, follow, latest } = await failedTest();
  app.dice.queue(20);
  await follow("try_again").ok();
  expect((await latest()).checks[0].outcome).toBe("critical");
  expect((await delver.sheet()).luck).toBe(1);
});

test("a rolled reward is paid through the ledger, and can be reversed", async () => {
  const delver = await hero();
  app.dice.queue(4, 3);
  const { change_id } = await delver.move("loot", { depth: 1 }, admin).ok();
  expect((await read(delver.id)).balances.gold).toBe(7);
  await admin.post(`/character_changes/${change_id}/reverse`, { reason: "A slip" }).ok();
  expect((await read(delver.id)).balances.gold).toBe(0);
  expect(await app.verify()).toEqual([]);
});

test("an effect reaches every record that matches", async () => {
  const spells = ["Fire", "Frost", "Fog"].map((name) => ({ name, spent: name !== "Frost" }));
  const delver = await hero({ spells });
  await delver.move("rest", {}, admin).ok();
  expect((await delver.sheet()).spells.map(({ spent }: Json) => spent)).toEqual([
    false,
    false,
    false,
  ]);
});
