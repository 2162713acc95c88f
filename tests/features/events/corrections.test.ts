import { afterAll, afterEach, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { castOf, gets, reason } from "./cast.ts";

const app = await startApp();
afterAll(app.stop);
afterEach(async () => expect(await app.verify()).toEqual([]));
const { owner, admin, second, player, hunter, draft, paid, read } = await castOf(app);

function amend({ path }: { path: string }, outcomes: object[], as = admin) {
  return as.post(`${path}/amend`, { outcomes, reason });
}

test("an amendment posts only the difference, and leaves the entries that were right", async () => {
  const id = await hunter();
  const [minor, severe] = [{ severity: "minor" }, { severity: "severe", location: "leg" }];
  const event = await paid([gets(id, 5, { injuries: [minor, severe], items: ["sword"] })]);
  const kept = (await read(id)).sheet.injuries[1];

  await amend(event, [gets(id, 3, { injuries: [severe], items: ["pistol"] })]).ok();
  expect((await event.ledger()).map((entry) => entry.amount)).toEqual([5, -2]);
  const { sheet } = await read(id);
  expect([sheet.injuries, sheet.weapons]).toEqual([[kept], ["pistol"]]);
  expect(await event.rows()).toMatchObject([{ status: "paid", amended: true }]);

  await amend(event, [gets(id, 3)]).ok();
  expect((await read(id)).sheet).toMatchObject({ injuries: [], weapons: [] });
  expect((await amend(event, [gets(id, 3)])).status).toBe(409);
});

test("two admins making one amendment at once post it once", async () => {
  const id = await hunter();
  const event = await paid([gets(id, 1)]);
  await Promise.all([admin, second].map((as) => amend(event, [gets(id, 4)], as)));
  expect((await event.ledger()).map((entry) => entry.amount)).toEqual([1, 3]);
});

test("an amendment is refused for an unpaid row, for one's own, and for what is spent", async () => {
  const [spender, other, own] = [await hunter(), await hunter(), await hunter("Noor's", second)];
  const event = await paid([gets(spender, 2), gets(own, 2)]);
  await player.post(`/characters/${spender}/buy`, { purchase: "skill", target: "stealth" }).ok();
  const { body } = await amend(event, [gets(spender, 1), gets(other, 1), gets(own, 9)]);
  expect(body.errors["outcomes.0"]).toContain("1 DP of this is already spent");
  expect(body.errors["outcomes.1"]).toContain("nothing to amend");
  expect((await amend(event, [gets(own, 9)], second)).status).toBe(403);
  expect(await event.ledger()).toHaveLength(2);
});

test("reversing one ledger entry takes the whole payout, and only an amendment pays again", async () => {
  const id = await hunter();
  const event = await paid([
    { character_id: id, currencies: { dp: 5, strife: 1 }, items: ["sword"] },
  ]);
  await amend(event, [
    { character_id: id, currencies: { dp: 6, strife: 1 }, items: ["pistol"] },
  ]).ok();
  const [first] = await event.ledger();
  await admin.post(`/ledger/${first.id}/reverse`, { reason }).ok();
  expect(await read(id)).toMatchObject({ balances: { dp: 0, strife: 0 }, sheet: { weapons: [] } });
  expect(await event.rows()).toMatchObject([{ status: "reversed" }]);

  await admin.post(`${event.path}/set_outcomes`, { outcomes: [] }).ok();
  expect((await admin.post(`${event.path}/set_outcomes`, { outcomes: [gets(id, 5)] })).status).toBe(
    422,
  );
  expect((await admin.post(`${event.path}/apply`)).body.message).toContain("Only an amendment");
  await amend(event, [gets(id, 6, { items: ["pistol"] })]).ok();
  expect(await read(id)).toMatchObject({ balances: { dp: 6 }, sheet: { weapons: ["pistol"] } });
});

test("a payout that was spent is reversed only with its chain", async () => {
  const id = await hunter();
  const event = await paid([gets(id, 2)]);
  await player.post(`/characters/${id}/buy`, { purchase: "skill", target: "stealth" }).ok();
  const [row] = await event.rows();
  const reverse = (chain: boolean) =>
    admin.post(`/event_outcomes/${row.id}/reverse`, { reason, chain });
  expect((await reverse(false)).body.message).toContain("Stealth");
  expect(await reverse(true).ok()).toMatchObject({ status: "reversed" });
  expect((await read(id)).sheet.skills).toEqual({});
  expect((await reverse(true)).status).toBe(409);
});

test("reversing an event leaves the admin's own payout, and covers one with no points", async () => {
  const [own, wounded] = [await hunter("Mara's", admin), await hunter()];
  const event = await draft([
    gets(own, 2),
    gets(wounded, 0, { injuries: [{ severity: "minor" }] }),
  ]);
  await second.post(`${event.path}/apply`).ok();
  await admin.post(`${event.path}/reverse`, { reason }).ok();
  expect((await event.rows()).map((row) => row.status)).toEqual(["paid", "reversed"]);
  expect((await read(wounded)).sheet.injuries).toEqual([]);
  expect((await admin.post(`${event.path}/reverse`, { reason })).status).toBe(409);
  expect((await second.post(`${event.path}/reverse`, { reason }).ok()).status).toBe("reversed");
});

test("erasing a player takes their notes out of outcomes, which can still be amended", async () => {
  const leaver = await app.user("player", "Leaver");
  const id = await hunter("Departed", leaver);
  const event = await paid([gets(id, 2, { reputation: "A private word" })]);
  await owner.post(`/users/${leaver.id}/erase`, { reason }).ok();
  const history = [await event.rows(), await owner.staffView.list("audit").ok()];
  expect(JSON.stringify(history)).not.toMatch(/private word|Departed/);
  await amend(event, [gets(id, 2)]).ok();
  expect((await read(id)).sheet.reputation).toEqual([]);
});
