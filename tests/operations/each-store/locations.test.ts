import { expect, test } from "vitest";
import { requireCommunity } from "../../../server/archive/index.ts";
import { openStore } from "../../../server/store/index.ts";
import { STORE } from "../../support/database.ts";
import { scratchDatabase } from "../support/stores.ts";

test("a database with tables and no rows is no community", async () => {
  const db = await scratchDatabase(STORE);
  await (await openStore(db)).close();
  await expect(requireCommunity(db)).rejects.toThrow("holds no community");
});
