import { afterAll, expect, onTestFinished, test } from "vitest";
import { restore } from "../../../server/archive/index.ts";
import { copyOf } from "../../operations/support/formats.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { createDatabase } from "../../support/database.ts";
import { publishEdited } from "../characters/fixture.ts";
import { castOf, GAME, gets, STATS } from "../events/cast.ts";

const app = await startApp();
afterAll(app.stop);
const { owner, admin, second, player, hunter, paid } = await castOf(app);
const [aki, denji, power] = [await hunter("Aki"), await hunter("Dénji"), await hunter("Power")];
const raid = await paid([gets(aki, 3), gets(denji, 3), gets(power, 3)], "Harbour raid");
await paid([gets(aki, 1)], "Another night");

const find = (viewer: Client, filter: object): Promise<Json[]> =>
  viewer.list("audit", { filter, sort: ["id", "ASC"] }).ok();

async function actions(viewer: Client, filter: object): Promise<string[]> {
  return (await find(viewer, filter)).map(({ resource, action }) => `${resource}/${action}`);
}

function adjust(by: Client, id: string, reason: string): Promise<Json> {
  return by.post(`/characters/${id}/adjust`, { currency: "dp", amount: 1, reason }).ok();
}

test("an event's entries name it, wherever its payouts were reversed from", async () => {
  const reason = "Not there";
  const [[row], [, entry, last]] = [await raid.rows(), await raid.ledger()];
  await admin.post(`/event_outcomes/${row.id}/reverse`, { reason }).ok();
  await admin.post(`/ledger/${entry.id}/reverse`, { reason }).ok();
  await admin.post(`/character_changes/${last.change_id}/reverse`, { reason }).ok();

  const all = [
    "events/create",
    "events/set_outcomes",
    "events/apply",
    "event_outcomes/reverse",
    "ledger/reverse",
    "character_changes/reverse",
  ];
  expect(await actions(admin, { event_id: raid.id })).toEqual(all);
  expect(await actions(admin, { q: "HARBOUR" })).toEqual(all);
  const events = (await find(admin, { event_id: raid.id })).map(({ event }) => event);
  expect(events).toEqual(all.map(() => ({ id: raid.id, name: "Harbour raid" })));
  expect(await find(admin, { resource: "users" })).toSatisfy((entries: Json[]) =>
    entries.every(({ event }) => event === null),
  );
});

test("an import belongs to the event that it pays through", async () => {
  const sheet = { name: "Veteran", origin: "human", stats: STATS };
  const characters = [{ owner: player.id, sheet, balances: { strife: 1 } }];
  const { event_id } = await owner.post("/imports/characters", { game: GAME, characters }).ok();
  expect(await find(admin, { event_id })).toMatchObject([
    { resource: "imports", event: { id: event_id } },
  ]);
});

test("entries are found by a name or a reason, whatever its case and accents", async () => {
  await adjust(admin, denji, "Ошибка: 100% café");
  for (const q of ["ошибка", "100% CAFE"]) {
    expect(await actions(second, { q })).toEqual(["characters/adjust"]);
  }
  expect(await actions(second, { q: "1_0%" })).toEqual([]);
  expect(await actions(second, { q: "denji" })).toEqual(
    await actions(second, { character_id: denji }),
  );
  expect(await actions(second, { q: "pia", resource: "users" })).toContain("users/create");
});

test("a search that fits hundreds of names finds the same entries as a narrow one", async () => {
  const characters = Array.from({ length: 400 }, (_, index) => ({
    owner: player.id,
    sheet: { name: `Extra ${index}`, origin: "human", stats: STATS },
  }));
  const made = await owner.post("/imports/characters", { game: GAME, characters }).ok();
  await admin.staffView
    .post(`/characters/${made.character_ids[399]}/add_note`, { text: "Hm" })
    .ok();
  for (const q of ["extra", "extra 399"]) {
    expect(await actions(second, { q })).toEqual(["imports/characters"]);
    expect(await actions(second.staffView, { q })).toEqual([
      "imports/characters",
      "characters/add_note",
    ]);
  }
});

test("what is staff only is found only in the staff view", async () => {
  await admin.staffView.post(`/characters/${aki}/add_note`, { text: "Watch them" }).ok();
  expect(await actions(second, { q: "aki", action: "add_note" })).toEqual([]);
  expect(await actions(second.staffView, { q: "aki", action: "add_note" })).toHaveLength(1);
  expect(await actions(second.staffView, { q: "watch them" })).toEqual([]);
});

test("a reader who is not staff finds nothing by what they cannot read", async () => {
  const role = "label: Player\n    permissions:\n";
  await publishEdited(owner, [["roles.yaml", role, `${role}      - audit.view\n`]]).then(
    ({ status }) => expect(status).toBe(200),
  );
  const reader = await app.user("player");
  expect(await actions(reader, { action: "adjust" })).toHaveLength(1);
  for (const filter of [
    { q: "cafe" },
    { q: "denji", action: "adjust" },
    { q: "harbour" },
    { event_id: raid.id },
  ]) {
    expect(await actions(reader, filter)).toEqual([]);
  }
  expect(JSON.stringify(await find(reader, {}))).not.toContain("Harbour");
});

test("erased names and reasons find nothing", async () => {
  const leaver = await app.user("admin", "Lea Leaving");
  await hunter("Marigold", leaver);
  await adjust(leaver, aki, "A private remark");
  const searches = ["leaving", "marigold", "private remark"];
  for (const q of searches) expect(await actions(owner, { q })).not.toEqual([]);

  await owner.post(`/users/${leaver.id}/erase`, { reason: "They asked" }).ok();
  for (const q of searches) expect(await actions(owner.staffView, { q })).toEqual([]);
  expect(await app.verify()).toEqual([]);
});

test("entries of format 1 are found by reason and by event", async () => {
  const database = await createDatabase();
  await restore(database.location, await copyOf(1), () => {});
  const old = await startApp({ db: database.location });
  onTestFinished(async () => {
    await old.stop();
    await database.remove();
  });
  const reader = (await old.user("owner", "Years later")).staffView;
  const explained = (await find(reader, {})).filter(
    ({ reason }) => reason && reason !== "[erased]",
  );
  expect(explained).not.toEqual([]);
  for (const { id, reason } of explained) {
    expect(await find(reader, { id, q: reason.toUpperCase() })).toHaveLength(1);
  }
  const [{ id, name }] = await reader.list("events", { filter: { status: "applied" } }).ok();
  expect(await find(reader, { event_id: id, action: "apply" })).toMatchObject([
    { event: { id, name } },
  ]);
  expect(await old.verify()).toEqual([]);
});
