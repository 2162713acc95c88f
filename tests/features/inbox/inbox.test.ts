import Type from "typebox";
import { afterAll, expect, test } from "vitest";
import { type NewNotice, notify } from "../../../server/features/inbox/index.ts";
import { conflict, defineAction } from "../../../server/runtime/index.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { adjusted, say } from "../comments/talk.ts";
import { announce, castOf, reason } from "../events/cast.ts";

const ring = defineAction({
  resource: "bells",
  subject: "none",
  name: "ring",
  label: "Ring",
  description: "Sends a notice.",
  permission: "signed_in",
  input: Type.Object({ notice: Type.Unsafe<NewNotice>({}), fails: Type.Boolean() }),
  async run(context) {
    await notify(context, context.input.notice);
    if (context.input.fails) throw conflict("It failed afterwards.");
  },
});

const app = await startApp({ extraFeatures: [{ actions: [ring] }] });
afterAll(app.stop);
const sender = await app.user("owner");

const send = (notice: Partial<NewNotice>, fails = false) =>
  sender.post("/bells/ring", {
    notice: { kind: "turn", text: "Hello.", link: "/here", ...notice },
    fails,
  });
const texts = async (user: Client) =>
  (await user.list("notices").ok()).map((notice: Json) => notice.text);
const unread = async (user: Client) => (await user.get("/inbox").ok()).unread;

test("a notice reaches each recipient once, never the actor, and not if its action fails", async () => {
  const player = await app.user("player");
  await send({ to: [player.id, player.id, sender.id] }).ok();
  expect((await send({ to: player.id }, true)).status).toBe(409);
  expect([await texts(player), await texts(sender)]).toEqual([["Hello."], []]);
});

test("only its recipient marks a notice read", async () => {
  const [player, other] = [await app.user("player"), await app.user("player")];
  for (const text of ["One.", "Two.", "Three."])
    await send({ to: [player.id, other.id], text }).ok();
  const [newest] = await player.list("notices").ok();
  expect((await sender.staffView.post(`/notices/${newest.id}/mark_read`)).status).toBe(404);
  expect(await player.post(`/notices/${newest.id}/mark_read`).ok()).toMatchObject({
    text: "Three.",
    read: true,
  });
  expect(await unread(player)).toBe(2);
  await player.post("/notices/mark_all_read").ok();
  expect([await unread(player), await unread(other)]).toEqual([0, 3]);
});

test("a notice can replace those of its kind and link", async () => {
  const player = await app.user("player");
  await send({ to: player.id, text: "Round 1." }).ok();
  await send({ to: player.id, text: "Elsewhere.", link: "/there" }).ok();
  await send({ to: player.id, text: "Round 2.", replaces: true }).ok();
  expect(await texts(player)).toEqual(["Round 2.", "Elsewhere."]);
});

test("erasing a user takes the notices that quote them", async () => {
  const [player, leaver] = [await app.user("player"), await app.user("player")];
  await send({ to: player.id, text: "About the leaver.", quotes: [leaver.id] }).ok();
  await send({ to: player.id, text: "About the weather." }).ok();
  await sender.post(`/users/${leaver.id}/erase`, { reason: "They asked." }).ok();
  expect(await texts(player)).toEqual(["About the weather."]);
});

test("erasing a former owner takes the name that they gave a character out of later notices", async () => {
  const { admin, player, hunter } = await castOf(app);
  const [leaver, stranger] = [await app.user("player"), await app.user("player")];
  const id = await hunter("Yew Marlowe", leaver);
  await admin.post(`/characters/${id}/transfer`, { owner_id: player.id, reason }).ok();
  await say(player, await adjusted(admin, id, 2), "Why?").ok();
  const event = await announce(app, admin, { name: "Raid" });
  await event.signUp({ player, id }).ok();
  await admin.post(`${event.path}/drop`, { character_id: id, reason }).ok();
  await send({ to: stranger.id, text: "Another Yew Marlowe." }).ok();

  await sender.post(`/users/${leaver.id}/erase`, { reason }).ok();
  expect(await texts(admin)).toEqual(["Pia commented on a correction of [erased]."]);
  expect(await texts(player)).toContain(`[erased] was taken off the list for Raid: ${reason}`);
  expect(String(await texts(player))).not.toContain("Marlowe");
  expect(await texts(stranger)).toEqual(["Another Yew Marlowe."]);
});
