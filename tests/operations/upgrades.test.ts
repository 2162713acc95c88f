import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { backUp, exportCommunity } from "../../server/archive/index.ts";
import { createLog } from "../../server/runtime/index.ts";
import {
  connect,
  FORMAT_VERSION,
  insertMany,
  openStore,
  pagesOf,
  readFormat,
} from "../../server/store/index.ts";
import { migrate, type Upgrade } from "../../server/store/migrate.ts";
import { startApp } from "../support/app.ts";
import { lacks, STORES, type StoreName, scratchDatabase, scratchFolder } from "./support/stores.ts";

const settingsNamed = (id: string, name: string) => ({ id, name, public_rulebook: 0 as const });

async function communityIn(store: StoreName) {
  const connection = await connect(await scratchDatabase(store));
  onTestFinished(connection.close);
  await migrate(connection);
  await insertMany(connection.writer, "settings", [settingsNamed("community", "Before")]);
  return connection;
}

/** The steps of a later release, whose last one is this. */
function endingIn(upgrade: Upgrade): Upgrade[] {
  return [...Array.from({ length: FORMAT_VERSION - 1 }, () => async () => {}), upgrade];
}

const rename: Upgrade = async (tx) => {
  await sql`update settings set name = 'After'`.execute(tx);
};

test.for(STORES)(
  "%s is backed up before an upgrade, and a failed one changes nothing",
  async (store, { skip }) => {
    skip(lacks(store));
    const connection = await communityIn(store);
    const names = () => connection.reader.selectFrom("settings").select("name").execute();
    const failing: Upgrade = (tx) =>
      rename(tx, store).then(() => Promise.reject(new Error("Halfway")));
    await expect(migrate(connection, endingIn(failing))).rejects.toThrow("Halfway");
    expect(await readFormat(connection.reader, store)).toBe(FORMAT_VERSION);
    expect(await names()).toEqual([{ name: "Before" }]);

    const backup = await migrate(connection, endingIn(rename));
    expect(await names()).toEqual([{ name: "After" }]);
    const kept = store === "sqlite" ? await connect(backup) : undefined;
    const db = kept?.reader ?? connection.reader.withSchema(backup.replace("the schema ", ""));
    expect(await db.selectFrom("settings").select("name").execute()).toEqual([{ name: "Before" }]);
    await kept?.close();
    expect(await migrate(connection, endingIn(rename))).toBeUndefined();
  },
);

test("backup and export refuse a newer database, and leave its bytes alone", async () => {
  const [db, folder] = [await scratchDatabase("sqlite"), await scratchFolder()];
  await (await openStore(db)).close();
  new Database(db).exec("update rulewarden_format set version = version + 1").close();
  const before = readFileSync(db);
  await expect(backUp(db, join(folder, "copy.db"))).rejects.toThrow("Upgrade Rulewarden");
  await expect(exportCommunity(db, folder, () => {})).rejects.toThrow("Upgrade Rulewarden");
  expect(readFileSync(db).equals(before)).toBe(true);
});

test.for(STORES)(
  "a server stops writing to %s once a newer one has upgraded it",
  async (store, { skip }) => {
    skip(lacks(store));
    const app = await startApp({ db: await scratchDatabase(store), log: createLog("silent") });
    try {
      const owner = await app.user("owner");
      await app.store.write((tx) =>
        sql`update rulewarden_format set version = version + 1`.execute(tx),
      );
      const { status, body } = await owner.put(`/users/${owner.id}`, { name: "Too late" });
      expect([status, body.message]).toEqual([503, expect.stringContaining("must be upgraded")]);
      expect((await owner.get("/me").ok()).name).toBe(owner.name);
    } finally {
      await app.stop();
    }
  },
);

test.for(STORES)("pages of %s are bounded by bytes, and miss no row", async (store, { skip }) => {
  skip(lacks(store));
  const { reader, writer } = await communityIn(store);
  const links = Array.from({ length: 12_000 }, (_, index) => ({
    audit_id: Math.floor(index / 7),
    record_id: `${index % 7}`,
    character_id: "",
    visibility: "public" as const,
  }));
  await insertMany(writer, "audit_links", links);
  await insertMany(
    writer,
    "settings",
    [..."wxyz"].map((id) => settingsNamed(id, "é".repeat(600_000))),
  );
  const read = [];
  for await (const page of pagesOf(reader, "audit_links")) read.push(...page);
  expect(read).toEqual(links);
  const sizes = [];
  for await (const page of pagesOf(reader, "settings")) sizes.push(page.length);
  expect(sizes).toEqual([3, 2]);
});
