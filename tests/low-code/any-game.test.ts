import { afterAll, expect, test } from "vitest";
import { openTable } from "../games/table.ts";
import { startApp } from "../support/app.ts";
import { LAMPLIGHTERS, rulesWithOnly, WICK } from "./community.ts";

const app = await startApp({ rules: await rulesWithOnly(LAMPLIGHTERS) });
afterAll(app.stop);
const { admin, hero, encounter } = await openTable(app, "lamplighters", WICK);

test("a re-roll takes back what the old faces did, and is paid for", async () => {
  const wick = await hero();
  const roll = await wick.roll("light", { knack: "climb" }, [2, 3, 9]);
  expect(await wick.sheet()).toMatchObject({ oil: 3, lamps: 0 });
  expect(roll.follow_ups[0].blocked).toBe("This costs 1 Pence, and the character has 0.");

  const pay = { currency: "pence", amount: 3, reason: "Wages" };
  await admin.post(`/characters/${wick.id}/adjust`, pay).ok();
  app.dice.queue(4);
  await wick.player.post(`/rolls/${roll.id}/follow_up`, { follow_up: "shield" }).ok();
  const { sheet, balances } = await admin.get(`/characters/${wick.id}`).ok();
  expect([sheet.oil, sheet.lamps, balances.pence]).toEqual([4, 1, 2]);
  expect(await app.verify()).toEqual([]);
});

test("a move that is not open is its owner's and the staff's alone", async () => {
  const [wick, other] = [await hero(), await hero()];
  const roll = await wick.roll("light", { knack: "nerve" }, [1, 1]);
  expect((await other.player.get(`/rolls/${roll.id}`)).status).toBe(404);

  const scene = await encounter([wick, other]);
  await scene.act(wick, "light", { knack: "climb" }).ok();
  expect(await scene.text(wick.player)).toContain(`${wick.name}: A lamp: It`);
  expect(await scene.text(other.player)).toContain(`${wick.name}: Light a lamp`);
});

test("an encounter needs no encounters.yaml, and writes its moves back", async () => {
  const wick = await hero();
  const scene = await encounter([wick]);
  await scene.act(wick, "light", { knack: "climb" }).ok();
  await scene.act(wick, "light", { knack: "tinker" }).ok();
  expect(await wick.sheet()).toMatchObject({ oil: 4, lamps: 0 });
  await scene.end();
  const { oil, lamps } = await wick.sheet();
  expect(4 - oil + lamps).toBe(2);
});
