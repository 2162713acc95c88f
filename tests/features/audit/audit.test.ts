import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { chainFaults } from "../../../server/features/audit/verify.ts";
import { addPets } from "../../runtime/pets.ts";
import { startApp } from "../../support/app.ts";
import { onPostgres } from "../../support/database.ts";

const petsFeature = addPets();
const app = await startApp({ extraFeatures: [petsFeature] });
afterAll(app.stop);
const owner = await app.user("owner");
const admin = await app.user("admin", "Ada Leaving");
const player = await app.user("player", "Pat Leaving");
const pet = await player.post("/pets", { name: "Biscuit", diary: "Dear diary" }).ok();
const other = await owner.post("/pets", { name: "Other" }).ok();
await admin.post(`/pets/${pet.id}/feed`, { amount: 7, reason: "Looked thin" }).ok();
await admin.postCsv(`/pets/${pet.id}/note`, "Bites people").ok();
app.clock.advance({ days: 2 });
await admin.post("/pets/feed_all", { ids: [pet.id, other.id] }).ok();

const actions = async (viewer, filter) =>
  (await viewer.list("audit", { filter }).ok()).map((entry) => entry.action);

/** What verify says after someone with the database's password has run a statement. */
async function faultsAfter(table, statement) {
  const faults = [];
  const undo = new Error("Roll back");
  const unguard = onPostgres
    ? [`alter table ${table} disable trigger user`]
    : [`drop trigger ${table}_no_update`, `drop trigger ${table}_no_delete`];
  const tampering = app.store.write(async (tx) => {
    for (const text of [...unguard, statement]) await sql.raw(text).execute(tx);
    for await (const fault of chainFaults(tx)) faults.push(fault);
    throw undo;
  });
  await expect(tampering).rejects.toBe(undo);
  return faults.join(" ");
}

test("staff-only entries and lines need the staff view", async () => {
  expect(await actions(admin, { character_id: pet.id })).toEqual(["feed_all", "feed", "create"]);
  expect(await actions(admin.staffView, { record_id: pet.id })).toEqual([
    "feed_all",
    "note",
    "feed",
    "create",
  ]);
  for (const path of ["/audit", "/audit.csv"]) {
    expect((await admin.get(path)).text).not.toMatch(/STAFF-MARKER|Bites/);
    expect((await admin.staffView.get(path)).text).toContain("STAFF-MARKER");
  }
});

test("entries are found by time, actor and action, and never by the values that they changed", async () => {
  expect(await actions(admin, { from: "2030-01-17" })).toEqual(["feed_all"]);
  expect(await actions(admin, { to: "2030-01-16", q: "ADA" })).toEqual([
    "feed",
    "issue_token",
    "create",
  ]);
  expect(await actions(admin, { q: "feed a" })).toEqual(["feed_all"]);
  expect(await actions(admin, { q: "diary" })).toEqual([]);
  expect((await admin.list("audit", { filter: { from: "soon" } })).status).toBe(400);
  expect((await admin.get("/audit/first")).status).toBe(404);
});

test("a list that is filtered by character holds that character's changes", async () => {
  expect(await admin.list("audit", { filter: { character_id: pet.id } }).ok()).toMatchObject([
    {
      action: "feed_all",
      subject: "Biscuit",
      changes: [{ before: 7, after: 8 }],
      more_changes: true,
    },
    {
      action: "feed",
      reason: "Looked thin",
      changes: [{ before: 0, after: 7 }],
      more_changes: false,
    },
    { action: "create" },
  ]);
});

test.each([
  [
    "audit",
    `update audit set content = replace(content, '"after":7', '"after":70')`,
    /entry \d+ was altered/,
  ],
  ["audit", "update audit set actor_id = 'someone' where id = 2", /entry 2 was altered/],
  ["audit", "delete from audit where id = 3", /entry 3 is missing/],
  ["audit", "delete from audit where id > 5", /ends at entry 5/],
  [
    "audit",
    "update audit set texts = replace(texts, 'thin', 'fat')",
    /text of audit entry \d+ was altered/,
  ],
  ["audit", "update audit set texts = '{}' where action = 'feed'", /no erasure is recorded/],
  ["audit", "update audit set texts = 'x' where id = 1", /cannot be read/],
  ["audit_reasons", "update audit_reasons set reason_key = 'fat'", /filed under its reason/],
  ["audit_links", "delete from audit_links where audit_id = 1", /no longer filed/],
])("verify notices tampering with %s: %s", async (table, statement, fault) => {
  expect(await faultsAfter(table, statement)).toMatch(fault);
});

test("erasure takes one user's text, and leaves the numbers and the chain", async () => {
  const stored = async () => {
    const tables = ["audit", "audit_reasons", "users"].map((table) =>
      app.store.db.selectFrom(table).selectAll().execute(),
    );
    return JSON.stringify(await Promise.all(tables));
  };
  await owner.post("/pets/forget", { user_id: player.id }).ok();
  expect(await stored()).not.toMatch(/pat leaving|Biscuit|Dear diary/i);
  expect(await stored()).toMatch(/Looked thin/);
  await owner.post("/pets/forget", { user_id: admin.id }).ok();
  expect(await stored()).not.toMatch(/Leaving|Looked thin|Bites/i);

  expect(await owner.list("audit", { filter: { action: "feed" } }).ok()).toMatchObject([
    { reason: "[erased]", changes: [{ subject: "[erased]", before: 0, after: 7 }] },
  ]);
  expect((await player.get("/me")).status).toBe(401);
  expect(await app.verify()).toEqual([]);
});
