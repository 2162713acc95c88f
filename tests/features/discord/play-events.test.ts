import { expect, test } from "vitest";
import { openArena } from "../encounters/arena.ts";
import { announce, GAME, plan } from "../events/cast.ts";
import { startPlaying } from "./players.ts";

const { app, phoneOf } = await startPlaying();
const { admin, hero } = await openArena(app);

test("a player signs up once, waits behind another, and withdraws", async () => {
  await plan(app, admin, { name: "Not announced" });
  const event = await announce(app, admin, { name: "Night market", places: 1 });
  const [a, b] = [await hero(), await hero()];
  const [first, second] = [await phoneOf(a), await phoneOf(b)];
  for (const phone of [first, second]) {
    expect((await phone.use("play")).labels).toEqual(["Event: Night market"]);
    await phone.press("Event: Night market");
    await phone.press("Sign up");
  }
  const again = first.copy();
  expect((await first.press("Sign up")).content).toContain("has a place");
  expect((await second.press("Sign up")).content).toContain("on the waiting list");
  for (const _press of [1, 2]) await first.press("Withdraw");
  expect((await again.press("Sign up")).content).toMatch(/already done/);
  expect(await event.list()).toEqual({ placed: [b.name], waiting: [] });
});

test("a risk that has risen is never accepted unseen", async () => {
  const event = await announce(app, admin, { name: "Raid", risk: "combat" });
  const [early, late] = [await hero(), await hero()];
  await event.signUp(early).ok();
  const stale = await (await phoneOf(late)).use("play");
  await stale.press("Event: Raid");
  await stale.press("Sign up");
  await event.replan({ risk: "lethal" }).ok();
  expect((await stale.press("Sign up")).content).toMatch(/risk has changed.*can die/s);

  const phone = await (await phoneOf(early)).use("play");
  expect((await phone.press(/^Accept the risk/)).content).toContain("can die");
  expect((await event.read()).sign_ups).toMatchObject([{ accepts_risk: false }]);
  await phone.press(/^Accept the risk/);
  expect((await event.read()).sign_ups).toMatchObject([{ accepts_risk: true }]);
});

test("a member signs their group up for a group's event", async () => {
  const game = `${GAME}.squad`;
  const founder = await hero();
  const founding = { game, character_id: founder.id, sheet: { name: "Sample squad" } };
  await admin.post("/characters/create_group", founding).ok();
  const event = await announce(app, admin, { game, name: "Squad drill" });
  const phone = await (await phoneOf(founder)).use("play");
  await phone.press("Event: Squad drill");
  for (const _press of [1, 2]) await phone.press("Sign up");
  expect((await event.list()).placed).toEqual(["Sample squad"]);
});
