import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importCommunity, restore } from "../../../server/archive/index.ts";
import { STORE } from "../../support/database.ts";
import { copyOf, FORMATS } from "../support/formats.ts";
import { dump, EXPORTED_TABLES, scratchDatabase } from "../support/stores.ts";

function isUnchanged(copy: string, format: number): boolean {
  return readFileSync(copy).equals(readFileSync(`tests/fixtures/formats/${format}.db`));
}

test.for(FORMATS)("an export and a backup of format %i fill a database whole", async (format) => {
  const [imported, restored] = [await scratchDatabase(STORE), await scratchDatabase(STORE)];
  await importCommunity(imported, `tests/fixtures/formats/${format}`, () => {});
  const backup = await copyOf(format);
  await restore(restored, backup, () => {});
  expect(isUnchanged(backup, format)).toBe(true);

  // The export was made from this database, so it must end as the upgraded database does.
  const upgraded = await copyOf(format);
  expect(await dump(imported, EXPORTED_TABLES)).toEqual(await dump(upgraded, EXPORTED_TABLES));
  expect(await dump(restored)).toEqual({ ...(await dump(upgraded)), rule_folders: [] });
});
