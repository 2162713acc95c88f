import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backUp, restore } from "../../../server/archive/index.ts";
import { finished } from "../../features/backups/support.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import { Client } from "../../support/client.ts";
import { STORE } from "../../support/database.ts";
import { rulewarden, serve } from "../support/processes.ts";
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
  // The header's 2 would mean WAL mode, which cannot be read in a read-only folder.
  expect([...readFileSync(file).subarray(18, 20)]).toEqual([1, 1]);

  const db = await scratchDatabase(STORE);
  expect(await rulewarden("restore", file, "--db", db)).toMatchObject({ code: 0 });
  const original = await dump(live.db);
  expect(await dump(db)).toEqual({ ...original, rule_folders: [] });
  await expect(restore(live.db, file, () => {})).rejects.toThrow("not empty");
  expect(await dump(live.db)).toEqual(original);

  const restored = await startApp({ db });
  onTestFinished(restored.stop);
  await new Client(restored.url, owner.headers).put(`/users/${owner.id}`, { name: "Back" }).ok();
  expect(await restored.verify()).toEqual([]);
});

test("restored rules stay live where the old folder's path now holds the shipped ones", async () => {
  const rules = await scratchFolder();
  cpSync(RULES_FOLDER, rules, { recursive: true });
  const weapons = join(rules, "games/devil_hunter/weapons.yaml");
  writeFileSync(weapons, readFileSync(weapons, "utf8").replace("Machete", "Cleaver"));
  const lost = await startApp({ db: await scratchDatabase(STORE), rules });
  onTestFinished(lost.stop);
  const owner = await lost.user("owner");
  const { hash } = await owner.get("/rules/status").ok();
  const file = join(await scratchFolder(), "copy.db");
  await backUp(lost.db, file);

  // As `init` leaves it on a new machine.
  cpSync(RULES_FOLDER, rules, { recursive: true });
  const db = await scratchDatabase(STORE);
  await restore(db, file, () => {});
  const restored = await startApp({ db, rules });
  onTestFinished(restored.stop);
  const status = await new Client(restored.url, owner.headers).get("/rules/status").ok();
  expect(status).toMatchObject({ hash, state: "diverged" });
});

test("serve backs up at its start, into the folder that is set, and that file verifies", async () => {
  const app = await startApp({ db: await scratchDatabase(STORE) });
  const owner = await app.user("owner").finally(app.stop);
  const folder = await scratchFolder();
  const server = await serve(app.db, ["--backups", folder]);
  const { file, status } = await finished(server.as(owner));
  expect([status, ...readdirSync(folder)]).toEqual(["kept", file]);
  expect(await rulewarden("verify", "--db", join(folder, file))).toMatchObject({ code: 0 });
});
