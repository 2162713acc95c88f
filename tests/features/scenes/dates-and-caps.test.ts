import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { setStage } from "./stage.ts";

const app = await startApp();
afterAll(app.stop);
const { part, submit } = await setStage(app);

test("a date without a time stays that date", async () => {
  const cast = [await part("Sample one"), await part("Sample two")] as const;
  const today = app.clock.now().toISOString().slice(0, 10);
  expect((await submit([...cast], { played_at: today }).ok()).played_on).toBe(today);
  expect((await submit([...cast]).ok()).played_on).toBeNull();
});

test("a player has at most 25 scenes waiting", async () => {
  const [own, other] = [await part("Sample three"), await part("Sample four")];
  for (let count = 1; count < 25; count++) await submit([own, other]).ok();
  const last = await submit([own, other]).ok();
  const { status, body } = await submit([own, other]);
  expect([status, body.message]).toEqual([409, expect.stringContaining("25")]);
  await own.player.post(`/scenes/${last.id}/withdraw`).ok();
  await submit([own, other]).ok();
});
