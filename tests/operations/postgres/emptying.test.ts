import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { markSamples } from "../../../server/features/settings/index.ts";
import { TABLES } from "../../../server/store/index.ts";
import { confirm } from "../../features/backups/support.ts";
import { startApp } from "../../support/app.ts";

test("leaving the samples waits for a read of several tables, and neither deadlocks", async () => {
  const app = await startApp();
  onTestFinished(app.stop);
  const owner = await confirm(app, await app.user("owner"));
  await app.store.write(markSamples);
  const waiting = sql`select from pg_locks where not granted and relation = 'characters'::regclass`;
  const isWaiting = async () => (await waiting.execute(app.store.db)).rows.length > 0;

  const { leaving } = await app.store.snapshot(async (db) => {
    await db.selectFrom("characters").select("id").execute();
    const leaving = owner.post("/backups/leave_samples", { community_name: "New", rules: "live" });
    await vi.waitUntil(isWaiting, { timeout: 100_000 });
    for (const { name } of TABLES) await sql`select from ${sql.id(name)}`.execute(db);
    return { leaving };
  });
  expect((await leaving).status).toBe(200);
  expect(await app.verify()).toEqual([]);
});
