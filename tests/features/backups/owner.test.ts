import { writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { isFileDamaged, requireCommunity } from "../../../server/archive/index.ts";
import { scratchDatabase } from "../../operations/support/stores.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { connect, startFake } from "../discord/community.ts";
import { openArena } from "../encounters/arena.ts";
import { backUpNow, confirm, fileOf, givePassword, PASSWORD } from "./support.ts";

const fake = await startFake();
const app = await startApp({ discordSite: fake.url });
afterAll(app.stop);
const owner = await confirm(app, await app.user("owner"));
const { browserOf, configure, consent, comeBack, link } = await connect(app, fake, owner);
const backup = await backUpNow(owner);
const path = `/backups/${backup.id}`;

async function statuses(user: Client): Promise<number[]> {
  const answers = [
    await user.post("/backups?preview=true"),
    await user.post(`${path}/download?preview=true`),
    await user.get(`${path}/file`),
  ];
  return answers.map(({ status }) => status);
}

test("nobody but an Owner lists, makes or downloads one, even when confirmed", async () => {
  const admin = await confirm(app, await app.user("admin"));
  expect(await statuses(admin)).toEqual([403, 403, 403]);
  expect(await statuses(app.visitor)).toEqual([401, 401, 401]);
  for (const route of ["/backups", "/backups.csv", "/backups/status", path]) {
    expect((await admin.get(route)).body.message).toBe("Only an Owner can do this.");
  }
});

test("a password confirms one session, for ten minutes", async () => {
  const user = await app.user("owner");
  await givePassword(app, user);
  const [browser, other] = [await browserOf(user), await browserOf(user)];
  expect(await browser.list("backups").ok()).toHaveLength(1);
  expect((await browser.post("/account/confirm", { password: "wrong" })).status).toBe(422);
  expect(await statuses(browser)).toEqual([403, 403, 403]);

  await browser.post("/account/confirm", { password: PASSWORD }).ok();
  expect(await statuses(browser)).toEqual([200, 200, 403]);
  expect(await statuses(other)).toEqual([403, 403, 403]);
  expect(await statuses(user)).toEqual([403, 403, 403]);
  await browser.post(`${path}/download`).ok();
  expect((await other.get(`${path}/file`)).status).toBe(403);
  await fileOf(browser, backup);
  app.clock.advance({ minutes: 10 });
  expect(await statuses(browser)).toEqual([403, 403, 403]);
});

test("an Owner without a password confirms by signing in with Discord again", async () => {
  await configure().ok();
  const user = await app.user("owner");
  const person = await link(user);
  const first = await comeBack(await consent(person));
  expect(await statuses(first.browser)).toEqual([403, 403, 403]);
  const refusal = await first.browser.post("/account/confirm", { password: PASSWORD });
  expect(refusal.body.message).toMatch(/Sign in with Discord again/);

  const again = await comeBack(await consent(person, first.browser, { route: "/backups" }));
  expect(again.route).toBe("/backups");
  expect(await statuses(again.browser)).toEqual([200, 200, 403]);
});

test("a download is a whole database, is audited, and is noted in the Owner's running fights", async () => {
  await confirm(app, owner);
  const { admin, hero, started, draft, duel } = await openArena(app);
  const heroOf = (name: string) => hero({}, owner, name);
  const own = await started("combat", [await heroOf("Sample Wren"), await hero()]);
  const unstarted = await draft("combat", [await heroOf("Sample Lark")]);
  const others = (await duel()).bout;
  const before = await own.read();

  await owner.post(`${path}/download`).ok();
  const file = await scratchDatabase("sqlite");
  writeFileSync(file, await fileOf(owner, backup));
  await requireCommunity(file);
  expect(await isFileDamaged(file)).toBe(false);

  const notes = async (bout: typeof own) =>
    (await bout.log()).map(({ text }: Json) => text).filter((text) => text.includes("backup"));
  expect(await notes(own)).toEqual([
    "Sample Wren's owner downloaded a backup, which may hold the seed of these dice.",
  ]);
  expect([await notes(unstarted), await notes(others)]).toEqual([[], []]);
  expect((await own.read()).current_actor_id).toBe(before.current_actor_id);

  const entries = await admin
    .list("audit", { filter: { resource: "backups", actor_id: owner.id } })
    .ok();
  expect(entries.map(({ action }: Json) => action)).toEqual(["download", "create"]);
  expect(await app.verify()).toEqual([]);
});

test("asking for a file's headers alone does not count as taking it off the server", async () => {
  const user = await confirm(app, await app.user("owner"));
  const { id } = await backUpNow(user);
  await user.post(`/backups/${id}/download`).ok();
  const { headers } = user;
  const answer = await fetch(`${app.url}/api/backups/${id}/file`, { method: "HEAD", headers });
  expect(answer.status).toBe(200);
  expect((await user.get(`/backups/${id}`).ok()).downloaded_at).toBeNull();
});
