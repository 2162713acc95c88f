import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, expect, test } from "vitest";
import { backUp, exportCommunity, importCommunity } from "../../server/archive/index.ts";
import { startFake } from "../features/discord/community.ts";
import { CLIENT_SECRET } from "../features/discord/fake-discord.ts";
import { startApp } from "../support/app.ts";
import { fillCommunity } from "./support/community.ts";
import { rulewarden } from "./support/processes.ts";
import { dump, EXPORTED_TABLES, scratchDatabase, scratchFolder } from "./support/stores.ts";

const discord = await startFake();
const app = await startApp({ discordSite: discord.url });
afterAll(app.stop);
const { admin, player } = await fillCommunity(app, discord);
const password = "a sample password";
const { secret: link } = await admin.post(`/users/${player.id}/password_link`).ok();
await app.visitor.post("/links/accept", { token: link.split("/").at(-1), password }).ok();
await admin.post("/invitations", { role: "player", label: "Everyone" }).ok();

const quiet = () => {};

async function exported(db = app.db): Promise<string> {
  const folder = await scratchFolder();
  await exportCommunity(db, folder, quiet);
  return folder;
}

test("an export holds nothing that signs anyone in", async () => {
  const folder = await exported();
  const text = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".json"))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join();
  const { sessions, tokens, links } = await dump(app.db);
  for (const rows of [sessions, tokens, links]) {
    expect(rows).not.toEqual([]);
    for (const row of rows) expect(text.includes(JSON.parse(row).secret_hash)).toBe(false);
  }
  for (const secret of [password, link, CLIENT_SECRET, admin.headers.authorization.split(" ")[1]]) {
    expect(text.includes(secret)).toBe(false);
  }
  const columns = EXPORTED_TABLES.flatMap((table) =>
    Object.keys(table.columns).map((column) => `${table.name}.${column}`),
  );
  expect(columns.filter((name) => /secret|token|webhook|session/.test(name))).toEqual([]);
});

test("an export is of one moment, whatever is written meanwhile", async () => {
  const before = await dump(app.db, EXPORTED_TABLES);
  const [folder, copy] = [await scratchFolder(), await scratchDatabase("sqlite")];

  const writer = new Database(app.db);
  await exportCommunity(app.db, folder, () =>
    writer.exec("update events set version = version + 1"),
  );
  writer.close();
  await importCommunity(copy, folder, quiet);
  expect(await dump(copy, EXPORTED_TABLES)).toEqual(before);
  expect((await dump(app.db)).events).not.toEqual(before.events);
});

test("an export that fails leaves its folder empty, for another try", async () => {
  const folder = await scratchFolder();
  const failing = exportCommunity(app.db, folder, (done, total) => {
    if (done > total / 2) throw new Error("No space");
  });
  await expect(failing).rejects.toThrow("No space");
  expect(readdirSync(folder)).toEqual([]);
});

test("the commands warn of private data, show progress, and overwrite nothing", async () => {
  const folder = await scratchFolder();
  const [out, copy, moved] = ["out", "copy.db", "moved.db"].map((name) => join(folder, name));
  const exporting = await rulewarden("export", out, "--db", app.db);
  expect(exporting).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Exported \d+ rows/) });
  expect(exporting.stderr).toMatch(/100%.*private data/s);
  expect((await rulewarden("backup", copy, "--db", app.db)).stderr).toContain("private data");
  expect((await rulewarden("import", out, "--db", moved)).stderr).toContain("100%");
  expect(await rulewarden("export", out, "--db", app.db)).toMatchObject({ code: 1, stdout: "" });
  await expect(backUp(app.db, moved)).rejects.toThrow("already exists");
  await expect(exportCommunity(app.db, moved, quiet)).rejects.toThrow("is a file");
  await expect(importCommunity(moved, copy, quiet)).rejects.toThrow('"restore" reads a backup');
  await expect(importCommunity(join(folder, "new.db"), folder, quiet)).rejects.toThrow("missing");
  expect(existsSync(join(folder, "new.db"))).toBe(false);
  if (process.platform === "win32") return;
  for (const path of [out, copy]) expect(statSync(path).mode & 0o077).toBe(0);
});
