import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { requireCommunity } from "../../server/archive/index.ts";
import { openStore } from "../../server/store/index.ts";
import { rulewarden } from "./support/processes.ts";
import { scratchDatabase, scratchFolder } from "./support/stores.ts";

test.each([
  ["postgress://me:hunter2@db.invalid/game", "starts with postgres://"],
  [" postgres://me:hunter2@db.invalid/game", "starts with postgres://"],
  ['"postgres://me:hunter2@db.invalid/game"', "starts with postgres://"],
  ["postgres:/me:hunter2@db.invalid/game", "starts with postgres://"],
  ["host=db.invalid password=hunter2", "starts with postgres://"],
  ["postgres://me:hunter2#/@db.invalid/game", "write # as %23"],
])("%s is refused, and its password is not repeated", async (location, advice) => {
  for (const open of [openStore, requireCommunity]) {
    const error = await open(location).catch((thrown) => thrown);
    expect(error.message).toContain(advice);
    expect(error.stack).not.toContain("hunter2");
  }
});

test.skipIf(process.platform === "win32")(
  "a new database is private, in a folder that is not",
  async () => {
    const folder = await scratchFolder();
    onTestFinished((await openStore(join(folder, "new.db"))).close);
    const modes = readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
    expect(modes).toEqual([0o600, 0o600, 0o600]);
  },
);

test("init keeps the database and its backups out of a repository that is there already", async () => {
  const folder = await scratchFolder();
  writeFileSync(join(folder, ".gitignore"), ".env");
  expect(await rulewarden("init", folder, "--blank", "sample")).toMatchObject({ code: 0 });
  const lines = readFileSync(join(folder, ".gitignore"), "utf8").split("\n");
  expect(lines).toEqual(expect.arrayContaining([".env", "data/", "backups/", "*.db"]));
});

test("another program's database, and a folder, are refused untouched", async () => {
  const file = await scratchDatabase("sqlite");
  new Database(file).exec("create table quotes (text)").close();
  const before = readFileSync(file);
  await expect(openStore(file)).rejects.toThrow("another program's database");
  expect(readFileSync(file).equals(before)).toBe(true);
  await expect(openStore(await scratchFolder())).rejects.toThrow("is a folder");
});
