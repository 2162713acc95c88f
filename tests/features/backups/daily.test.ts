import { copyFileSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { backUp, restore } from "../../../server/archive/index.ts";
import { checksumOf } from "../../../server/features/backups/files.ts";
import { keepBackups } from "../../../server/features/backups/keeper.ts";
import { folderOf } from "../../../server/features/backups/options.ts";
import { addBackup, updateBackups } from "../../../server/features/backups/records.ts";
import { thin } from "../../../server/features/backups/thin.ts";
import { createLog } from "../../../server/runtime/index.ts";
import { scratchDatabase, scratchFolder } from "../../operations/support/stores.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { onPostgres, STORE } from "../../support/database.ts";
import { unguard } from "../../support/tamper.ts";
import { confirm, fileOf, finished } from "./support.ts";

async function start(given: object = {}) {
  const options = {
    db: await scratchDatabase(STORE),
    rules: RULES_FOLDER,
    backups: join(await scratchFolder(), "backups"),
    dailyBackups: true,
    ...given,
  };
  const app = await startApp({ ...options, log: createLog("silent") });
  onTestFinished(app.stop);

  /** A backup as of now, whose file is a stand-in: making forty real ones would take minutes. */
  async function plant(changes: object = {}): Promise<string> {
    mkdirSync(options.backups, { recursive: true });
    return app.store.write(async (tx) => {
      const row = await addBackup(tx, options, "daily", app.clock.now().toISOString());
      const path = join(options.backups, row.file);
      writeFileSync(path, row.id);
      const checksum = await checksumOf(path);
      await updateBackups(tx, [row], { status: "kept", checksum, ...changes });
      return row.file;
    });
  }
  return {
    app,
    options,
    plant,
    files: () => readdirSync(options.backups).sort(),
    look: () => keepBackups(app.runtime, options),
    thin: () => thin(app.runtime, options),
  };
}

async function warnings(viewer: Client): Promise<string[]> {
  const items: Json[] = await viewer.get("/dashboard").ok();
  return items.filter(({ link }) => link === "/backups").map(({ label }) => label);
}

test("they go beside a SQLite file, or to data/backups", () => {
  const db = join(RULES_FOLDER, "a", "b.db");
  expect(folderOf({ db, rules: "" })).toBe(join(RULES_FOLDER, "a", "backups"));
  expect(folderOf({ db: "postgres://x/y", rules: "" })).toBe(
    join(process.cwd(), "data", "backups"),
  );
});

test("one of two servers makes a private backup at its start, and the next a day later", async () => {
  const first = await start({ dailyBackups: false });
  const owner = await first.app.user("owner");
  const daily = { ...first.options, dailyBackups: true };
  const [one, other] = await Promise.all([start(daily), start(daily)]);
  const backup = await finished(owner);
  expect(backup).toMatchObject({ kind: "daily", status: "kept", problem: null });
  expect(one.files()).toEqual([backup.file]);
  const file = statSync(join(daily.backups, backup.file));
  expect(file.size).toBe(backup.bytes);
  if (process.platform !== "win32") {
    expect([file.mode & 0o777, statSync(daily.backups).mode & 0o777]).toEqual([0o600, 0o700]);
  }

  for (const [hours, count] of [
    [23, 1],
    [1, 2],
  ]) {
    for (const { app } of [first, one, other]) app.clock.advance({ hours });
    await Promise.all([one.look(), other.look()]);
    await finished(owner);
    expect(one.files()).toHaveLength(count);
  }
});

test("a community without an Owner has none", async () => {
  const { app, look } = await start();
  await look();
  expect(await app.store.db.selectFrom("backups").selectAll().execute()).toEqual([]);
});

test("thinning keeps a week of days, then one a week, and nothing of 35 days", async () => {
  const { app, plant, files, thin } = await start({ dailyBackups: false });
  for (let day = 0; day < 50; day++) {
    app.clock.advance({ days: 1 });
    await plant();
    await thin();
  }
  expect(app.clock.now().toISOString()).toMatch(/^2030-03-07/);
  expect(files().map((name) => name.slice(16, 21))).toEqual([
    ...["02-07", "02-14", "02-21", "02-28"],
    ...["03-01", "03-02", "03-03", "03-04", "03-05", "03-06", "03-07"],
  ]);
});

test("thinning spares the newest, the newest without a fault, the samples and others' files", async () => {
  const { app, options, plant, files, thin } = await start({ dailyBackups: false });
  await plant();
  const replaced = await plant();
  writeFileSync(join(options.backups, replaced), "someone else's");
  const lookalike = "rulewarden-2020-01-01-0000-00000000.db";
  writeFileSync(join(options.backups, lookalike), "");
  const spared = [replaced, lookalike, await plant({ kind: "samples" }), await plant()];
  await plant({ problem: "A fault" });
  spared.push(await plant({ problem: "A fault" }));
  app.clock.advance({ years: 2 });
  await thin();
  expect(files()).toEqual(spared.sort());
});

test("a restored or copied community that shares the folder leaves the original's files", async () => {
  const original = await start({ dailyBackups: false });
  const planted = [await original.plant(), await original.plant()].sort();
  const file = await scratchDatabase("sqlite");
  await backUp(original.app.db, file);
  const restored = await scratchDatabase(STORE);
  await restore(restored, file, () => {});
  const copied = join(dirname(file), "copied.db");
  copyFileSync(file, copied);

  for (const db of [restored, copied]) {
    const copy = await start({ ...original.options, db });
    copy.app.clock.advance({ days: 100 });
    await copy.plant();
    await copy.thin();
    expect(await (await copy.app.user("owner")).list("backups").ok()).toHaveLength(1);
  }
  expect(original.files()).toEqual(expect.arrayContaining(planted));
});

test("a failure is told to Owners alone, and is tried again after an hour", async () => {
  const inTheWay = join(await scratchFolder(), "file");
  writeFileSync(inTheWay, "");
  const { app, look } = await start({ backups: inTheWay });
  const owner = await app.user("owner");
  await look();
  expect(await finished(owner)).toMatchObject({
    status: "failed",
    problem: `The folder ${inTheWay} cannot be used: a file is in its way.`,
  });
  expect(await warnings(owner)).toEqual(["The last backup failed"]);
  expect(await warnings(await app.user("admin"))).toEqual([]);
  for (const [minutes, count] of [
    [59, 1],
    [1, 2],
  ]) {
    app.clock.advance({ minutes });
    await look();
    expect(await owner.list("backups").ok()).toHaveLength(count);
  }
});

test("a failure is tried again, although the backup before it is recent", async () => {
  const { app, options, plant, look } = await start({ backupsCopiedElsewhere: true });
  await plant();
  const owner = await app.user("owner");
  const failure = { kind: "manual", status: "failed", problem: "Its disk is full." };
  app.clock.advance({ hours: 1 });
  await plant(failure);
  await look();
  expect(await warnings(owner)).toEqual(["The last backup failed"]);
  app.clock.advance({ hours: 1 });
  await look();
  expect(await warnings(owner)).toEqual([]);

  app.clock.advance({ minutes: 1 });
  await plant(failure);
  await keepBackups(app.runtime, options, { isStart: true });
  expect(await warnings(owner)).toEqual([]);
});

test.for([2, 3])(
  "no file outlives its time when write %i of a backup does not get through",
  async (lost) => {
    const { app, options, plant, files, thin } = await start({ dailyBackups: false });
    await app.user("owner");
    const { store } = app.runtime;
    const write = vi.fn(store.write);
    for (let count = 1; count < lost; count++) write.mockImplementationOnce(store.write);
    write.mockRejectedValueOnce(new Error("The connection went silent."));
    const runtime = { ...app.runtime, store: { ...store, write } as typeof store };
    await keepBackups(runtime, { ...options, dailyBackups: true });

    app.clock.advance({ days: 35 });
    const newest = await plant();
    await thin();
    expect(files()).toEqual([newest]);
  },
);

test("a backup whose server died is cleared away and made anew, and its faults are told", async () => {
  const { app, options, plant, files, look } = await start({ backupsCopiedElsewhere: true });
  const dead = await plant({ status: "running", checksum: null });
  mkdirSync(join(options.backups, `${dead}.partial`));
  const owner = await app.user("owner");
  await app.store.write(async (tx) => {
    await unguard(tx, "audit");
    await tx.updateTable("audit").set({ label: "Edited" }).where("id", "=", 2).execute();
  });
  await look();
  expect(await owner.list("backups").ok()).toMatchObject([{ status: "running" }]);

  app.clock.advance({ minutes: 3 });
  await look();
  const made = await finished(owner);
  expect(await owner.list("backups").ok()).toMatchObject([
    { status: "kept", problem: expect.stringContaining("Its history has a fault") },
    { status: "failed", problem: "The server stopped before it had finished." },
  ]);
  expect(files()).toEqual([dead, made.file]);
  expect(await warnings(owner)).toEqual(["The last backup has faults"]);
});

test("at the start, a backup whose file is gone counts only if another machine may have it", async () => {
  const first = await start({ dailyBackups: false });
  const owner = await first.app.user("owner");
  await first.plant({ file: "gone.db" });
  await keepBackups(first.app.runtime, { ...first.options, dailyBackups: true }, { isStart: true });
  const listed: Json[] = await owner.list("backups", { sort: ["id", "ASC"] }).ok();
  expect(listed.map(({ status }) => status)).toEqual(
    onPostgres ? ["missing"] : ["missing", "kept"],
  );
});

test("the dashboard warns of a backup that is old, or was never taken off the machine", async () => {
  const { app, plant } = await start();
  await plant();
  const owner = await confirm(app, await app.user("owner"));
  expect(await warnings(owner)).toEqual(["Download a backup"]);
  const backup = await owner.post(`/backups/${(await finished(owner)).id}/download`).ok();
  expect(await warnings(owner)).toEqual(["Download a backup"]);
  await fileOf(owner, backup);
  expect(await warnings(owner)).toEqual([]);

  app.clock.advance({ days: 2 });
  expect(await warnings(owner)).toEqual(["The last backup is old"]);
  app.clock.advance({ days: 5 });
  await plant();
  expect(await warnings(owner)).toEqual(["Download a backup"]);
});
