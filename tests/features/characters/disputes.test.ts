import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { act, createSample, historyOf, read, reason } from "./fixture.ts";

const app = await startApp();
afterAll(app.stop);
const [admin, player] = [await app.user("admin"), await app.user("player")];

const correct = (character: Json, body: object) =>
  act(admin, character, "correct", { reason, ...body }).ok();
const reverse = (id: number, chain = false) =>
  admin.post(`/character_changes/${id}/reverse`, { reason, chain });

test("a purchase that was corrected away and bought again is not reversed alone", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const buy = () => act(player, hunter, "buy", { purchase: "stat", target: "str" }).ok();
  const first = await buy();
  await correct(hunter, { correction: "correct_stat", stat: "str", value: 20 });
  await buy();

  const refused = await reverse(first.change_id);
  expect(refused.status).toBe(422);
  expect(refused.body.message).toContain('First reverse "STR to 21", "STR corrected to 20"');
  await reverse(first.change_id, true).ok();
  expect(await read(player, hunter)).toMatchObject({
    sheet: { stats: { str: 20 } },
    balances: { dp: 8 },
  });
});

test("reversing a grant that was already taken away does not take a second copy", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const granted = await correct(hunter, { correction: "grant_item", item: "machete" });
  await correct(hunter, { correction: "remove_item", item: "machete" });
  expect((await reverse(granted.change_id)).status).toBe(422);
  await reverse(granted.change_id, true).ok();
  expect((await read(player, hunter)).sheet.weapons).toEqual(["machete"]);
});

test("a kind that an origin rules out says so before its form is opened", async () => {
  const locked = async (kind: "hunter" | "fiend") => {
    const { id } = await createSample(admin, player, kind);
    const kinds = await player.get(`/application_kinds?game=devil_hunter&character_id=${id}`).ok();
    return Object.fromEntries(kinds.map((offer: Json) => [offer.kind, offer.blocked]));
  };
  expect(await locked("hunter")).toMatchObject({
    devil_power: "A Human has no Devil Potency, which every Devil Power needs.",
    contract: null,
  });
  expect(await locked("fiend")).toMatchObject({
    devil_power: null,
    contract: "A Fiend cannot hold a Contract.",
  });
});

test("staff sort by a balance, and a player is refused as for a name that does not exist", async () => {
  const owner = await app.user("player");
  for (const [name, amount] of [
    ["Rich", 9],
    ["Poor", -8],
    ["Middling", 1],
  ] as const) {
    const made = await createSample(admin, owner, "hunter", { name });
    await act(admin, made, "adjust", { currency: "dp", amount, reason }).ok();
  }
  const filter = { owner_id: owner.id };
  const sorted = await admin.list("characters", { filter, sort: ["balances.dp", "DESC"] }).ok();
  expect(sorted.map(({ name }: Json) => name)).toEqual(["Rich", "Middling", "Poor"]);
  const hidden = await player.list("characters", { sort: ["balances.dp", "DESC"] });
  const unknown = await player.list("characters", { sort: ["balances.gold", "DESC"] });
  expect([hidden.status, hidden.text]).toEqual([400, unknown.text]);
});

test("an injury is named with its location, if it has one", async () => {
  const hunter = await createSample(admin, player, "hunter");
  await correct(hunter, { correction: "add_injury", severity: "severe", location: "arm" });
  await correct(hunter, { correction: "add_injury", severity: "minor" });
  const history = await historyOf(player, hunter, "character_changes");
  expect(history.slice(0, 2).map(({ changes }) => changes[0].after)).toEqual([
    "Minor injury",
    "Severe injury (Arm)",
  ]);
});

test("a PUT takes back any answer whole, and refuses text in a field that is not there", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const answer = await act(player, hunter, "buy", { purchase: "stat", target: "str" }).ok();
  const path = `/characters/${hunter.id}`;
  expect((await player.put(path, { ...answer, name: "Renamed" }).ok()).name).toBe("Renamed");
  const misplaced = await player.put(path, { background: "Pages of it." });
  expect([misplaced.status, Object.keys(misplaced.body.errors)]).toEqual([422, ["background"]]);
});

test("a sheet is not created for the system", async () => {
  await expect(createSample(admin, { id: "system" } as typeof player, "hunter")).rejects.toThrow(
    "422",
  );
});

test("a name is kept on one line, and a background is not", async () => {
  const text = "Two\r\n\tlines";
  const made = await createSample(admin, player, "hunter", { name: text, background: text });
  expect([made.name, made.sheet.background]).toEqual(["Two lines", text]);
});

test("a character without Blood has no Blood level", async () => {
  const [hunter, fiend] = [
    await createSample(admin, player, "hunter"),
    await createSample(admin, player, "fiend"),
  ];
  expect([hunter.derived.blood_level, fiend.derived.blood_level]).toEqual([undefined, "fed"]);
});
