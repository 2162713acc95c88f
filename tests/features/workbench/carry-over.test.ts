import { afterEach, beforeEach, expect, test } from "vitest";
import { HUMAN } from "../../games/devil-hunter/cast.ts";
import { startApp, type TestApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { GATES, SHEET, startDraft, WEAPONS } from "./drafting.ts";

const game = "devil_hunter";
let app: TestApp;
let keeper: Client;
let player: Client;
let first: string;

beforeEach(async () => {
  app = await startApp();
  [keeper, player] = [await app.user("owner"), await app.user("player")];
  first = (await keeper.get("/me").ok()).rules_hash;
});
afterEach(async () => {
  const faults = await app.verify();
  await app.stop();
  expect(faults).toEqual([]);
});

async function create(name: string, sheet = {}): Promise<string> {
  const body = { game, owner_id: player.id, sheet: { ...HUMAN, name, ...sheet } };
  return (await keeper.post("/characters", body).ok()).id;
}

async function sheetOf(id: string) {
  return (await player.get(`/characters/${id}`).ok()).sheet;
}

function historyOf(id: string, viewer = keeper): Promise<Json[]> {
  return viewer.list("character_changes", { filter: { character_id: id } }).ok();
}

async function publish(name: string, input: object) {
  const draft = await startDraft(keeper);
  await draft.act(name, input).ok();
  const plan = await keeper.get(`${draft.at}/plan`).ok();
  const { status, text } = await draft.publish();
  expect(status, text).toBeLessThan(300);
  return plan.impact;
}

async function rollBack() {
  const based_on = (await keeper.get("/me").ok()).rules_hash;
  await keeper.post(`/rule_versions/${first}/roll_back`, { based_on, reason: "Back" }).ok();
}

function reverse({ id }: Json) {
  return keeper.post(`/character_changes/${id}/reverse`, { reason: "A slip" });
}

test("a renamed row is carried over, its purchase is reversed, and a rollback carries it back", async () => {
  const id = await create("Sample runner");
  await player.post(`/characters/${id}/buy`, { purchase: "stat", target: "agi" }).ok();
  const [purchase] = await historyOf(id);
  const path = "games/devil_hunter/stats.yaml";
  const { carried_sheets } = await publish("rename", { path, id: "agi", to: "agility" });
  expect(carried_sheets.items).toMatchObject([
    { name: "Sample runner", values: [{ label: "Stats" }] },
  ]);
  expect((await sheetOf(id)).stats).toMatchObject({ agility: 26 });
  expect((await historyOf(id)).map(({ summary }) => summary).slice(0, 2)).toEqual([
    "Carried over to new rules",
    "AGI to 26",
  ]);

  await reverse(purchase).ok();
  expect((await sheetOf(id)).stats.agility).toBe(25);
  await player.post(`/characters/${id}/buy`, { purchase: "stat", target: "agility" }).ok();
  const [again] = await historyOf(id);
  await rollBack();
  expect((await sheetOf(id)).stats).toEqual({ ...HUMAN.stats, agi: 26 });
  await reverse(again).ok();
  expect((await sheetOf(id)).stats).toEqual(HUMAN.stats);
}, 120_000);

test("after a merge is rolled back, each sheet has the row that it had", async () => {
  const ids = [
    await create("Axe", { weapons: ["axe"] }),
    await create("Sword", { weapons: ["sword"] }),
  ];
  const weapons = async () => (await Promise.all(ids.map(sheetOf))).map((it) => it.weapons);
  const impact = await publish("rename", { path: WEAPONS, id: "axe", to: "sword", merge: true });
  expect(impact.carried_sheets.items).toMatchObject([
    { name: "Axe", values: [{ label: "Weapons", before: "Axe", after: "Sword" }] },
  ]);
  expect(await weapons()).toEqual([["sword"], ["sword"]]);
  expect((await reverse((await historyOf(ids[0]))[0])).status).toBeGreaterThanOrEqual(400);
  await rollBack();
  expect(await weapons()).toEqual([["axe"], ["sword"]]);
}, 120_000);

test("a renamed private field stays private, and is erased", async () => {
  const id = await create("Sample spy", { private_background: "A hidden past" });
  await publish("rename", { path: SHEET, id: "private_background", to: "secrets" });
  expect(await sheetOf(id)).toMatchObject({ secrets: "A hidden past" });
  const stranger = await app.user("player");
  const seen = [await stranger.get(`/characters/${id}`).ok(), await historyOf(id, stranger)];
  expect(JSON.stringify(seen)).not.toContain("hidden past");

  await keeper.post(`/users/${player.id}/erase`, { reason: "Asked" }).ok();
  for (const table of ["characters", "character_changes", "audit"] as const) {
    const rows = await app.store.db.selectFrom(table).selectAll().execute();
    expect(JSON.stringify(rows), table).not.toContain("hidden past");
  }
}, 120_000);

test("a retyped field is converted, and a value that cannot be stops the publication", async () => {
  const id = await create("Sample elder", { background: "42" });
  const other = await create("Sample poet", { background: "Ageless" });
  const draft = await startDraft(keeper);
  const { fields } = await draft.read("fields", SHEET);
  const previous = fields.find((each: Json) => each.id === "background").field;
  const field = { type: "number", label: "Age", optional: true };
  const retyping = { path: SHEET, id: "background", field, previous };
  await draft.act("set_field", retyping).ok();
  const { refused, impact } = await keeper.get(`${draft.at}/plan`).ok();
  expect([refused, impact.broken_sheets.items[0].record_id]).toEqual([true, other]);

  await player.put(`/characters/${other}`, { sheet: { background: "900" } }).ok();
  await publish("set_field", retyping);
  expect((await sheetOf(id)).background).toBe(42);
  await rollBack();
  expect((await sheetOf(id)).background).toBe("42");
}, 120_000);

test("applications, stat blocks and events follow a rename", async () => {
  const armed = { ...HUMAN, weapons: ["axe"] };
  const character_id = await create("Sample veteran");
  const application = await player
    .post("/applications", { game, kind: "character", data: armed })
    .ok();
  const block = await keeper.post("/bestiary", { game, sheet: armed }).ok();
  const host = await app.user("admin");
  const event = await host.post("/events", { game, name: "Raid" }).ok();
  const outcomes = [{ character_id, items: ["axe"] }];
  await host.post(`/events/${event.id}/set_outcomes`, { outcomes }).ok();

  await publish("rename", { path: WEAPONS, id: "axe", to: "hatchet" });
  expect((await keeper.get(`/bestiary/${block.id}`).ok()).sheet.weapons).toEqual(["hatchet"]);
  const approval = await keeper
    .post(`/applications/${application.id}/approve`, { revision: 1 })
    .ok();
  expect((await sheetOf(approval.character_id)).weapons).toEqual(["hatchet"]);
  await host.post(`/events/${event.id}/apply`).ok();
  expect((await sheetOf(character_id)).weapons).toEqual(["hatchet"]);
}, 120_000);

test("without a carry-over, a rename of what sheets hold is refused", async () => {
  await create("Axe", { weapons: ["axe"] });
  const draft = await startDraft(keeper);
  await draft.act("rename", { path: WEAPONS, id: "axe", to: "hatchet", carry_over: false }).ok();
  expect((await draft.publish()).status).toBeGreaterThanOrEqual(400);
}, 120_000);

test("a rollback's plan says which flags it clears", async () => {
  await create("Sample brute");
  await (
    await startDraft(keeper, [GATES, "it <= breakthrough.stat_ceiling", "it <= 24"])
  ).publish();
  const { impact } = await keeper.get(`/rule_versions/${first}/plan`).ok();
  expect(impact.cleared_sheets.items).toMatchObject([{ name: "Sample brute" }]);
}, 120_000);
