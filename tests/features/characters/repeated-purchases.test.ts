import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { act, createSample, read, reason } from "./fixture.ts";

const app = await startApp();
afterAll(app.stop);
const [admin, player] = [await app.user("admin"), await app.user("player")];
const vampire = await createSample(admin, player, "vampire");
await act(admin, vampire, "adjust", { currency: "xp", amount: 40, reason }).ok();
const sorcery = { correction: "correct_discipline", discipline: "blood_sorcery", value: 1, reason };
await act(admin, vampire, "correct", sorcery).ok();

test.each([
  { purchase: "specialty", target: "brawl" },
  { purchase: "ritual", level: 1 },
])("the same $purchase cannot be bought twice, however it is typed", async (purchase) => {
  await act(player, vampire, "buy", { ...purchase, name: "Blood Walk" }).ok();
  const { xp } = (await read(player, vampire)).balances;
  const { status, body } = await act(player, vampire, "buy", { ...purchase, name: "blood  WALK" });
  expect([status, body.message]).toEqual([422, expect.stringContaining("already")]);
  expect((await read(player, vampire)).balances.xp).toBe(xp);
});
