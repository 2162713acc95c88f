import { afterAll, afterEach, describe, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { applyFor, decide } from "../applications/forms.ts";
import { setStage } from "../scenes/stage.ts";
import { act, createSample, historyOf, read, reason, TECHNIQUE } from "./fixture.ts";

const app = await startApp();
afterAll(app.stop);
afterEach(async () => expect(await app.verify()).toEqual([]));
const { admin, reviewer, ...scenes } = await setStage(app);
const player = await app.user("player");

const stat = (name: string, value: number) => ({
  id: "correct_stat",
  input: { stat: name, value },
});
const BREAKTHROUGH = { id: "correct_breakthrough", input: { breakthrough: "i" } };

function correct(character: Json, ...corrections: object[]) {
  return act(admin, character, "correct", { corrections, reason });
}

function reverse(changeId: number, chain?: boolean) {
  return admin.post(`/character_changes/${changeId}/reverse`, { reason, chain });
}

async function pay({ id: character_id }: Json, currencies: object): Promise<string> {
  const { id } = await admin.post("/events", { game: "devil_hunter", name: "Payday" }).ok();
  await admin.post(`/events/${id}/set_outcomes`, { outcomes: [{ character_id, currencies }] }).ok();
  await admin.post(`/events/${id}/apply`).ok();
  return id;
}

describe("several corrections in one step", () => {
  test("are judged on the end result, and are one change to reverse", async () => {
    const hunter = await createSample(admin, player, "hunter");
    expect((await correct(hunter, stat("agi", 45), BREAKTHROUGH)).body.message).toContain(
      "5 Strife",
    );
    await pay(hunter, { strife: 5 });
    expect((await correct(hunter, stat("agi", 45))).body.message).toContain("above 39");

    const { sheet, change_id } = await correct(hunter, stat("agi", 45), BREAKTHROUGH).ok();
    expect([sheet.stats.agi, sheet.breakthrough]).toEqual([45, "i"]);
    const [change] = await historyOf(player, hunter, "character_changes");
    expect(change).toMatchObject({
      reason,
      summary: "AGI corrected to 45; Breakthrough corrected to I",
    });
    await reverse(change_id).ok();
    expect((await read(player, hunter)).sheet).toEqual(hunter.sheet);
  });

  test("each read the sheet as the last left it, and fit the tracks only at the end", async () => {
    const fiend = await createSample(admin, player, "fiend");
    const potency = (value: number) => ({ id: "correct_potency", input: { potency: value } });
    const { sheet, change_id } = await correct(
      fiend,
      potency(2),
      potency(38),
      { id: "grant_item", input: { item: "axe" } },
      { id: "remove_item", input: { item: "axe" } },
    ).ok();
    expect(sheet).toEqual({ ...fiend.sheet, potency: 38 });
    await reverse(change_id).ok();
    expect((await read(player, fiend)).sheet).toEqual(fiend.sheet);
    expect((await correct(fiend, potency(2), potency(36))).body.message).toContain(
      "change nothing",
    );
  });

  test("say which one is at fault", async () => {
    const hunter = await createSample(admin, player, "hunter");
    const { errors } = (await correct(hunter, stat("str", 25), stat("luck", 1))).body;
    expect(Object.keys(errors)).toEqual(["corrections.1.input.stat"]);
    const mixed = { corrections: [stat("str", 25)], correction: "heal_injuries", reason };
    for (const body of [mixed, { reason }, { corrections: [], reason }]) {
      expect((await act(admin, hunter, "correct", body)).status).toBe(422);
    }
  });

  test("cover many characters, alike or each in its own way, all or nothing", async () => {
    const [one, other, third] = await Promise.all(
      [1, 2, 3].map(() => createSample(admin, player, "hunter")),
    );
    const many = (...corrections: object[]) =>
      admin.post("/characters/correct_many", { ids: [one.id, other.id], corrections, reason });
    const only = ({ id }: Json, step: object) => ({ ...step, character_id: id });
    expect((await many(stat("str", 25), only(other, stat("wil", 99)))).status).toBe(422);
    expect((await many(only(third, stat("wil", 30)))).status).toBe(422);
    expect((await read(player, one)).sheet.stats.str).toBe(20);

    await many(stat("str", 25), only(other, stat("wil", 30))).ok();
    expect((await read(player, one)).sheet.stats).toMatchObject({ str: 25, wil: 20 });
    expect((await read(player, other)).sheet.stats).toMatchObject({ str: 25, wil: 30 });
  });

  test("attach to a ruling, and go when it is undone", async () => {
    const hunter = await createSample(admin, player, "hunter");
    const request = await applyFor(player, hunter, "exceptional_request", {
      request: "Swap.",
    }).ok();
    const ruling = { notes: "Granted.", corrections: [stat("str", 39), stat("agi", 20)] };
    expect((await decide(reviewer, request, "approve", ruling)).status).toBe(403);
    await decide(admin, request, "approve", ruling).ok();
    expect((await read(player, hunter)).sheet.stats).toMatchObject({ str: 39, agi: 20 });
    await admin.post(`/applications/${request.id}/undo_approval`, { reason }).ok();
    expect((await read(player, hunter)).sheet).toEqual(hunter.sheet);
  });
});

test("a corrected ability is priced again, and keeps who sees it and what was paid", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const design = { ...TECHNIQUE, name: "Low Cut", visibility: "public" };
  await decide(reviewer, await applyFor(player, hunter, "technique", design).ok(), "approve").ok();
  const before = await read(player, hunter);
  const [ability] = before.sheet.abilities;
  const redesign = (impact: number) => ({
    id: "correct_ability",
    input: { ...TECHNIQUE, ability: ability.id, name: "High Cut", kind: "technique", impact },
  });
  expect((await correct(hunter, redesign(99))).body.message).toContain("more than a rank D");

  const { sheet, balances } = await correct(hunter, redesign(3)).ok();
  const points = sheet.abilities[0].points;
  expect(points).toBeGreaterThan(ability.points);
  expect(sheet.abilities).toEqual([{ ...ability, name: "High Cut", impact: 3, points }]);
  expect(balances).toEqual(before.balances);
  const removal = { id: "remove_ability", input: { ability: ability.id } };
  expect((await correct(hunter, removal).ok()).sheet.abilities).toEqual([]);
});

test("each refusal for points already spent links the purchases", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const event = await pay(hunter, { dp: 2 });
  const [payout] = await historyOf(admin, hunter);
  let last = 0;
  for (const target of ["stealth", "stealth", "nerve"]) {
    last = (await act(player, hunter, "buy", { purchase: "skill", target }).ok()).change_id;
  }
  const outcomes = [{ character_id: hunter.id, currencies: { dp: 1 } }];
  const refusals = [
    await admin.post(`/events/${event}/amend`, { outcomes, reason }),
    await reverse(payout.change_id),
    await act(admin, hunter, "adjust", { currency: "dp", amount: -3, reason }),
  ];
  const link = `/characters/${hunter.id}/show?tab=timeline&change=${last}`;
  for (const { status, body } of refusals) {
    expect([status, body.links]).toEqual([
      422,
      [{ label: "Sample Hunter: Nerve to Specialist", link }],
    ]);
  }
});

test("a player is told of each purchase and claim that is reversed", async () => {
  const [aki, bo] = [await scenes.part("Aki"), await scenes.part("Bo")];
  const told = async (user: Client): Promise<string[]> =>
    (await user.list("notices").ok()).flatMap(({ kind, text }: Json) =>
      kind === "character" ? text : [],
    );
  await scenes.act("claim", await scenes.approved([aki, bo]), aki).ok();
  const [claim] = await historyOf(admin, aki);
  await admin.post(`/ledger/${claim.id}/reverse`, { reason }).ok();
  expect(await told(aki.player)).toEqual(["Aki's scene claim was reversed."]);

  const hunter = await createSample(admin, bo.player, "hunter", { name: "Cy" });
  const purchase = { purchase: "stat", target: "str" };
  const { change_id } = await act(bo.player, hunter, "buy", purchase).ok();
  await act(bo.player, hunter, "buy", purchase).ok();
  await reverse(change_id, true).ok();
  expect((await told(bo.player)).sort()).toEqual([
    `Cy's purchase "STR to 21" was reversed.`,
    `Cy's purchase "STR to 22" was reversed.`,
  ]);
});
