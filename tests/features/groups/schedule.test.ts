import { expect, onTestFinished, test } from "vitest";
import { runSchedule } from "../../../server/features/schedule/index.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { openHeists, reason } from "./heists.ts";

const { app, rules, owner, admin, thief, crew, trade, publish, read, coin, history } =
  await openHeists();

async function reach(time: string): Promise<void> {
  app.clock.set(time);
  await runSchedule(app.runtime);
}

const runs = (entry: string): Promise<Json[]> =>
  admin.list("schedule_runs", { filter: { entry }, sort: ["id", "ASC"] }).ok();
const dayOf = (date: string) => Date.parse(date) / 86_400_000;

// The rules went live on 16 January 2030, and midnight in New York is then 05:00 UTC.
const [tenant, adminsOwn] = [await thief(), await thief({}, admin)];

test("nothing happens until the next period begins, in the game's time zone", async () => {
  expect(await tenant.player.get("/schedule").ok()).toContainEqual(
    expect.objectContaining({ entry: "rent", next_at: "2030-02-01T05:00:00.000Z" }),
  );
  await reach("2030-02-01T04:59:00Z");
  expect(await coin(tenant)).toBe(20);
});

test("of two servers, one runs it, once", async () => {
  const second = await startApp({ db: app.db, rules });
  onTestFinished(second.stop);
  second.clock.set("2030-02-01T05:00:00Z");
  await Promise.all([
    reach("2030-02-01T05:00:00Z"),
    runSchedule(second.runtime),
    runSchedule(second.runtime),
  ]);
  expect(await runs("rent")).toMatchObject([{ period: "2030-02-01", changed: 2, skipped: 0 }]);
  expect((await history(tenant, tenant.player))[0]).toMatchObject({
    kind: "schedule",
    summary: "Rent",
    actor_name: "System",
  });
  expect(await admin.list("audit", { filter: { resource: "schedule_runs" } }).ok()).toHaveLength(1);
  expect(await coin(tenant)).toBe(12);
});

test("after downtime each missed period happens in order, to those who were there", async () => {
  app.clock.set("2030-03-15T12:00:00Z");
  const latecomer = await thief();
  await reach("2030-04-02T12:00:00Z");
  expect((await runs("rent")).map(({ period }) => period)).toEqual([
    "2030-02-01",
    "2030-03-01",
    "2030-04-01",
  ]);
  expect(await read(tenant)).toMatchObject({
    sheet: { last_paid: dayOf("2030-03-01"), debts: 1 },
    balances: { coin: 4 },
  });
  expect(await read(latecomer)).toMatchObject({
    sheet: { last_paid: dayOf("2030-04-01") },
    balances: { coin: 12 },
  });
});

test("a run is reversed by two admins between them, and does not happen again", async () => {
  const april = `/schedule_runs/${(await runs("rent")).at(-1).id}`;
  expect(await admin.post(`${april}/reverse`, { reason }).ok()).toMatchObject({
    changed: 3,
    reversed: 2,
  });
  expect([(await read(tenant)).sheet.debts, (await read(adminsOwn)).sheet.debts]).toEqual([0, 1]);
  expect((await admin.post(`${april}/reverse`, { reason })).status).toBe(409);
  await owner.post(`${april}/reverse`, { reason }).ok();
  await reach("2030-04-30T12:00:00Z");
  expect([(await read(adminsOwn)).sheet.debts, (await runs("rent")).length]).toEqual([0, 3]);
  expect((await tenant.player.get(april)).status).toBe(403);
});

test("a group's entry skips one that cannot pay, and says why in the audit log", async () => {
  const boss = await thief();
  const group = await crew(boss);
  await trade(boss, group, { "balances/coin": 1 });
  await reach("2030-05-14T12:00:00Z");
  expect(await runs("dues")).toMatchObject([
    { period: "2030-05-06", changed: 1, skipped: 0 },
    { period: "2030-05-13", changed: 0, skipped: 1 },
  ]);
  const [entry] = await admin.staffView.list("audit", { filter: { character_id: group.id } }).ok();
  expect(entry.changes).toContainEqual(
    expect.objectContaining({ label: "Skipped", after: expect.stringContaining("Coin") }),
  );
});

test("the time for which an entry was retired is not made up for", async () => {
  const before = (await runs("rent")).length;
  expect((await publish(["schedule", "every: month", "retired: true, every: month"])).status).toBe(
    200,
  );
  await reach("2030-08-10T12:00:00Z");
  expect((await publish()).status).toBe(200);
  await reach("2030-09-01T12:00:00Z");
  expect((await runs("rent")).slice(before).map(({ period }) => period)).toEqual(["2030-09-01"]);
  expect(await app.verify()).toEqual([]);
});
