import { afterAll, expect, test } from "vitest";
import { noteOn, sheetFields } from "../../../server/engine/index.ts";
import { gameOf } from "../../../server/features/games/index.ts";
import { reason, SHEETS, TECHNIQUE } from "../../features/characters/fixture.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { openTable } from "../table.ts";

const app = await startApp();
afterAll(app.stop);
const game = "devil_hunter";
const { admin, hero } = await openTable(app, game, SHEETS.hunter.sheet);

async function pay(kind: string, outcome: object): Promise<void> {
  const { id } = await admin.post("/events", { game: kind, name: "The depot" }).ok();
  await admin.post(`/events/${id}/set_outcomes`, { outcomes: [outcome] }).ok();
  await admin.post(`/events/${id}/apply`).ok();
}

test("an event hands out named loot and consumables, and a kit heals another hunter", async () => {
  const [medic, patient] = [await hero(), await hero()];
  await pay(game, {
    character_id: medic.id,
    cells: { loot: "Bell clapper; Wet coin", consumables: "Trauma Kit" },
  });
  expect(await medic.sheet()).toMatchObject({
    loot: [{ name: "Bell clapper" }, { name: "Wet coin" }],
    consumables: ["trauma_kit"],
  });
  for (const severity of ["minor", "severe", "moderate"])
    await patient.correct("add_injury", { severity });

  await medic.move("use_consumable", { consumable: "trauma_kit", target_ids: [patient.id] }).ok();
  const [{ id }] = await patient.player.list("proposals").ok();
  await patient.player.post(`/proposals/${id}/accept`).ok();
  expect((await patient.sheet()).injuries).toMatchObject([
    { severity: "minor" },
    { severity: "severe" },
  ]);
  expect((await medic.sheet()).consumables).toEqual([]);
});

test("armor that is worn cannot be traded, and DP never can", async () => {
  const [ann, bob] = [await hero({ armor: "light_armor" }), await hero()];
  const give = (thing: string) =>
    ann.player.post("/proposals/trade", {
      from_id: ann.id,
      to_id: bob.id,
      gives: [{ thing, amount: 1 }],
    });
  expect((await give("armor_owned/light_armor")).body.message).toMatch(/Change armor first/);
  expect((await give("balances/dp")).status).toBe(422);
  await ann.move("change_armor").ok();
  expect((await give("armor_owned/light_armor")).status).toBe(200);
});

test("a fear check is rolled from the sheet", async () => {
  // WIL 20, Nerve 3 and a 4 fall 8 short of 35.
  const roll = await (await hero()).roll("face_fear", { pressure: "terrifying" }, [4]);
  expect(roll.summary).toBe("Terrifying Fear check: Frightened");
});

test("a squad's Infirmary lets a member's injury heal a day sooner", async () => {
  const [member, loner] = [await hero(), await hero()];
  const kind = `${game}.squad`;
  const squad = await admin
    .post("/characters/create_group", {
      game: kind,
      character_id: member.id,
      sheet: { name: "Third" },
    })
    .ok();
  await pay(kind, { character_id: squad.id, currencies: { merit: 5 } });
  await member.player.post(`/characters/${squad.id}/buy`, { purchase: "infirmary" }).ok();
  for (const each of [member, loner]) await each.correct("add_injury", { severity: "minor" });
  app.clock.advance({ days: 1 });
  for (const each of [member, loner]) await each.move("rest").ok();
  expect([(await member.sheet()).injuries.length, (await loner.sheet()).injuries.length]).toEqual([
    0, 1,
  ]);
});

test("a skill's tier shows its bonus", async () => {
  const rules = gameOf(await app.runtime.rules.live(app.store.db), game);
  expect(noteOn(rules, (sheetFields(rules).skills as Json).of, "specialist")).toBe("+6");
});

test("an open application says which points it counts on, and their spending is listed", async () => {
  const { id, player } = await hero();
  const data = { ...TECHNIQUE, name: "Sweep", impact: 3 };
  const application = await player
    .post("/applications", { game, kind: "technique", character_id: id, data })
    .ok();
  const [points] = application.review.counts_on;
  expect(points).toEqual({ label: "Technique points", amount: 3 });

  await admin.post(`/applications/${application.id}/approve`, { revision: 1 }).ok();
  await admin.post(`/characters/${id}/adjust`, { currency: "dp", amount: 1, reason }).ok();
  const spent = await player
    .list("character_changes", { filter: { character_id: id, spends: "technique_points" } })
    .ok();
  expect(spent).toHaveLength(1);
  expect(spent[0].changes).toContainEqual(
    expect.objectContaining({
      label: "Technique points",
      before: 6,
      after: 3,
    }),
  );
});
