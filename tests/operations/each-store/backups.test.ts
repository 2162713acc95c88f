import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backUp, restore } from "../../../server/archive/index.ts";
import { startApp } from "../../support/app.ts";
import { Client } from "../../support/client.ts";
import { STORE } from "../../support/database.ts";
import { rulewarden } from "../support/processes.ts";
import { dump, scratchDatabase, scratchFolder } from "../support/stores.ts";

test("a backup of a live database restores it, sessions and tokens included", async () => {
  const live = await startApp({ db: await scratchDatabase(STORE) });
  onTestFinished(live.stop);
  const owner = await live.user("owner");
  await live.sessionCookie(owner);
  const folder = await scratchFolder();
  const file = join(folder, "copy.db");
  await backUp(live.db, file);
  expect(readdirSync(folder)).toEqual(["copy.db"]);

  const db = await scratchDatabase(STORE);
  expect(await rulewarden("restore", file, "--db", db)).toMatchObject({ code: 0 });
  const original = await dump(live.db);
  expect(await dump(db)).toEqual(original);
  await expect(restore(live.db, file, () => {})).rejects.toThrow("not empty");
  expect(await dump(live.db)).toEqual(original);

  const restored = await startApp({ db });
  onTestFinished(restored.stop);
  await new Client(restored.url, owner.headers).put(`/users/${owner.id}`, { name: "Back" }).ok();
  expect(await restored.verify()).toEqual([]);
});
