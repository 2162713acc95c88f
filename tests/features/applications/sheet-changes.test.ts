import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import {
  applyFor,
  applyForCharacter,
  approvedCharacter,
  decide,
  FIEND,
  SWEEP,
  VAMPIRE,
} from "./forms.ts";

const app = await startApp();
afterAll(app.stop);
const admin = await app.user("admin");
const reviewer = await app.user("reviewer");
const player = await app.user("player");

const reason = "A test of the books.";
const sheetOf = (character: Json) => admin.get(`/characters/${character.id}`).ok();
const reread = (application: Json) => admin.get(`/applications/${application.id}`).ok();
const adjust = (character: Json, currency: string, amount: number) =>
  admin.post(`/characters/${character.id}/adjust`, { currency, amount, reason }).ok();
const undo = (application: Json, chain?: boolean) =>
  admin.post(`/applications/${application.id}/undo_approval`, { reason, chain });

async function granted(character: Json, kind: string, data: object): Promise<Json> {
  return decide(reviewer, await applyFor(player, character, kind, data).ok(), "approve").ok();
}

test("a Technique is priced, approved, revised and undone down to the last point", async () => {
  const { id } = await approvedCharacter(player, reviewer);
  await adjust({ id }, "dp", 20);
  const start = await sheetOf({ id });
  const tooMuch = await applyFor(player, start, "technique", { ...SWEEP, impact: 40 });
  expect([tooMuch.status, Object.keys(tooMuch.body.errors)]).toEqual([422, ["data.rank"]]);

  const learned = await granted(start, "technique", SWEEP);
  const [ability] = (await sheetOf(start)).sheet.abilities;
  expect(ability).toMatchObject(SWEEP);
  const revised = await granted(start, "technique", { ...SWEEP, revises: ability.id, impact: 1 });
  expect((await sheetOf(start)).sheet.abilities).toMatchObject([{ id: ability.id, impact: 1 }]);

  expect(
    (await reviewer.post(`/applications/${learned.id}/undo_approval`, { reason })).status,
  ).toBe(403);
  expect((await undo(learned)).status).toBe(422);
  expect((await undo(learned, true).ok()).status).toBe("undone");
  expect((await reread(revised)).status).toBe("undone");
  expect((await undo(learned)).status).toBe(409);
  const { sheet, balances } = await sheetOf(start);
  expect({ sheet, balances }).toEqual({ sheet: start.sheet, balances: start.balances });
});

test("a reviewed purchase is judged again on approval, and its ledger entry undoes it", async () => {
  const vampire = await approvedCharacter(player, reviewer, VAMPIRE, "vampire_v5");
  const held = vampire.balances.xp;
  await adjust(vampire, "xp", 10);
  expect(
    (await applyFor(player, vampire, "attribute", { target: "strength" })).body.message,
  ).toContain("needs no review");
  const application = await applyFor(player, vampire, "discipline", { target: "auspex" }).ok();
  expect(application.review).toMatchObject({ cost: { xp: 10 }, refusal: null });

  await adjust(vampire, "xp", -held - 1);
  expect((await reread(application)).review.refusal).toContain("has 9");
  expect((await decide(reviewer, application, "approve")).status).toBe(422);
  expect((await reread(application)).status).toBe("pending");

  await adjust(vampire, "xp", 1);
  await decide(reviewer, application, "approve").ok();
  expect(await sheetOf(vampire)).toMatchObject({
    balances: { xp: 0 },
    sheet: { disciplines: { auspex: 2 } },
  });
  const [entry] = await admin
    .list("ledger", { filter: { character_id: vampire.id, amount: -10 } })
    .ok();
  await admin.post(`/ledger/${entry.id}/reverse`, { reason }).ok();
  expect(await sheetOf(vampire)).toMatchObject({
    balances: { xp: 10 },
    sheet: { disciplines: { auspex: 1 } },
  });
  expect((await reread(application)).status).toBe("undone");
});

test("a Breakthrough needs its Strife, and spends none", async () => {
  const hunter = await approvedCharacter(player, reviewer);
  const data = { context: "She kept the door shut all night." };
  expect((await applyFor(player, hunter, "breakthrough", data)).body.message).toContain("Strife");

  const event = await admin.post("/events", { game: "devil_hunter", name: "The door" }).ok();
  const strife = 100;
  const outcomes = [{ character_id: hunter.id, currencies: { strife } }];
  await admin.post(`/events/${event.id}/set_outcomes`, { outcomes }).ok();
  await admin.post(`/events/${event.id}/apply`).ok();
  await granted(hunter, "breakthrough", data);
  const after = await sheetOf(hunter);
  expect(after.sheet.breakthrough).toBe(hunter.derived.next_breakthrough);
  expect(after.balances.strife).toBe(strife);
});

test("a ruling is recorded, and carries a correction only from someone who may correct", async () => {
  const fiend = await approvedCharacter(player, reviewer, FIEND);
  expect((await applyFor(player, fiend, "exceptional_request", { request: " " })).status).toBe(422);
  const request = await applyFor(player, fiend, "exceptional_request", {
    request: "More Potency.",
  }).ok();
  const correction = { id: "correct_potency", input: { potency: 40 } };
  const ruling = { notes: "Earned at the docks.", correction };
  expect((await decide(reviewer, request, "approve", ruling)).status).toBe(403);
  expect((await decide(admin, request, "approve", { correction })).body.errors).toHaveProperty(
    "notes",
  );
  const unknown = { ...ruling, correction: { id: "wish" } };
  expect((await decide(admin, request, "approve", unknown)).status).toBe(422);

  const approved = await decide(admin, request, "approve", ruling).ok();
  expect(approved.decisions).toMatchObject([{ status: "approved", notes: "Earned at the docks." }]);
  expect((await sheetOf(fiend)).sheet.potency).toBe(40);
  await undo(approved).ok();
  expect((await sheetOf(fiend)).sheet.potency).toBe(38);

  const other = await applyForCharacter(player).ok();
  expect((await decide(admin, other, "approve", ruling)).status).toBe(422);
  expect((await reread(other)).status).toBe("pending");
});

test.each(["retire", "record_death", "transfer"])(
  "%s closes the open applications",
  async (action) => {
    const hunter = await approvedCharacter(player, reviewer);
    const ask = () => applyFor(player, hunter, "exceptional_request", { request: "A boat." });
    const [pending, returned] = [await ask().ok(), await ask().ok()];
    await decide(reviewer, returned, "request_changes", { notes: "Which boat?" }).ok();
    const owner_id = action === "transfer" ? reviewer.id : null;
    await admin.post(`/characters/${hunter.id}/${action}`, { reason, owner_id }).ok();

    expect([(await reread(pending)).status, (await reread(returned)).status]).toEqual([
      "closed",
      "closed",
    ]);
    expect((await decide(admin, pending, "approve")).status).toBe(409);
    expect((await ask()).status).toBe(action === "transfer" ? 403 : 409);
  },
);

test("undoing a character's approval retires it, and takes its opening balance back", async () => {
  const application = await decide(
    reviewer,
    await applyForCharacter(player, FIEND).ok(),
    "approve",
  ).ok();
  const character = await sheetOf({ id: application.character_id });
  expect(character.balances.dp).toBeGreaterThan(0);
  expect((await undo(application).ok()).status).toBe("undone");
  expect(await sheetOf(character)).toMatchObject({ status: "retired", balances: { dp: 0 } });
  expect(await app.verify()).toEqual([]);
});
