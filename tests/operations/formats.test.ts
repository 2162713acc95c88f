import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { backUp, exportCommunity } from "../../server/archive/index.ts";
import { FORMAT_VERSION, openStore } from "../../server/store/index.ts";
import { startApp } from "../support/app.ts";
import { copyOf, FORMATS } from "./support/formats.ts";
import { dump, EXPORTED_TABLES, scratchDatabase, scratchFolder } from "./support/stores.ts";

const ADVICE =
  "TABLES has changed. Add a format to FORMATS, and run tests/operations/write-fixture.ts";

/** ALTER TABLE words and orders a table's SQL in its own way, so an upgrade is judged by parts. */
const PARTS = `
  select s.name || '.' || c.name || ' ' || c.type || ' ' || c."notnull" || ' ' || c.pk
  from sqlite_schema s, pragma_table_info(s.name) c where s.type = 'table'
  union select sql from sqlite_schema where type <> 'table' and sql is not null order by 1`;
const STATEMENTS = "select sql from sqlite_schema where sql is not null order by name";

function ask(file: string, query: string): unknown[] {
  const database = new Database(file);
  const values = database.prepare(query).pluck().all();
  database.close();
  return values;
}

async function newDatabase(): Promise<string> {
  const file = await scratchDatabase("sqlite");
  await (await openStore(file)).close();
  return file;
}

function rowCounts(file: string, tables: unknown[]): unknown[] {
  return tables.map((table) => [table, ask(file, `select count(*) from "${table}"`)]);
}

test("a change to the tables comes with a new format", async () => {
  const kept = await copyOf(FORMAT_VERSION);
  expect(ask(await newDatabase(), STATEMENTS), ADVICE).toEqual(ask(kept, STATEMENTS));
});

test("the newest fixture has rows in every table that holds history", async () => {
  const rows = await dump(await copyOf(FORMAT_VERSION), EXPORTED_TABLES);
  expect(Object.keys(rows).filter((table) => rows[table].length === 0)).toEqual([]);
});

test.for(FORMATS)("a database of format %i opens whole", async (format) => {
  const db = await copyOf(format);
  const tables = ask(db, "select name from sqlite_schema where type = 'table'");
  const before = rowCounts(db, tables);
  await (await openStore(db)).close();
  expect(rowCounts(db, tables)).toEqual(before);
  expect(ask(db, PARTS), ADVICE).toEqual(ask(await newDatabase(), PARTS));

  const app = await startApp({ db });
  try {
    expect(await app.verify()).toEqual([]);
    const owner = (await app.user("owner", "Years later")).staffView;
    for (const { name } of app.runtime.features.flatMap((feature) => feature.resources ?? [])) {
      await owner.list(name).ok();
    }
    expect(await owner.list("characters").ok()).not.toEqual([]);
  } finally {
    await app.stop();
  }
});

test("backup and export refuse a newer database, and leave its bytes alone", async () => {
  const [db, folder] = [await scratchDatabase("sqlite"), await scratchFolder()];
  await (await openStore(db)).close();
  new Database(db).exec("update rulewarden_format set version = version + 1").close();
  const before = readFileSync(db);
  await expect(backUp(db, join(folder, "copy.db"))).rejects.toThrow("Upgrade Rulewarden");
  await expect(exportCommunity(db, folder, () => {})).rejects.toThrow("Upgrade Rulewarden");
  expect(readFileSync(db).equals(before)).toBe(true);
});
