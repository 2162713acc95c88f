import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import type { Feature } from "../../../server/runtime/index.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { act, callers, createSample, historyOf, read, reason, TECHNIQUE } from "./fixture.ts";

const told: string[] = [];
const payouts: Feature = {
  characters: {
    reversers: {
      // No feature owns corrections, so here they stand in for payouts.
      correction: {
        whole: true,
        reversed: async (_context, changes) =>
          void told.push(...changes.map(({ summary }) => summary)),
      },
    },
  },
};

const app = await startApp({ extraFeatures: [callers, payouts] });
afterAll(app.stop);
const owner = await app.user("owner");
const admin = await app.user("admin");
const player = await app.user("player");

const buy = (character: Json, purchase: string, target: string) =>
  act(player, character, "buy", { purchase, target }).ok();
const grant = (character: Json, amount: number) =>
  act(admin, character, "adjust", { currency: "dp", amount, reason }).ok();
const reverse = ({ change_id }: Json, rest = {}) =>
  admin.post(`/character_changes/${change_id}/reverse`, { reason, ...rest });
const chainOf = async ({ change_id }: Json) =>
  (await admin.get(`/character_changes/${change_id}/reversal`).ok()).chain?.map(
    ({ summary }: Json) => summary,
  );

async function pay(character: Json, summary: string, amounts: object, id = summary) {
  await act(admin, character, "test_post", {
    kind: "correction",
    summary,
    amounts,
    source: { resource: "events", id },
  }).ok();
  return (await historyOf(admin, character))[0];
}

it("takes a purchase off and refunds it, once, with both entries linked", async () => {
  const hunter = await createSample(admin, player, "hunter");
  await buy(hunter, "skill", "stealth");
  const [entry] = await historyOf(player, hunter);
  const path = `/ledger/${entry.id}/reverse`;
  expect((await player.post(path, { reason })).status).toBe(403);
  expect((await admin.post(path, {})).status).toBe(422);
  const answers = await Promise.all([admin.post(path, { reason }), owner.post(path, { reason })]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

  expect(await read(admin, hunter)).toMatchObject({ balances: { dp: 8 }, version: 3 });
  expect((await read(admin, hunter)).sheet).toEqual(hunter.sheet);
  const [reversal, original] = await historyOf(player, hunter);
  expect(reversal).toMatchObject({ amount: 2, reverses_id: entry.id, reason });
  expect(original).toMatchObject({ amount: -2, reversed_by_id: reversal.id });
  expect((await admin.post(`/ledger/${reversal.id}/reverse`, { reason })).status).toBe(409);
});

it("is not for an admin's own character", async () => {
  const [entry] = await historyOf(admin, await createSample(owner, admin, "hunter"));
  expect((await admin.post(`/ledger/${entry.id}/reverse`, { reason })).status).toBe(403);
});

it("names the higher tier that must go first, and nothing else", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const trained = await buy(hunter, "skill", "stealth");
  await buy(hunter, "skill", "stealth");
  await buy(hunter, "stat", "str");
  const refused = await reverse(trained);
  expect([refused.status, refused.body.message]).toEqual([
    422,
    expect.stringContaining('First reverse "Stealth to Specialist",'),
  ]);
  await reverse(trained, { chain: true }).ok();
  const { sheet, balances } = await read(player, hunter);
  expect([sheet.skills, sheet.stats.str, balances.dp]).toEqual([{ nerve: "trained" }, 21, 7]);
});

it("undoes no more spending than the balance needs", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const granted = await grant(hunter, 3);
  await buy(hunter, "skill", "stealth");
  await buy(hunter, "skill", "medicine");
  await buy(hunter, "skill", "nerve");
  await buy(hunter, "stat", "str");
  await buy(hunter, "stat", "str");
  await buy(hunter, "stat", "dur");
  expect(await chainOf(granted)).toEqual(["DUR to 21", "STR to 22", "STR to 21"]);
  await reverse({ change_id: granted.change_id + 6 }).ok();
  await buy(hunter, "stat", "wil");
  await grant(hunter, 2);
  expect(await chainOf(granted)).toEqual(["WIL to 21"]);
});

it("follows Strife through a Breakthrough to what that opened", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const payout = await pay(hunter, "Siege", { strife: 5 });
  await act(admin, hunter, "test_approve", {
    id: "breakthrough",
    input: { context: "Held on" },
  }).ok();
  await buy(hunter, "stat", "agi");
  await buy(hunter, "stat", "str");
  await act(admin, hunter, "test_approve", {
    id: "technique",
    input: { ...TECHNIQUE, name: "Jab" },
  }).ok();
  expect(await chainOf(payout)).toEqual(["AGI to 40", "Breakthrough I"]);
  await admin.post(`/ledger/${payout.id}/reverse`, { reason, chain: true }).ok();
  const { sheet, balances } = await read(player, hunter);
  expect([sheet.breakthrough, sheet.stats.agi, sheet.abilities.length, balances]).toEqual([
    "zero",
    39,
    1,
    { dp: 7, strife: 0 },
  ]);
});

it("reverses whole what its feature says is whole, and tells the feature", async () => {
  const hunter = await createSample(admin, player, "hunter");
  await pay(hunter, "Paid", { dp: 5, strife: 2 }, "raid");
  const amended = await pay(hunter, "Amended", { dp: -3 }, "raid");
  await pay(hunter, "Another", { dp: 1 });
  told.length = 0;
  await admin.post(`/ledger/${amended.id}/reverse`, { reason }).ok();
  expect(told).toEqual(["Amended", "Paid"]);
  expect((await read(player, hunter)).balances).toEqual({ dp: 9, strife: 0 });
  expect(await admin.list("ledger", { filter: { event_id: "raid" } }).ok()).toHaveLength(6);
});

it("reverses a change with no ledger entry, but not a creation", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const granted = await act(admin, hunter, "correct", {
    correction: "grant_item",
    item: "heavy_armor",
    reason,
  }).ok();
  await act(player, hunter, "move", { move: "change_armor", armor: "heavy_armor" }).ok();
  expect(await chainOf(granted)).toEqual(["Now wearing Heavy Armor"]);
  await reverse(granted, { chain: true }).ok();
  expect((await read(admin, hunter)).sheet).toEqual(hunter.sheet);
  const creation = (await historyOf(admin, hunter, "character_changes")).at(-1);
  expect((await reverse({ change_id: creation.id })).status).toBe(409);
});

it("keeps every point accounted for, whatever is bought and reversed", async () => {
  const purchase = fc.constantFrom(
    ["skill", "stealth"],
    ["skill", "nerve"],
    ["stat", "str"],
    ["stat", "dur"],
  );
  const steps = fc.array(
    fc.oneof(purchase, purchase, fc.integer({ min: 1, max: 4 }), fc.record({ back: fc.nat(5) })),
    { minLength: 10, maxLength: 16 },
  );
  const property = fc.asyncProperty(steps, async (chosen) => {
    const hunter = await createSample(admin, player, "hunter");
    const standing = async () =>
      (await historyOf(admin, hunter)).filter(
        (entry) => !entry.reverses_id && !entry.reversed_by_id,
      );
    for (const step of chosen) {
      if (typeof step === "number") await grant(hunter, step);
      else if ("back" in step) {
        const entry = (await standing()).filter(({ kind }) => kind !== "opening")[step.back];
        if (entry) await reverse(entry, { chain: true }).ok();
      } else await act(player, hunter, "buy", { purchase: step[0], target: step[1] });
    }
    const { sheet, derived, balances } = await read(player, hunter);
    const granted = (await standing())
      .filter(({ amount }) => amount > 0)
      .reduce((sum, { amount }) => sum + amount, 0);
    const onSheet = derived.skill_dp - 2 + sheet.stats.str - 20 + sheet.stats.dur - 20;
    expect(balances.dp + onSheet).toBe(granted);
  });
  await fc.assert(property, { seed: 11, numRuns: 8 });
  expect(await app.verify()).toEqual([]);
}, 60_000);

it("has a database that refuses an edit or a negative balance, and a verify that finds a wrong one", async () => {
  const { id } = await createSample(admin, player, "hunter");
  const setBalance = (amount: number) =>
    app.store.write((tx) =>
      tx
        .updateTable("balances")
        .set({ amount })
        .where((eb) => eb.and({ character_id: id, currency: "dp" }))
        .execute(),
    );
  await expect(
    app.store.write((tx) => tx.updateTable("ledger").set({ amount: 99 }).execute()),
  ).rejects.toThrow("append-only");
  await expect(setBalance(-1)).rejects.toThrow(/check/i);
  await setBalance(9);
  expect(await app.verify()).toEqual([
    `The balance in dp of character ${id} is 9, but its ledger adds up to 8.`,
  ]);
});
