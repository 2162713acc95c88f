import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { createLog, defineQuery } from "../../server/runtime/index.ts";
import { addPets } from "../runtime/pets.ts";
import { startApp } from "../support/app.ts";
import { onPostgres, onPostgresServer } from "../support/database.ts";

const consoleDir = await mkdtemp(join(tmpdir(), "rulewarden-console-"));
await mkdir(join(consoleDir, "assets"));
await writeFile(join(consoleDir, "index.html"), "<title>Console</title>");
await writeFile(join(consoleDir, "assets", "main.js"), "// padding\n".repeat(500));

const logged = [];
const log = createLog("debug", { write: (line) => logged.push(line) });
const waiting = {
  waiting: async ({ viewer }) => [{ key: "hello", label: viewer.name, link: "/" }],
};
const petsFeature = addPets();
const app = await startApp({ extraFeatures: [petsFeature, waiting], consoleDir, log });
afterAll(async () => {
  await app.stop();
  await rm(consoleDir, { recursive: true });
});
const admin = await app.user("admin");
const player = await app.user("player");

test("the console is compressed, under a policy that works on plain HTTP and allows no eval", async () => {
  const page = await fetch(app.url);
  expect(await page.text()).toContain("Console");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  expect(page.headers.get("content-security-policy")).not.toMatch(/unsafe-eval|upgrade-insecure/);
  const { headers } = await fetch(`${app.url}/assets/main.js`);
  expect(headers.get("content-encoding")).toMatch(/gzip|br/);
  expect(headers.get("cache-control")).toContain("immutable");
});

test("every route in the OpenAPI document exists, and needs a sign-in unless it says not", async () => {
  const { paths } = await app.visitor.get("/openapi.json").ok();
  expect(Object.keys(paths["/api/pets/{id}"])).toEqual(["get", "put", "delete"]);
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const { status } = await app.visitor.send(
        method.toUpperCase(),
        path.replace("/api", "").replace("{id}", "1"),
      );
      if (operation["x-permission"] === "public") expect(status, path).toBeLessThan(500);
      else expect(status, path).toBe(401);
    }
  }
});

test.each([
  ["GET", "/nothing", 404],
  ["DELETE", "/audit/1", 405],
  ["GET", "/pets/%E0%A4", 400],
  ["GET", "/pets/%00", 400],
])("%s %s is a problem with status %i", async (method, path, status) => {
  expect((await admin.send(method, path)).body).toMatchObject({ status, type: "about:blank" });
});

test("actions are described with the choices that this viewer has", async () => {
  const find = async (viewer) =>
    (await viewer.get("/actions").ok()).find(({ name }) => name === "set_role");
  expect(await find(admin)).toMatchObject({
    path: "/users/{id}/set_role",
    permitted: true,
    input: {
      properties: { role: { enum: ["player", "reviewer"], "x-labels": ["Player", "Reviewer"] } },
    },
  });
  expect((await find(player)).permitted).toBe(false);
});

test("the dashboard gathers from the features", async () => {
  expect(await player.get("/dashboard").ok()).toContainEqual({
    key: "hello",
    label: player.name,
    link: "/",
  });
});

test("a raw body arrives byte for byte, and as nobody", async () => {
  expect(await player.send("POST", "/pets/hook", '{ "a":1 ').ok()).toEqual({
    text: '{ "a":1 ',
    viewer: "anonymous",
  });
});

test("a stream is filtered, resumes, follows another server, and ends with a suspension", async () => {
  const first = await player.post("/pets", { name: "First" }).ok();
  const watcher = await app.user("player");
  const stream = await watcher.with({ "last-event-id": first.id }).stream("/pets/arrivals");
  const second = await startApp({ db: app.db, extraFeatures: [petsFeature] });
  await (await second.user("player", "Elsewhere"))
    .post("/pets", { name: "Second", diary: "PRIVATE" })
    .ok();
  await second.stop();
  const { data } = await stream.next();
  expect([data.name, data.diary]).toEqual(["Second", undefined]);
  await admin.post(`/users/${watcher.id}/suspend`, { reason: "Rude" }).ok();
  expect(await stream.next()).toBeUndefined();
});

test("one user's open streams are limited", async () => {
  const streams = await Promise.all(
    Array.from({ length: 20 }, () => player.stream("/pets/arrivals")),
  );
  expect((await player.get("/pets/arrivals")).status).toBe(429);
  await Promise.all(streams.map((stream) => stream.close()));
});

test("the log holds no token, search or body", async () => {
  await player.post("/pets", { name: "MARKER" }).ok();
  await player.list("pets", { filter: { q: "MARKER" } }).ok();
  await player.send("POST", "/pets", "{MARKER");
  expect(logged.join()).toContain('"path":"/pets"');
  expect(logged.join()).not.toMatch(/MARKER|rw_/);
});

test("the rate limit is each user's own, and links and cookies follow the public address", async () => {
  const other = await startApp({
    db: app.db,
    requestsPerMinute: 2,
    publicUrl: "https://rp.example.org",
  });
  const [first, second] = [await other.user("admin", "One"), await other.user("admin", "Two")];
  const { secret } = await first.post("/invitations", { role: "player" }).ok();
  expect(secret).toMatch(/^https:\/\/rp\.example\.org\/#\/link\//);
  expect((await first.post("/sign_out")).headers.get("set-cookie")).toContain("Secure");
  expect((await first.get("/me")).body.status).toBe(429);
  await second.get("/me").ok();
  await other.stop();
});

test("stopping lets a request finish, and ends streams and workers", async () => {
  const events = [];
  let stopping: Promise<void>;
  const slow = defineQuery({
    path: "/slow",
    summary: "Outlasts the start of a shutdown",
    permission: "public",
    async run() {
      stopping = other.stop();
      await new Promise((resolve) => setTimeout(resolve, 100));
      events.push("answered");
      return { done: true };
    },
  });
  const feature = { queries: [slow], workers: [() => () => void events.push("worker stopped")] };
  const other = await startApp({ db: app.db, extraFeatures: [petsFeature, feature] });
  const stream = await (await other.user("player", "Late"))
    .with({ "last-event-id": "z" })
    .stream("/pets/arrivals");
  expect(await other.visitor.get("/slow").ok()).toEqual({ done: true });
  await stopping;
  expect(await stream.next()).toBeUndefined();
  expect(events).toEqual(["answered", "worker stopped"]);
});

async function setAvailable(available: boolean) {
  if (!onPostgres) {
    const limit = sql.raw(`pragma max_page_count = ${available ? 1_000_000 : 1}`);
    await app.store.write((tx) => limit.execute(tx));
    return;
  }
  const name = new URL(app.db).pathname.slice(1);
  await onPostgresServer(`alter database ${name} allow_connections ${available}`);
  if (available) return;
  await onPostgresServer(
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
  );
}

test("a full disk or a lost connection is a 503, and passes", async () => {
  const pet = { name: "Large", diary: "x".repeat(10_000) };
  await setAvailable(false);
  expect((await player.post("/pets", pet)).status).toBe(503);
  expect((await app.visitor.get("/health")).status).toBe(503);
  await setAvailable(true);
  await player.post("/pets", pet).ok();
  expect(await app.visitor.get("/health").ok()).toEqual({ status: "ok" });
  expect(await player.list("pets", { filter: { q: "large" } }).ok()).toHaveLength(1);
  expect(await app.verify()).toEqual([]);
});
