import { copyFileSync } from "node:fs";
import Database from "better-sqlite3";
import { afterAll, expect, test } from "vitest";
import { restore } from "../../../server/archive/index.ts";
import { foldAccents } from "../../../server/engine/fold.ts";
import { hashPassword } from "../../../server/features/users/passwords.ts";
import { sha256 } from "../../../server/runtime/index.ts";
import { HUMAN } from "../../games/devil-hunter/cast.ts";
import { startApp } from "../../support/app.ts";
import { createDatabase } from "../../support/database.ts";

const password = "correct horse battery";
const game = "devil_hunter";
const [backup, database] = [await createDatabase(false), await createDatabase()];
copyFileSync("tests/fixtures/formats/1.db", backup.location);

/** Adds to the sample of format 1 what its release would have stored. */
async function storeAsReleased(old) {
  const hash = await hashPassword(password);
  const addUser = old.prepare("insert into users values (?, ?, ?, ?, ?, ?, '2030-01-01', 1)");
  for (const [id, name, role, status, passwordHash] of [
    ["straight", "Soren O'Hara", "player", "active", hash],
    ["curled", "Søren O’Hara", "player", "active", hash],
    ["alone", "Łucja", "player", "active", hash],
    ["erased", "Erased user erased", "player", "suspended", null],
    ["returned", "Back again", "owner", "active", hash],
  ]) {
    addUser.run(id, name, foldAccents(name), role, status, passwordHash);
  }
  const addErasure = old.prepare(`insert into audit
    select null, at, actor_id, 'users', 'erase', label, ?, visibility, 0, rules_hash, content, digests, texts, hash
    from audit limit 1`);
  for (const id of ["erased", "returned"]) addErasure.run(id);
  old
    .prepare("insert into tokens values ('token', ?, 'returned', 'Bot', 'bot', 'active', '', 1)")
    .run(sha256("rw_sample"));
  // It was imported as Łoś, and has since been renamed.
  old
    .prepare(
      "insert into imported_characters select ?, min(id), 'alone' from characters where game = ?",
    )
    .run(sha256(JSON.stringify([game, "łucja", "łos"])), game);
}

const old = new Database(backup.location);
await storeAsReleased(old);
old.close();
await restore(database.location, backup.location, () => {});
const app = await startApp({ db: database.location });
afterAll(async () => {
  await app.stop();
  await Promise.all([backup.remove(), database.remove()]);
});
const owner = await app.user("owner", "Years later");

const signIn = (name) => app.visitor.post("/sign_in", { name, password });
const importFor = (name, character) =>
  owner.post("/imports/characters", {
    game,
    characters: [{ owner: name, sheet: { ...HUMAN, name: character } }],
  });

test("two accounts whose names now fold alike each sign in as before", async () => {
  const answers = await Promise.all(["soren o'hara", "SØREN O’HARA", "lucja"].map(signIn));
  expect(answers.map(({ body }) => body.id)).toEqual(["straight", "curled", "alone"]);
  const found = await owner.list("users", { filter: { q: "soren o'hara" } }).ok();
  expect(found.map(({ id }) => id).sort()).toEqual(["curled", "straight"]);
});

test("each keeps its name, which neither the other nor a third can take", async () => {
  const taken = { name: "That name is taken." };
  await owner.put("/users/curled", { name: "SØREN O’Hara" }).ok();
  expect((await owner.put("/users/curled", { name: "Soren O'Hara" })).body.errors).toEqual(taken);
  const third = await owner.post("/users", { name: "Soren O’Hara", role: "player" });
  expect(third.body.errors).toEqual(taken);
});

test("an import tells the two apart, or asks which is meant", async () => {
  for (const [name, id] of [
    ["Soren O'Hara", "straight"],
    ["Søren O’Hara", "curled"],
  ]) {
    const { character_ids } = await importFor(name, "Twin").ok();
    expect((await owner.get(`/characters/${character_ids[0]}`).ok()).owner_id).toBe(id);
  }
  expect((await importFor("Soren O’Hara", "Third")).text).toContain("Write which");
});

test("a row that was imported before the upgrade is still recognised", async () => {
  expect(await importFor("Łucja", "Łoś").ok()).toMatchObject({ character_ids: [], skipped: 1 });
});

test("an account that was erased is closed, even if it had been reinstated", async () => {
  for (const id of ["erased", "returned"]) {
    expect(await owner.get(`/users/${id}`).ok()).toMatchObject({
      name: `Erased user ${id}`,
      role: "player",
      status: "erased",
      has_password: false,
    });
    const { body } = await owner.post(`/users/${id}/reinstate`, { reason: "A mistake" });
    expect(body.message).toContain("was erased");
  }
  expect((await signIn("Back again")).status).toBe(401);
  expect((await app.visitor.with({ authorization: "Bearer rw_sample" }).get("/me")).status).toBe(
    401,
  );
});
