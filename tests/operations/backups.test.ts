import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { backUp, exportCommunity, restore } from "../../server/archive/index.ts";
import { openStore } from "../../server/store/index.ts";
import { startApp } from "../support/app.ts";
import { copyOf } from "./support/formats.ts";
import { rulewarden } from "./support/processes.ts";
import { scratchDatabase, scratchFolder } from "./support/stores.ts";

const quiet = () => {};

async function sampleBackup(): Promise<string> {
  const file = await scratchDatabase("sqlite");
  const app = await startApp();
  await backUp(app.db, file).finally(app.stop);
  return file;
}

test("verifying, exporting and restoring a backup leave its bytes alone", async () => {
  const file = await sampleBackup();
  const before = readFileSync(file);
  expect(await rulewarden("verify", "--db", file)).toMatchObject({ code: 0 });
  await exportCommunity(file, await scratchFolder(), quiet);
  await restore(await scratchDatabase("sqlite"), file, quiet);
  await expect(restore(file, file, quiet)).rejects.toThrow("the backup itself");
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a backup that is empty, cut short or damaged does not verify", async () => {
  const file = await sampleBackup();
  const database = new Database(file);
  const pageSize = database.pragma("page_size", { simple: true });
  const rootOf = database.prepare("select rootpage from sqlite_schema where name = ?").pluck();
  // No check of the history reads this table.
  const start = (rootOf.get("discord_accounts") - 1) * pageSize;
  database.close();
  const whole = readFileSync(file);

  for (const [bytes, message] of [
    [Buffer.alloc(0), "holds no community"],
    [whole.subarray(0, whole.length / 2), "damaged or cut short"],
    [whole.subarray(0, -1), "damaged"],
    [Buffer.from(whole).fill(0, start, start + pageSize), "file is damaged"],
  ] as const) {
    writeFileSync(file, bytes);
    const answer = await rulewarden("verify", "--db", file);
    expect(answer).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
    await expect(restore(await scratchDatabase("sqlite"), file, quiet)).rejects.toThrow(
      /damaged|holds no/,
    );
    expect(readFileSync(file).equals(bytes)).toBe(true);
  }
});

test("a log that was left behind by its database is neither dropped nor replayed", async () => {
  const app = await startApp();
  onTestFinished(app.stop);
  const [file, target] = [await sampleBackup(), await scratchDatabase("sqlite")];
  copyFileSync(`${app.db}-wal`, `${target}-wal`);
  const log = readFileSync(`${target}-wal`);

  await expect(openStore(target)).rejects.toThrow("-wal is part of a database");
  await expect(restore(target, file, quiet)).rejects.toThrow("-wal is part of a database");
  await expect(backUp(file, target)).rejects.toThrow("-wal is part of a database");
  expect(existsSync(target)).toBe(false);
  expect(readFileSync(`${target}-wal`).equals(log)).toBe(true);
});

// Root may write anywhere, so the test only bites for other users.
test("an earlier release's backup of PostgreSQL is read from a read-only folder", async () => {
  const file = await copyOf(1);
  new Database(file).exec("pragma journal_mode = WAL").close();
  const before = readdirSync(dirname(file));
  chmodSync(dirname(file), 0o500);
  onTestFinished(() => chmodSync(dirname(file), 0o700));
  expect(await rulewarden("verify", "--db", file)).toMatchObject({ code: 0 });
  expect(await restore(await scratchDatabase("sqlite"), file, quiet)).toBeGreaterThan(0);
  expect(readdirSync(dirname(file))).toEqual(before);
});
