import { afterAll, expect, test } from "vitest";
import { ROWS_SHOWN } from "../../../server/features/reports/api.ts";
import { startApp } from "../../support/app.ts";
import { publishEdited } from "../characters/fixture.ts";
import { castOf, GAME, gets, reason, STATS } from "../events/cast.ts";
import { ask, barsOf, cellsOf } from "./asking.ts";

const app = await startApp();
afterAll(app.stop);
const { owner, admin, player, hunter, paid } = await castOf(app);

async function publish(...edits: [string, string | RegExp, string][]): Promise<void> {
  const zone: [string, string, string] = [
    "devil_hunter/game.yaml",
    "time_zone: UTC",
    "time_zone: America/New_York",
  ];
  expect((await publishEdited(owner, [zone, ...edits])).body).not.toHaveProperty("message");
}

await publish();
const [aki, denji, power] = [await hunter("=Aki"), await hunter("Denji"), await hunter("Power")];
const buy = (id: string, target: string) =>
  player.post(`/characters/${id}/buy`, { purchase: "stat", target }).ok();

// Late on Sunday in New York, and then early on the Monday.
app.clock.set("2030-01-21T04:59:00Z");
const raid = await paid([gets(aki, 30), gets(denji, 10)]);
const mistake = await paid([gets(power, 500)]);
app.clock.set("2030-01-21T05:00:00Z");
await admin.post(`${mistake.path}/reverse`, { reason }).ok();
await admin.post(`${raid.path}/amend`, { outcomes: [gets(denji, 8)], reason }).ok();
await admin.post(`/characters/${power}/adjust`, { currency: "dp", amount: 1, reason }).ok();
await buy(aki, "agi");
await buy(denji, "agi");
await buy(aki, "str");
const regretted = await buy(aki, "wil");
await admin.post(`/character_changes/${regretted.change_id}/reverse`, { reason }).ok();
const [{ amount }] = await admin.list("ledger", { filter: { kind: "purchase" } }).ok();
const price = -amount;

test("weeks are the game's own, and what was reversed is neither earned nor spent", async () => {
  expect(await barsOf(admin, "currencies", { weeks: 2 })).toEqual({
    "Jan 14, 2030": { "earned.payout": 40, earned: 40, spent: 0, net: 40 },
    "Jan 21, 2030": {
      "earned.payout": -2,
      "earned.adjustment": 1,
      "spent.purchase": -3 * price,
      earned: -1,
      spent: -3 * price,
      net: -1 - 3 * price,
    },
  });
  const earlier = await barsOf(admin, "currencies", { weeks: 1, until: "2030-01-20" });
  expect(Object.keys(earlier)).toEqual(["Jan 14, 2030"]);
});

test("a bar opens into the entries that it adds up", async () => {
  const cells = await cellsOf(admin, "currencies", { bar: "2030-01-14" });
  expect(cells.map((row) => row.slice(0, 3))).toEqual([
    ["Denji", 10, "Event payout"],
    ["=Aki", 30, "Event payout"],
  ]);
  expect(await cellsOf(admin, "currencies")).toHaveLength(7);
  expect(await cellsOf(admin, "currencies", { bar: "no such week" })).toEqual([]);
});

test("ahead and behind go by what was earned, and spending changes nothing", async () => {
  expect(await barsOf(admin, "standing")).toEqual({
    "=Aki": { lead: 22, earned: 30 },
    Power: { lead: -7, earned: 1 },
  });
  expect((await cellsOf(admin, "standing")).map((row) => row.slice(0, 5))).toEqual([
    ["=Aki", "Pia", 22, 30, 30 - 2 * price],
    ["Power", "Pia", -7, 1, 1],
    ["Denji", "Pia", 0, 8, 8 - price],
  ]);
  expect((await cellsOf(admin, "standing", { bar: denji })).map((row) => row[1])).toEqual([-2, 10]);
});

test("purchases are counted by the part of the sheet that they raise", async () => {
  const bars = await barsOf(admin, "purchases");
  expect(Object.entries(bars)).toEqual([
    [expect.stringContaining("AGI"), { times: 2, spent: 2 * price }],
    [expect.stringContaining("STR"), { times: 1, spent: price }],
  ]);
  const buyers = await cellsOf(admin, "purchases", { bar: Object.keys(bars)[0] });
  expect(buyers.map(([name]) => name)).toEqual(["Denji", "=Aki"]);
});

test("an export holds the same figures, and no name becomes a formula", async () => {
  const lines = async (route: string, report: string, more?: object) =>
    (await ask(admin, route, report, more).ok()).trim().split("\r\n");
  expect(await lines("chart.csv", "standing")).toEqual([
    '"Character","From the median","Ever earned"',
    `"'=Aki",22,30`,
    '"Power",-7,1',
  ]);
  expect((await lines("chart.csv", "currencies", { weeks: 2 }))[1]).toBe(
    '"2030-01-14",40,,,40,0,40',
  );
  expect((await lines("rows.csv", "currencies")).at(-1)).toContain(`"'=Aki",30`);
});

test("players are refused, and so is whatever the rules do not have", async () => {
  for (const route of ["chart", "chart.csv", "rows", "rows.csv"]) {
    expect((await ask(player, route, "currencies")).status).toBe(403);
    for (const wrong of [
      { game: "chess" },
      { game: "bloodsuckers" },
      { currency: "xp" },
      { weeks: 53 },
      { until: "2030-02-30" },
    ]) {
      expect((await ask(admin, route, "currencies", wrong)).status).toBe(422);
    }
  }
});

test("what was written in a staff-only currency counts only in the staff view", async () => {
  await paid([{ character_id: aki, currencies: { strife: 1 } }]);
  await publish([
    "devil_hunter/currencies.yaml",
    /$/,
    "  favor:\n    label: Favor\n    visibility: staff_only\n",
  ]);
  await admin.staffView
    .post(`/characters/${aki}/adjust`, { currency: "favor", amount: 77, reason })
    .ok();
  const favor = { currency: "favor", weeks: 1 };
  for (const report of ["currencies", "standing", "purchases"]) {
    const [hidden, unknown] = [
      await ask(admin, "rows", report, favor),
      await ask(admin, "rows", report, { currency: "none" }),
    ];
    expect([hidden.status, hidden.text]).toEqual([422, unknown.text]);
  }
  expect((await barsOf(admin.staffView, "currencies", favor))["Jan 21, 2030"].earned).toBe(77);
  expect((await barsOf(admin.staffView, "standing", favor))["=Aki"].earned).toBe(77);
});

test("an answer holds the first rows, and the export every one", async () => {
  const count = 3 * ROWS_SHOWN;
  const characters = Array.from({ length: count }, (_, index) => ({
    owner: player.id,
    sheet: { name: `Extra ${index}`, origin: "human", stats: STATS },
  }));
  await owner.post("/imports/characters", { game: GAME, characters }).ok();
  const { rows, more } = await ask(admin, "rows", "standing").ok();
  expect([rows.length, more]).toEqual([ROWS_SHOWN, true]);
  const csv = await ask(admin, "rows.csv", "standing").ok();
  expect(csv.match(/^"Extra \d+"/gm)).toHaveLength(count);
});
