import { copyFileSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { importCommunity, restore } from "../../server/archive/index.ts";
import { FORMAT_VERSION, openStore } from "../../server/store/index.ts";
import { startApp } from "../support/app.ts";
import { dump, EXPORTED_TABLES, lacks, STORES, scratchDatabase } from "./support/stores.ts";

const FORMATS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);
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

async function copyOf(format: number): Promise<string> {
  const copy = await scratchDatabase("sqlite");
  copyFileSync(`tests/fixtures/formats/${format}.db`, copy);
  return copy;
}

function isUnchanged(copy: string, format: number): boolean {
  return readFileSync(copy).equals(readFileSync(`tests/fixtures/formats/${format}.db`));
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

test.for(FORMATS.flatMap((format) => STORES.map((store) => [format, store] as const)))(
  "an export and a backup of format %i fill %s whole",
  async ([format, store], { skip }) => {
    skip(lacks(store));
    const [imported, restored] = [await scratchDatabase(store), await scratchDatabase(store)];
    await importCommunity(imported, `tests/fixtures/formats/${format}`, () => {});
    const backup = await copyOf(format);
    await restore(restored, backup, () => {});
    expect(isUnchanged(backup, format)).toBe(true);

    // The export was made from this database, so it must end as the upgraded database does.
    const upgraded = await copyOf(format);
    expect(await dump(imported, EXPORTED_TABLES)).toEqual(await dump(upgraded, EXPORTED_TABLES));
    expect(await dump(restored)).toEqual(await dump(upgraded));
  },
);
