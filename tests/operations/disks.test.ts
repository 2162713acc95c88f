import { chmodSync, promises } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../../server/runtime/index.ts";
import { isUnavailable, openStore } from "../../server/store/index.ts";
import { startApp } from "../support/app.ts";
import { UNAVAILABLE } from "./support/outages.ts";
import { scratchFolder } from "./support/stores.ts";

const NOBODY = 65_534;

/** Root may write whatever the modes say. */
async function withoutRoot<T>(work: () => Promise<T>): Promise<T> {
  if (process.geteuid() !== 0) return work();
  process.seteuid(NOBODY);
  return work().finally(() => process.seteuid(0));
}

async function write(file: string): Promise<void> {
  const store = await openStore(file);
  await store.write((tx) => tx.deleteFrom("sessions").execute()).finally(store.close);
}

test.skipIf(process.platform === "win32").for([
  ["a database in a read-only folder", "old.db", 0o555, 0o666],
  ["a new database in a read-only folder", "new.db", 0o555, 0o666],
  ["a new folder in a read-only folder", "data/new.db", 0o555, 0o666],
  ["a read-only database", "old.db", 0o777, 0o444],
  ["another account's database", "old.db", 0o777, 0o000],
] as const)("%s is named, with what to do", async ([, name, folderMode, fileMode]) => {
  const folder = await scratchFolder();
  await write(join(folder, "old.db"));
  chmodSync(join(folder, "old.db"), fileMode);
  chmodSync(folder, folderMode);
  const error = await withoutRoot(() => write(join(folder, name))).catch((thrown) => thrown);
  chmodSync(folder, 0o700);
  expect(error.message).toContain(`Cannot write to ${join(folder, name)}. The account that`);
  expect(isUnavailable(error)).toBe(name === "old.db");
});

test("/health tells of a disk that is all but full, before a write fails", async () => {
  const app = await startApp({ log: createLog("silent") });
  onTestFinished(app.stop);
  const statfs = vi
    .spyOn(promises, "statfs")
    .mockResolvedValue({ bavail: 9, bsize: 4096 } as never);
  syncBuiltinESMExports();
  const answer = await app.visitor.get("/health");
  statfs.mockRestore();
  syncBuiltinESMExports();
  expect(answer).toMatchObject(UNAVAILABLE);
  await app.visitor.get("/health").ok();
});
