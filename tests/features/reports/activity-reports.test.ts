import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { SHEETS } from "../characters/fixture.ts";
import { castOf, GAME, gets, reason } from "../events/cast.ts";
import { setStage } from "../scenes/stage.ts";
import { ask, barsOf, cellsOf } from "./asking.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, player, hunter, paid } = await castOf(app);
const stage = await setStage(app);

test("a character is quiet until it is played, whatever staff put right meanwhile", async () => {
  const [idle, buyer, guest, gone] = [
    await hunter("Idle"),
    await hunter("Buyer"),
    await hunter("Guest"),
    await hunter("Gone"),
  ];
  const cast = [await stage.part("Actor"), await stage.part("Partner")] as const;
  const first = await paid([gets(idle, 5), gets(buyer, 20)]);
  await admin.post(`/characters/${gone}/retire`, { reason }).ok();
  app.clock.advance({ days: 20 });
  await paid([gets(guest, 1)]);
  app.clock.advance({ days: 10 });
  await stage.approved([...cast]);
  app.clock.advance({ days: 8 });
  await player.post(`/characters/${buyer}/buy`, { purchase: "stat", target: "agi" }).ok();
  await admin.post(`/characters/${idle}/adjust`, { currency: "dp", amount: 1, reason }).ok();
  await admin.post(`${first.path}/amend`, { outcomes: [gets(idle, 6)], reason }).ok();
  await admin.post(`${(await paid([gets(idle, 1)])).path}/reverse`, { reason }).ok();

  expect((await cellsOf(admin, "quiet")).map(([name, , days]) => [name, days])).toEqual([
    ["Idle", 38],
    ["Guest", 18],
    ["Actor", 8],
    ["Partner", 8],
    ["Buyer", 0],
  ]);
  const { summary, bars } = await ask(admin, "chart", "quiet").ok();
  expect(summary).toContain("1 of 5");
  expect(bars.map(({ values }) => values.sheets)).toEqual([1, 2, 1, 1, 0, 0]);
  expect(await cellsOf(admin, "quiet", { bar: bars[3].id })).toEqual([
    ["Idle", "Pia", 38, "2030-01-16T12:00:00.000Z"],
  ]);
});

test("a review is timed from the revision that it decides", async () => {
  app.clock.set("2030-04-01T00:00:00Z");
  const author = await app.user("player");
  const data = SHEETS.hunter.sheet;
  const { id } = await author.post("/applications", { game: GAME, kind: "character", data }).ok();
  const scene = await stage.confirmed([await stage.part("One"), await stage.part("Two")]);
  app.clock.advance({ hours: 2 });
  await admin.post(`/applications/${id}/request_changes`, { revision: 1, notes: reason }).ok();
  await stage.reviewer.post(`/scenes/${scene.id}/approve`).ok();
  app.clock.advance({ days: 2 });
  await author.post(`/applications/${id}/resubmit`, { data, response: reason }).ok();
  app.clock.advance({ hours: 5 });
  await admin.post(`/applications/${id}/approve`, { revision: 2 }).ok();

  expect(await barsOf(admin, "reviews", { weeks: 2 })).toEqual({
    "Mar 25, 2030": { "applications.decided": 0, "scenes.decided": 0 },
    "Apr 1, 2030": {
      "applications.decided": 2,
      "applications.hours": 3.5,
      "scenes.decided": 1,
      "scenes.hours": 2,
    },
  });
  const cells = await cellsOf(admin, "reviews", { bar: "2030-04-01" });
  expect(cells.map((row) => row.slice(2, 5))).toEqual([
    ["Approved", "Mara", 5],
    ["Changes requested", "Mara", 2],
    ["Approved", "Sample reviewer", 2],
  ]);
  expect(await cellsOf(admin, "reviews", { game: "vampire_v5" })).toEqual([]);
});
