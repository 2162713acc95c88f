import { afterAll, expect, test } from "vitest";
import { SHEETS } from "../../features/characters/fixture.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { openTable } from "../table.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, hero, encounter } = await openTable(app, "bloodsuckers", SHEETS.bloodsucker.sheet);
const MIST = { powers: [{ name: "Mist", kind: "instinct" }] };

test("a power helps its own kind of action", async () => {
  const vampire = await hero(MIST);
  await vampire.move("call_power", { power: (await vampire.sheet()).powers[0].id }).ok();
  const score = async (kind: string) =>
    (await vampire.roll("action", { trait: "mind", kind }, [5, 5, 3])).summary;
  expect([await score("instinct"), await score("smarts")]).toEqual([
    expect.stringContaining("scoring 5"),
    expect.stringContaining("scoring 3"),
  ]);
});

test("a power that is called on in a Scene ends with it, and its Hunger stays", async () => {
  const vampire = await hero(MIST);
  const scene = await encounter([vampire]);
  await scene.act(vampire, "call_power", { power: (await vampire.sheet()).powers[0].id }).ok();
  expect((await scene.read()).actors[0].conditions.map(({ label }: Json) => label)).toEqual([
    "A power is active",
  ]);
  await scene.end();
  expect(await vampire.sheet()).toMatchObject({ hunger: 2, powers: [{ active: false }] });
});

test("a hunted pack's vampires end the Night hungrier", async () => {
  const [packmate, loner] = [await hero(), await hero()];
  const pack = await admin
    .post("/characters/create_group", {
      game: "bloodsuckers.pack",
      character_id: packmate.id,
      sheet: { name: "Rats" },
    })
    .ok();
  await admin.post(`/characters/${pack.id}/move`, { move: "suspicion", amount: 6 }).ok();
  await admin
    .post("/characters/move_many", { ids: [packmate.id, loner.id], move: "end_night", night: 1 })
    .ok();
  expect([(await packmate.sheet()).hunger, (await loner.sheet()).hunger]).toEqual([3, 2]);
});
