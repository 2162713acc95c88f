import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { syncFolder } from "../../../server/features/rules/index.ts";
import { markSamples } from "../../../server/features/settings/index.ts";
import { createLog } from "../../../server/runtime/index.ts";
import { copyOf } from "../../operations/support/formats.ts";
import { dump, scratchFolder } from "../../operations/support/stores.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import { Client, type Json } from "../../support/client.ts";
import { createSample, publishEdited } from "../characters/fixture.ts";
import { confirm, PASSWORD, setupToken } from "./support.ts";

const LEAVE = "/backups/leave_samples";
const CLEAN = { community_name: "Lantern Street", rules: "live" };

async function start(options: object = {}) {
  const app = await startApp(options);
  onTestFinished(app.stop);
  return app;
}

/** Marked as the samples without their weeks of play, for the tests that need none. */
async function startMarked(options: object = {}) {
  const app = await start(options);
  const owner = await confirm(app, await app.user("owner"));
  await app.store.write(markSamples);
  return { app, owner };
}

test("the samples are set aside whole, and their Owner goes on in a clean community", async () => {
  const backups = await scratchFolder();
  const app = await start({ backups });
  const second = await start({ backups, db: app.db });
  const setup = {
    token: await setupToken(app),
    name: "Mara",
    password: PASSWORD,
    load_samples: true,
  };
  await app.visitor.post("/links/accept", setup).ok();
  const [owner, sampleAdmin] = [await app.storedUser("Mara"), await app.storedUser("Sample admin")];
  const elsewhere = new Client(second.url, owner.headers);
  const [someone] = await owner.list("characters").ok();
  await elsewhere.get(`/roster/activity?ids=["${someone.id}"]`).ok();
  expect((await owner.post(LEAVE, CLEAN)).status).toBe(403);
  await confirm(app, owner);
  const { rules_hash } = await owner.get("/me").ok();
  const before = await dump(app.db);
  await owner.post(`${LEAVE}?preview=true`, CLEAN).ok();
  expect(readdirSync(backups)).toEqual([]);

  const once = owner.with({ "idempotency-key": "leave" });
  const aside = await once.post(LEAVE, CLEAN).ok();
  expect(aside).toMatchObject({ kind: "samples", status: "kept", problem: null });
  expect((await once.post(LEAVE, CLEAN).ok()).id).toBe(aside.id);
  expect((await owner.post(LEAVE, CLEAN)).body.message).toBe("This is not the sample community.");
  expect(readdirSync(backups)).toEqual([aside.file]);
  expect(await dump(join(backups, aside.file))).toEqual(before);

  expect((await sampleAdmin.get("/me")).status).toBe(401);
  expect(await elsewhere.get("/me").ok()).toMatchObject({ name: "Mara", rules_hash });
  expect(await owner.get("/settings/community").ok()).toMatchObject({
    name: "Lantern Street",
    has_samples: false,
  });
  expect(await owner.list("users").ok()).toHaveLength(1);
  expect(await owner.list("characters").ok()).toEqual([]);
  expect(await owner.list("audit").ok()).toMatchObject([{ label: "Start a clean community" }]);
  await app.visitor.post("/sign_in", { name: "Mara", password: PASSWORD }).ok();
  expect((await syncFolder(app.runtime, RULES_FOLDER)).hash).toBe(rules_hash);

  // The other server had added up the samples' ledger, whose ids now begin again.
  const { id } = await createSample(owner, owner, "hunter");
  await owner
    .post(`/characters/${id}/adjust`, { currency: "dp", amount: 7, reason: "Sample" })
    .ok();
  const activity = await elsewhere.get(`/roster/activity?ids=["${id}"]`).ok();
  const entries: Json[] = await owner.list("ledger", { filter: { currency: "dp" } }).ok();
  expect(activity[id].earned.dp).toBe(entries.reduce((sum, { amount }) => sum + amount, 0));
  expect(await app.verify()).toEqual([]);
});

test("the rules can go back to the folder's", async () => {
  const { app, owner } = await startMarked();
  const { hash } = await owner.get("/rules/status").ok();
  expect((await publishEdited(owner, [["weapons.yaml", "Machete", "Cleaver"]])).status).toBe(200);
  await owner.post(LEAVE, { ...CLEAN, rules: "folder" }).ok();
  expect(await owner.get("/rules/status").ok()).toMatchObject({ hash, state: "in_step" });
  expect(await app.verify()).toEqual([]);
});

test("nothing changes if the copy cannot be made, or if the emptying breaks off", async () => {
  const inTheWay = join(await scratchFolder(), "file");
  writeFileSync(inTheWay, "");
  const breaksOff = {
    async observe(_context: unknown, { name }: Json) {
      if (name === "leave_samples") throw new Error("Broken off");
    },
  };
  for (const [options, status] of [
    [{ backups: inTheWay }, 409],
    [{ extraFeatures: [breaksOff], log: createLog("silent") }, 500],
  ] as const) {
    const { app, owner } = await startMarked(options);
    const before = await dump(app.db);
    expect((await owner.post(LEAVE, CLEAN)).status).toBe(status);
    expect(await dump(app.db)).toEqual(before);
    expect(await app.verify()).toEqual([]);
  }
});

test("samples of format 1 are recognized, and can be kept as the real community", async () => {
  const app = await start({ db: await copyOf(1) });
  const owner = await confirm(app, await app.user("owner", "A new owner"));
  expect((await owner.get("/settings/community").ok()).has_samples).toBe(true);
  await owner.post("/settings/community/keep_samples").ok();
  expect((await owner.post(LEAVE, CLEAN)).status).toBe(409);
});
