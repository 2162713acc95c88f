import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { createLog } from "../../../server/runtime/index.ts";
import { FORMATS } from "../../../server/store/formats/index.ts";
import {
  connect,
  FORMAT_VERSION,
  insertMany,
  pagesOf,
  readFormat,
  TABLES,
  untyped,
} from "../../../server/store/index.ts";
import { migrate } from "../../../server/store/migrate.ts";
import {
  defineTable,
  flag,
  nullable,
  references,
  serial,
  text,
} from "../../../server/store/table.ts";
import type { UpgradeStep } from "../../../server/store/upgrade.ts";
import { startApp } from "../../support/app.ts";
import { STORE } from "../../support/database.ts";
import { scratchDatabase } from "../support/stores.ts";

const settingsNamed = (id: string, name: string) => ({
  id,
  name,
  public_rulebook: 0,
  has_samples: 0,
});

async function newCommunity() {
  const connection = await connect(await scratchDatabase(STORE));
  onTestFinished(connection.close);
  await migrate(connection);
  await insertMany(connection.writer, "settings", [settingsNamed("community", "Before")]);
  return connection;
}

/** The formats of a later release, whose last one has this step. */
function endingIn(step: UpgradeStep, tables = TABLES) {
  return [...FORMATS, { tables, steps: [step] }];
}

const rename: UpgradeStep = ({ rewrite }) => rewrite("settings", () => ({ name: "After" }));

test("a database is backed up before an upgrade, and a failed one changes nothing", async () => {
  const connection = await newCommunity();
  const names = () => connection.reader.selectFrom("settings").select("name").execute();
  const failing: UpgradeStep = (context) =>
    rename(context).then(() => Promise.reject(new Error("Halfway")));
  await expect(migrate(connection, endingIn(failing))).rejects.toThrow("Halfway");
  expect(await readFormat(connection.reader, STORE)).toBe(FORMAT_VERSION);
  expect(await names()).toEqual([{ name: "Before" }]);

  const backup = await migrate(connection, endingIn(rename));
  expect(await names()).toEqual([{ name: "After" }]);
  const kept = STORE === "sqlite" ? await connect(backup) : undefined;
  const db = kept?.reader ?? connection.reader.withSchema(backup.replace("the schema ", ""));
  expect(await db.selectFrom("settings").select("name").execute()).toEqual([{ name: "Before" }]);
  await kept?.close();
  expect(await migrate(connection, endingIn(rename))).toBeUndefined();
});

test("an upgrade adds, fills and drops tables and columns, and guards history again", async () => {
  const connection = await newCommunity();
  const db = untyped(connection.writer);
  const publication = { hash: "a", source: "folder", reason: "Why", created_at: "" };
  await db.insertInto("rule_publications").values(publication).execute();

  const reasons = defineTable(
    "reasons",
    { id: serial(), settings_id: references("settings"), text: text() },
    { appendOnly: { erasable: [] } },
  );
  const old = TABLES.find(({ name }) => name === "rule_publications");
  const { reason: _, ...columns } = old.columns;
  const publications = defineTable(
    old.name,
    { ...columns, explained: flag(), settings_id: nullable(references("settings")) },
    { indexes: [["explained"]], appendOnly: { erasable: [] } },
  );
  const others = TABLES.filter((table) => table !== old && table.name !== "notices");
  const step: UpgradeStep = ({ tx, rewrite }) =>
    rewrite("rule_publications", async ({ reason }) => {
      await insertMany(tx, "reasons", [{ settings_id: "community", text: reason }]);
      return { hash: "b", explained: 1, settings_id: "community" };
    });
  await migrate(connection, endingIn(step, [...others, publications, reasons]));

  const rows = (table) => db.selectFrom(table).selectAll().execute();
  const [row] = await rows("rule_publications");
  expect(row).toMatchObject({ hash: "b", explained: 1, settings_id: "community" });
  expect(row).not.toHaveProperty("reason");
  expect(await rows("reasons")).toEqual([{ id: 1, settings_id: "community", text: "Why" }]);
  await expect(rows("notices")).rejects.toThrow(/no such table|does not exist/);
  const unexplain = db.updateTable("rule_publications").set({ explained: 0 });
  await expect(unexplain.execute()).rejects.toThrow("append-only");
  await expect(db.deleteFrom("reasons").execute()).rejects.toThrow("append-only");
});

test("a server stops writing once a newer one has upgraded the database", async () => {
  const app = await startApp({ db: await scratchDatabase(STORE), log: createLog("silent") });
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
});

test("pages are bounded by bytes, and miss no row", async () => {
  const { reader, writer } = await newCommunity();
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
