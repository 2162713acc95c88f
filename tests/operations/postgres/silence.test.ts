import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../../../server/runtime/index.ts";
import { isUnavailable, openStore } from "../../../server/store/index.ts";
import { startApp } from "../../support/app.ts";
import { communityOn, UNAVAILABLE } from "../support/outages.ts";
import { totalOf } from "../support/play.ts";
import { startRelay } from "../support/relay.ts";
import { scratchDatabase } from "../support/stores.ts";

function controlIntervals(): void {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
}

/** Has each connection look at its line again and again, until `work` is over. */
async function whileWatching<T>(work: Promise<T>): Promise<T> {
  const hurry = setTimeout(() => {
    vi.advanceTimersByTime(5000);
    hurry.refresh();
  }, 200);
  return work.finally(() => clearTimeout(hurry));
}

async function storeBehindRelay() {
  controlIntervals();
  const relay = await startRelay(await scratchDatabase("postgres"));
  const store = await openStore(`${relay.location}?application_name=ours`);
  onTestFinished(store.close);
  return { relay, store };
}

test("a line that goes silent in mid-payout costs that one write, and shows in /health", async () => {
  const { db, admin, event_id, apply } = await communityOn("postgres");
  controlIntervals();
  const relay = await startRelay(db);
  const app = await startApp({ db: relay.location, log: createLog("silent") });
  onTestFinished(app.stop);
  const staff = await app.storedUser(admin.name);

  relay.silenceAt('insert into "audit"');
  const payout = staff.post(apply);
  await expect.poll(relay.isSilenced, { timeout: 30_000 }).toBe(true);
  expect(await staff.get("/health")).toMatchObject(UNAVAILABLE);
  expect(await whileWatching(payout)).toMatchObject(UNAVAILABLE);

  // The silent session held the writer's turn, and PostgreSQL has heard nothing of its end.
  await staff.post(apply).ok();
  await staff.get("/health").ok();
  expect(await totalOf(staff, "ledger", { event_id })).toBe(5);
  expect(await app.verify()).toEqual([]);
});

test.for([
  ["only that line", false],
  ["PostgreSQL as a whole", true],
] as const)("a read gives up when %s is out of reach", async ([, refuseOthers]) => {
  const { relay, store } = await storeBehindRelay();
  relay.silenceAt("hello", { refuseOthers });
  const read = () => sql`select 'hello'`.execute(store.db);
  await expect(whileWatching(read())).rejects.toSatisfy(isUnavailable);
  relay.mend();
  expect((await read()).rows).toHaveLength(1);
});

test("a slow statement is not taken for a silent line", async () => {
  const { store } = await storeBehindRelay();
  const slow = store.write((tx) => sql`select 'done' as state from pg_sleep(3)`.execute(tx));
  expect((await whileWatching(slow)).rows).toEqual([{ state: "done" }]);
});
