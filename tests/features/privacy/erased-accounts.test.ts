import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { finishScrubs } from "../../../server/features/privacy/scrub.ts";
import { issueToken } from "../../../server/features/users/index.ts";
import { execute, SYSTEM } from "../../../server/runtime/index.ts";
import { submitCharacter } from "../../operations/support/play.ts";
import { startApp } from "../../support/app.ts";
import { onPostgres } from "../../support/database.ts";

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const reason = "They asked for it.";

const erase = (user, query = "") => owner.post(`/users/${user.id}/erase${query}`, { reason }).ok();

/** What can be read besides the tables: SQLite's folder, or PostgreSQL's statistics. */
async function liesAround(word: string): Promise<boolean> {
  if (onPostgres) {
    const quoted = sql`select 1 from pg_stats
      where concat(most_common_vals, histogram_bounds) like ${`%${word}%`}`;
    return (await quoted.execute(app.store.db)).rows.length > 0;
  }
  // Another process reads them: closing a file here would drop SQLite's locks on it.
  const script = `console.log(fs.readdirSync(".").some((file) => fs.readFileSync(file).includes("${word}")))`;
  return JSON.parse(`${execFileSync(process.execPath, ["-e", script], { cwd: dirname(app.db) })}`);
}

async function talkativeUser(word: string) {
  const user = await app.user("player", `${word} the player`);
  for (const n of [1, 2, 3]) await submitCharacter(user, `${word} ${n}`);
  if (onPostgres) await sql`analyze applications, users`.execute(app.store.db);
  expect(await liesAround(word)).toBe(true);
  return user;
}

test("an erased account is never reinstated, renamed, promoted or given a way in", async () => {
  const user = await app.user("admin");
  const erased = await erase(user);
  expect(erased).toMatchObject({ status: "erased", has_password: false });
  const path = `/users/${user.id}`;
  const attempts = [
    owner.post(`${path}/reinstate`, { reason }),
    owner.post(`${path}/suspend`, { reason }),
    owner.post(`${path}/set_role`, { role: "owner", reason }),
    owner.post(`${path}/password_link`),
    owner.put(path, { name: "Back again" }),
  ];
  for (const { status, body } of await Promise.all(attempts)) {
    expect([status, body.message]).toEqual([409, expect.stringContaining("was erased")]);
  }
  const byCommand = { caller: SYSTEM, id: user.id, body: { label: "Bot" } };
  await expect(execute(app.runtime, issueToken, byCommand)).rejects.toThrow("was erased");
});

test("erased words have left the store's files by the time of the answer", async () => {
  await erase(await talkativeUser("Quillfeather"));
  expect(await liesAround("Quillfeather")).toBe(false);
  expect(await app.verify()).toEqual([]);
});

test("an erasure deletes the copy that an upgrade kept, and its preview says so", async () => {
  const user = await talkativeUser("Marrowgate");
  await app.store.write((tx) => app.store.copies.keep(tx, 1));
  const { changes } = await erase(user, "?preview=true");
  const [copy] = await app.store.copies.list(app.store.db);
  expect(changes).toContainEqual(
    expect.objectContaining({ label: `The upgrade's copy ${copy}`, after: "Deleted" }),
  );
  await erase(user);
  expect(await app.store.copies.list(app.store.db)).toEqual([]);
  expect(await liesAround("Marrowgate")).toBe(false);
});

test("words that a long read held on to go once it has ended", async () => {
  const user = await talkativeUser("Thistlewick");
  await app.store.snapshot(async (db) => {
    const name = db.selectFrom("users").select("name").where("id", "=", user.id);
    await name.execute();
    await erase(user);
    expect(await name.execute()).toEqual([{ name: user.name }]);
  });
  const stop = finishScrubs(app.runtime);
  await stop();
  expect(await liesAround("Thistlewick")).toBe(false);
});
