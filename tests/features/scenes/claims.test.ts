import { afterAll, expect, test } from "vitest";
import { isDuplicate } from "../../../server/store/index.ts";
import { BRUJAH } from "../../games/vampire-v5/cast.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { editedRules } from "../../support/edited-rules.ts";
import { unguard } from "../../support/tamper.ts";
import { type Part, setStage } from "./stage.ts";

const rules = await editedRules({
  "devil_hunter/game.yaml": (text) => text.replace("time_zone: UTC", "time_zone: Europe/Berlin"),
  "vampire_v5/scenes.yaml": () =>
    "scenes: { currency: xp, reward: 2, weekly_cap: 5, min_summary: 5, min_owners: 1, within_days: 3 }",
});
const app = await startApp({ rules });
afterAll(app.stop);
const { admin, part, submit, act, confirmed, approved, earned } = await setStage(app);
const friend = await part("Friend");

async function playAndClaim(who: Part, changes?: object): Promise<number> {
  return (await act("claim", await approved([who, friend], changes), who)).status;
}

async function remaining({ player }: Part): Promise<number[]> {
  const { characters } = await player.get("/scene_week?game=devil_hunter").ok();
  return characters.map((character: Json) => character.remaining);
}

test("the cap is for each character, not each player", async () => {
  const first = await part("First");
  const second = await part("Second", first.player);
  for (const left of [2, 1, 0]) {
    await playAndClaim(first);
    await playAndClaim(second);
    expect(await remaining(first)).toEqual([left, left]);
  }
  const { status, body } = await act("claim", await approved([first, friend]), first);
  expect(status).toBe(422);
  expect(body.message).toBe(
    "First has claimed 3 DP for the week of 2030-01-14, and the weekly cap is 3.",
  );
  expect([await earned(first), await earned(second)]).toEqual([3, 3]);
});

test("withdrawn scenes use up none of the cap", async () => {
  const aki = await part("Aki");
  for (const scene of [await confirmed([aki, friend]), await confirmed([aki, friend])]) {
    await aki.player.post(`/scenes/${scene.id}/withdraw`).ok();
  }
  for (let count = 0; count < 3; count++) await playAndClaim(aki);
  expect(await earned(aki)).toBe(3);
});

test("claims made all at once pay each scene once, and stop at the cap", async () => {
  const aki = await part("Aki");
  const scenes = await Promise.all([1, 2, 3, 4, 5].map(() => approved([aki, friend])));
  const answers = await Promise.all([...scenes, ...scenes].map((one) => act("claim", one, aki)));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(3);
  expect(await earned(aki)).toBe(3);
});

test("a claim is private to its character, and only its player makes it", async () => {
  const aki = await part("Aki");
  const scene = await approved([aki, friend]);
  const before = await friend.player.get(`/scenes/${scene.id}`).ok();
  expect((await act("claim", scene, { ...aki, player: friend.player })).status).toBe(403);
  const { participants } = await act("claim", scene, aki).ok();
  expect(participants[0].claim).toMatchObject({ status: "paid", week_claimed: 1 });
  expect(participants[1].claim).toBeUndefined();
  expect(await friend.player.get(`/scenes/${scene.id}`).ok()).toEqual(before);
});

test("a reversed claim frees its place in the week, and cannot be made again", async () => {
  const aki = await part("Aki");
  const scene = await approved([aki, friend]);
  await act("claim", scene, aki).ok();
  await playAndClaim(aki);
  await playAndClaim(aki);
  const filter = { character_id: aki.id, kind: "scene" };
  const [entry] = await admin.list("ledger", { filter, sort: ["id", "ASC"] }).ok();
  await admin.post(`/ledger/${entry.id}/reverse`, { reason: "Not a real scene" }).ok();

  expect(await remaining(aki)).toEqual([1]);
  expect((await act("claim", scene, aki)).body.message).toMatch(/cannot be made again/);
  expect([await playAndClaim(aki), await playAndClaim(aki)]).toEqual([200, 422]);
  expect(await earned(aki)).toBe(3);
});

test("a dead character still receives what it earned", async () => {
  const aki = await part("Aki");
  const scene = await approved([aki, friend]);
  await admin.post(`/characters/${aki.id}/record_death`, { reason: "Eaten" }).ok();
  await act("claim", scene, aki).ok();
  expect(await earned(aki)).toBe(1);
});

test("every spelling of a link is the same link, and a neighbouring id is not", async () => {
  const aki = await part("Aki");
  const id = "1234567890123456789";
  await playAndClaim(aki, { url: `https://discord.com/channels/10/20/${id}` });
  for (const url of [
    `https://discordapp.com/channels/10/20/${id}`,
    `http://www.discord.com/channels/10/20/${id}/`,
    `https://ptb.discord.com/channels/10/20/${id}?from=search#top`,
    ` <HTTPS://Canary.DiscordApp.com/channels/10/20/${id}> `,
    `discord.com/channels/11/21/0${id}`,
    `https://discord.com:443/channels/10/${id}`,
  ]) {
    expect((await submit([aki, friend], { url })).body.errors?.url, url).toMatch(/already in/);
  }
  const next = "https://discord.com/channels/10/20/1234567890123456790";
  expect(await playAndClaim(aki, { url: next })).toBe(200);
});

test("a link that gets into two scenes pays once, and the database agrees", async () => {
  const [aki, bo] = [await part("Aki"), await part("Bo")];
  const url = "https://discord.com/channels/1/77";
  const [first, second] = [
    await approved([friend, aki], { url }),
    await approved([bo, aki], { url }),
  ];
  await act("claim", first, aki).ok();
  expect((await act("claim", second, aki)).body.message).toMatch(/with this Discord link/);
  await act("claim", second, bo).ok();

  const claim = { character_id: aki.id, week: first.week, amount: 1, change_id: 0 };
  for (const again of [
    { ...claim, scene_id: second.id, link_id: "77" },
    { ...claim, scene_id: first.id, link_id: "78" },
  ]) {
    const insert = app.store.write((tx) => tx.insertInto("scene_claims").values(again).execute());
    await expect(insert).rejects.toSatisfy(isDuplicate);
  }
});

test("another game has scenes once it has a scenes.yaml, on its own terms", async () => {
  const player = await app.user("player");
  const body = { game: "vampire_v5", owner_id: player.id, sheet: BRUJAH };
  const vampire = { player, id: (await admin.post("/characters", body).ok()).id };
  expect((await submit([vampire, friend])).body.message).toMatch(/is not a character of/);

  const statuses = [];
  for (let count = 0; count < 3; count++) {
    const scene = await approved([vampire], { game: "vampire_v5", summary: "A hunt" });
    statuses.push((await act("claim", scene, vampire)).status);
  }
  expect(statuses).toEqual([200, 200, 422]);
  expect(await earned(vampire)).toBe(4);
});

test.each([
  ["2030-03-31T21:30:00Z", "2030-03-31T22:30:00Z", "2030-03-25", "2030-04-01"],
  ["2030-10-27T22:30:00Z", "2030-10-27T23:30:00Z", "2030-10-21", "2030-10-28"],
])("Sunday 23:30 and an hour later are two weeks as the clocks change: %s", async (...times) => {
  const [sunday, monday, ...weeks] = times;
  const aki = await part("Aki");
  app.clock.set(monday);
  for (let count = 0; count < 3; count++) await playAndClaim(aki, { played_at: sunday });
  const late = await approved([aki, friend], { played_at: sunday });
  const early = await approved([aki, friend], { played_at: monday });
  expect([late.week, early.week]).toEqual(weeks);

  app.clock.advance({ weeks: 5 });
  expect((await act("claim", late, aki)).status).toBe(422);
  expect((await act("claim", early, aki)).status).toBe(200);
  expect(await remaining(aki)).toEqual([3]);
});

test("verify finds nothing wrong with any of this", async () => {
  expect(await app.verify()).toEqual([]);
});

test("verify finds a claim that went past the cap", async () => {
  const aki = await part("Aki");
  const played_at = app.clock.now().toISOString();
  for (let count = 0; count < 3; count++) await playAndClaim(aki, { played_at });
  const { id, week } = await approved([aki, friend], { played_at });
  const moveTo = (to: string) =>
    app.store.write((tx) =>
      tx.updateTable("scenes").set({ week: to }).where("id", "=", id).execute(),
    );

  await moveTo("2000-01-03");
  await act("claim", { id }, aki).ok();
  await moveTo(week);
  await app.store.write(async (tx) => {
    await unguard(tx, "scene_claims");
    await tx.updateTable("scene_claims").set({ week }).where("scene_id", "=", id).execute();
  });
  expect(await app.verify()).toEqual([expect.stringMatching(/claimed 4 .* past the cap of 3/)]);
});
