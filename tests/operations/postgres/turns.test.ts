import { once } from "node:events";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../../../server/runtime/index.ts";
import { isUnavailable, openStore, type Store } from "../../../server/store/index.ts";
import { startApp } from "../../support/app.ts";
import { startRelay } from "../support/relay.ts";
import { scratchDatabase } from "../support/stores.ts";

async function storeAt(location: string): Promise<Store> {
  const store = await openStore(location);
  onTestFinished(store.close);
  return store;
}

/** Takes the writer's turn and does nothing with it, until `release` commits. */
async function holdTurn(store: Store) {
  const events = new EventTarget();
  const written = store.write(async (tx) => {
    await sql`create table held (id integer)`.execute(tx);
    events.dispatchEvent(new Event("held"));
    await once(events, "release");
  });
  await once(events, "held");
  return function release(): Promise<void> {
    events.dispatchEvent(new Event("release"));
    return written;
  };
}

test("a write that waits too long for its turn is a 503, and reads go on", async () => {
  const db = await scratchDatabase("postgres");
  const relay = await startRelay(db);
  const app = await startApp({ db: relay.location, log: createLog("silent") });
  onTestFinished(app.stop);
  const owner = await app.user("owner");
  const rename = () => owner.put(`/users/${owner.id}`, { name: "Patient" });
  const release = await holdTurn(await storeAt(db));

  relay.shorten("'30s'");
  const { status, body } = await rename();
  expect([status, body.message]).toEqual([503, expect.stringContaining("busy")]);
  expect((await owner.get("/me").ok()).name).toBe(owner.name);
  await release();
  expect((await rename().ok()).name).toBe("Patient");
});

test("a server that freezes in its turn loses it, and commits nothing", async () => {
  const db = await scratchDatabase("postgres");
  const relay = await startRelay(db);
  const [frozen, other] = [await storeAt(relay.location), await storeAt(db)];
  relay.shorten("'120s'");
  const release = await holdTurn(frozen);

  await other.write(async () => {});
  await expect(release()).rejects.toSatisfy(isUnavailable);
  await expect(sql`select * from held`.execute(other.db)).rejects.toThrow("does not exist");
  await frozen.write(async () => {});
});

test("another server's commit is heard without polling, after an outage too", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const db = await scratchDatabase("postgres");
  const relay = await startRelay(db);
  const [listening, other] = [await storeAt(relay.location), await storeAt(db)];
  const woken = vi.fn();
  listening.onWake(woken);

  async function commitElsewhere(): Promise<void> {
    // It is the poll that reconnects, so its own wake-up must pass first.
    vi.advanceTimersToNextTimer();
    await sql`select pg_sleep(0.1)`.execute(other.db);
    woken.mockClear();
    await other.write(async () => {});
    await sql`select pg_sleep(0.1)`.execute(other.db);
  }
  async function commitUntilHeard(): Promise<void> {
    for (let left = 50; left > 0; left--) {
      await commitElsewhere();
      if (woken.mock.calls.length > 0) return;
    }
    throw new Error("No commit was heard.");
  }

  await commitUntilHeard();
  relay.cutAt("outage");
  await expect(sql`select 'outage'`.execute(listening.db)).rejects.toSatisfy(isUnavailable);
  await commitElsewhere();
  expect(woken).not.toHaveBeenCalled();
  relay.mend();
  await commitUntilHeard();
});
