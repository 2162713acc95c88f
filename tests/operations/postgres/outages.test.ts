import { expect, test } from "vitest";
import { communityOn, UNAVAILABLE } from "../support/outages.ts";
import { totalOf } from "../support/play.ts";
import { rulewarden, serve } from "../support/processes.ts";
import { startRelay } from "../support/relay.ts";

/** A read straight after the line is mended can still meet a connection that was cut. */
const RECONNECTING = { timeout: 10_000 };

test("a connection lost in mid-payout gives 503, until it is back", async () => {
  const { db, admin, event_id, apply } = await communityOn("postgres");
  const relay = await startRelay(db);
  const server = await serve(relay.location);
  const staff = server.as(admin);

  relay.cutAt('insert into "audit"');
  expect(await staff.post(apply)).toMatchObject(UNAVAILABLE);
  expect(await staff.get("/health")).toMatchObject(UNAVAILABLE);
  relay.mend();
  await expect.poll(() => totalOf(staff, "ledger", { event_id }), RECONNECTING).toBe(0);
  await staff.post(apply).ok();
  expect(await totalOf(staff, "ledger", { event_id })).toBe(5);
  expect(server.log()).not.toContain("postgres://");
  expect(await rulewarden("verify", "--db", db)).toMatchObject({ code: 0 });
});

test("a commit whose answer is lost gives 503, and its retry pays nothing more", async () => {
  const { db, admin, characters } = await communityOn("postgres");
  const relay = await startRelay(db);
  const staff = (await serve(relay.location)).as(admin).with({ "idempotency-key": "once" });
  const path = `/characters/${characters[0]}`;
  const balance = async () => (await staff.get(path).ok()).balances.dp;
  const adjust = () => staff.post(`${path}/adjust`, { currency: "dp", amount: 7, reason: "Owed" });
  const before = await balance();

  relay.cutAfter("commit\0");
  expect(await adjust()).toMatchObject(UNAVAILABLE);
  relay.mend();
  await expect.poll(balance, RECONNECTING).toBe(before + 7);
  await adjust().ok();
  expect(await balance()).toBe(before + 7);
});
