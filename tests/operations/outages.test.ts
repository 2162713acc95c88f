import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../../server/runtime/index.ts";
import { startApp } from "../support/app.ts";
import { Client } from "../support/client.ts";
import { communityOn, UNAVAILABLE } from "./support/outages.ts";
import { GAME, sheetOf, startFight, totalOf } from "./support/play.ts";
import { rulewarden, serve } from "./support/processes.ts";
import { scratchFolder } from "./support/stores.ts";

// The kernel refuses the server's writes, to the database and to its log alike.
test.runIf(process.platform === "linux")(
  "a disk that takes no more gives 503, until it does",
  async () => {
    const { db, admin, event_id, apply } = await communityOn("sqlite");
    const log = openSync(join(await scratchFolder(), "log"), "w");
    const server = await serve(db, [], ["ignore", "pipe", log]);
    closeSync(log);
    const limitFiles = (bytes: string) =>
      execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    const staff = server.as(admin);

    limitFiles("0");
    expect(await staff.get("/health")).toMatchObject(UNAVAILABLE);
    expect(await staff.post(apply)).toMatchObject(UNAVAILABLE);
    expect(await staff.post(apply)).toMatchObject(UNAVAILABLE);
    expect(await totalOf(staff, "ledger", { event_id })).toBe(0);
    limitFiles("unlimited");
    await expect
      .poll(async () => (await staff.get("/health")).status, { timeout: 10_000 })
      .toBe(200);
    await staff.post(apply).ok();
    expect(await totalOf(staff, "ledger", { event_id })).toBe(5);
    expect(await rulewarden("verify", "--db", db)).toMatchObject({ code: 0 });
  },
);

test.skipIf(process.platform === "win32")(
  "SIGTERM finishes the write under way, and ends streams",
  async () => {
    const { db, admin, player, characters, apply } = await communityOn("sqlite");
    const server = await serve(db);
    const fight = await startFight(server.as(admin), server.as(player), characters.slice(0, 2));
    const stream = await server
      .as(player)
      .with({ "last-event-id": "999999" })
      .stream(`/encounters/${fight.id}/stream`);
    const headers = { ...admin.headers, expect: "100-continue" };
    const payout = request(`${server.url}/api${apply}`, { method: "POST", headers });
    await once(payout, "continue");

    server.child.kill("SIGTERM");
    expect(await stream.next()).toBeUndefined();
    await expect(server.as(admin).get("/health")).rejects.toThrow();
    const [response] = await once(payout.end("{}"), "response");
    expect(response.resume().statusCode).toBe(200);
    expect(await server.exited).toEqual([0, null]);
  },
);

test("the fullest log is JSON lines, without secrets, names or anyone's words", async () => {
  const { db, admin, player, characters } = await communityOn("sqlite");
  const server = await serve(db, ["--log-level", "debug"]);
  const visitor = new Client(server.url, { "x-requested-with": "rulewarden" });
  const staff = server.as(admin);
  const words = "quillon";
  const { secret } = await staff.post(`/users/${player.id}/password_link`).ok();
  const token = secret.split("/").at(-1);
  await visitor.post("/links/accept", { token, password: `${words} password` }).ok();
  const signedIn = await visitor.post("/sign_in", { name: words, password: `${words} password` });
  const [, session] = /=([^;]+)/.exec(signedIn.headers.get("set-cookie"));
  await visitor.post("/sign_in", { name: words, password: `${words} mistyped` });
  await staff.post("/characters", { game: GAME, owner_id: player.id, sheet: sheetOf(words) }).ok();
  await staff.post(`/characters/${characters[0]}/add_note`, { text: words }).ok();
  await staff.send("POST", "/events", `{"name": ${words}`);
  await staff.get(`/characters/${words}`);
  await staff.list("characters", { filter: { q: words } }).ok();
  await staff.get("/dashboard").ok();

  await vi.waitFor(() => expect(server.log()).toMatch(/dashboard.*\n$/), 30_000);
  const lines = server
    .log()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ path: "/sign_in", status: 401 }));
  for (const hidden of [words, token, session, admin.headers.authorization.split(" ")[1]]) {
    expect(server.log().toLowerCase()).not.toContain(hidden.toLowerCase());
  }
});

test("writes that wait in line for another program's turn each give up after 30 seconds", async () => {
  const app = await startApp({ log: createLog("silent") });
  onTestFinished(app.stop);
  const owner = await app.user("owner");
  const other = new Database(app.db).exec("begin immediate");
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => {
    vi.useRealTimers();
    other.close();
  });
  const write = vi.spyOn(app.store, "write");
  const statuses: number[] = [];
  for (const name of ["First", "Second", "Third"]) {
    void owner.put(`/users/${owner.id}`, { name }).then(({ status }) => statuses.push(status));
  }
  // Unlike `vi.waitFor`, this leaves the clock alone.
  while (write.mock.calls.length < 3) await setTimeout(20);
  await setTimeout(20);

  vi.setSystemTime(Date.now() + 31_000);
  for (let left = 500; left > 0 && statuses.length < 3; left--) await setTimeout(20);
  expect(statuses).toEqual([503, 503, 503]);
});
