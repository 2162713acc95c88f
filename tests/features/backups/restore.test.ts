import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { MAX_RESTORE_BYTES } from "../../../server/features/backups/api.ts";
import { syncFolder } from "../../../server/features/rules/index.ts";
import { copyOf, FORMATS } from "../../operations/support/formats.ts";
import { dump, scratchDatabase, scratchFolder } from "../../operations/support/stores.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import { Client } from "../../support/client.ts";
import { publishEdited } from "../characters/fixture.ts";
import { backUpNow, confirm, fileOf, setupToken } from "./support.ts";

async function newServer() {
  const backups = await scratchFolder();
  const app = await startApp({ backups });
  onTestFinished(app.stop);
  const token = await setupToken(app);
  const send = (bytes: Uint8Array, given = token) =>
    app.visitor.with({ "setup-token": given }).send("POST", "/backups/restore", bytes);
  return { app, token, send, leftovers: () => readdirSync(backups) };
}

async function edited(statement: string, file?: string): Promise<Buffer> {
  const path = file ?? (await copyOf(1));
  new Database(path).exec(statement).close();
  return readFileSync(path);
}

test.for(FORMATS)("the setup link restores a backup of format %i, once", async (format) => {
  const { app, send, leftovers } = await newServer();
  const file = await copyOf(format);
  const bytes = readFileSync(file);
  const answers = await Promise.all([send(bytes), send(bytes)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect(answers.find(({ status }) => status === 200)?.body.problem).toBeNull();
  expect(leftovers()).toEqual([]);

  const [original, restored] = [await dump(file), await dump(app.db)];
  for (const table of ["users", "characters", "ledger", "encounter_log"]) {
    expect(restored[table]).toHaveLength(original[table].length);
  }
  const owner = await app.user("owner", "A new owner");
  expect(await owner.list("audit", { filter: { resource: "backups" } }).ok()).toMatchObject([
    { label: "Restore a backup" },
  ]);
  await owner.post("/events", { game: "devil_hunter", name: "Afterwards" }).ok();
  expect(await app.verify()).toEqual([]);
});

test("a downloaded backup comes back with its own rules, which the new folder does not replace", async () => {
  const live = await startApp();
  onTestFinished(live.stop);
  const owner = await confirm(live, await live.user("owner"));
  await owner.put("/settings/community", { name: "Lantern Street" }).ok();
  expect((await publishEdited(owner, [["weapons.yaml", "Machete", "Cleaver"]])).status).toBe(200);
  const { hash } = await owner.get("/rules/status").ok();
  // As if the old server's folder, at the same path, had held these rules.
  await live.store.write((tx) =>
    tx.updateTable("rule_folders").set({ agreed_hash: hash }).execute(),
  );
  const backup = await owner.post(`/backups/${(await backUpNow(owner)).id}/download`).ok();

  const { app, send } = await newServer();
  expect(await send(await fileOf(owner, backup)).ok()).toEqual({
    community_name: "Lantern Street",
    problem: null,
  });
  expect(await syncFolder(app.runtime, RULES_FOLDER)).toMatchObject({ hash, state: "diverged" });
  expect(await new Client(app.url, owner.headers).list("backups").ok()).toEqual([]);
});

test("a file that is cut off, foreign or newer is refused by name, and changes nothing", async () => {
  const { app, send, leftovers } = await newServer();
  const before = await dump(app.db);
  const whole = readFileSync(await copyOf(1));
  for (const [bytes, cause] of [
    [Buffer.alloc(0), "It holds no community."],
    [whole.subarray(0, whole.length / 2), "It is damaged or cut short."],
    [whole.subarray(0, -1), "It is damaged or cut short."],
    [gzipSync(whole), "It is not a SQLite database."],
    [
      await edited("create table pets (name)", await scratchDatabase("sqlite")),
      "another program's",
    ],
    [await edited("update rulewarden_format set version = 99"), "format 99"],
    [await edited("update users set status = 'suspended'"), "has no Owner"],
  ] as const) {
    const { status, body } = await send(bytes);
    expect([status, body.message]).toEqual([422, expect.stringContaining(cause)]);
  }
  expect(await dump(app.db)).toEqual(before);
  expect(leftovers()).toEqual([]);
});

test("a file past the limit is refused unread, and one that breaks off leaves nothing", async () => {
  const { app, token, leftovers } = await newServer();
  function begin(length: number) {
    const headers = { "setup-token": token, "content-length": length };
    const sending = request(`${app.url}/api/backups/restore`, { method: "POST", headers });
    sending.on("error", () => {}).write("SQLite");
    return sending;
  }
  const huge = begin(MAX_RESTORE_BYTES + 1);
  const status = await new Promise((done) =>
    huge.on("response", (answer) => done(answer.statusCode)),
  );
  huge.destroy();
  expect(status).toBe(413);

  const broken = begin(1000);
  await expect.poll(leftovers, { timeout: 20_000 }).toHaveLength(1);
  broken.destroy();
  await expect.poll(leftovers, { timeout: 20_000 }).toEqual([]);
});

test("no other link restores, and nor does the setup link once there are users", async () => {
  const { app, send } = await newServer();
  const bytes = Buffer.from("unread");
  expect((await send(bytes, "a guess")).status).toBe(404);
  const admin = await app.user("admin");
  const { secret } = await admin.post("/invitations", { role: "player" }).ok();
  expect((await send(bytes, secret.split("/").at(-1))).status).toBe(403);
  expect((await send(bytes)).body.message).toMatch(/already has users/);
  await app.user("owner");
  expect((await send(bytes)).status).toBe(404);
});
