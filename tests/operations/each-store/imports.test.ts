import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { checksumOf } from "../../../server/archive/folder.ts";
import { exportCommunity, importCommunity } from "../../../server/archive/index.ts";
import { startFake } from "../../features/discord/community.ts";
import { startApp } from "../../support/app.ts";
import { Client } from "../../support/client.ts";
import { STORE } from "../../support/database.ts";
import { fillCommunity } from "../support/community.ts";
import { draftEvent, endFight } from "../support/play.ts";
import { dump, EXPORTED_TABLES, scratchDatabase, scratchFolder } from "../support/stores.ts";

const discord = await startFake();
const app = await startApp({ discordSite: discord.url });
afterAll(app.stop);
const { admin, player, characters, fight } = await fillCommunity(app, discord);
const password = "a sample password";
const { secret: link } = await admin.post(`/users/${player.id}/password_link`).ok();
await app.visitor.post("/links/accept", { token: link.split("/").at(-1), password }).ok();

const quiet = () => {};

async function exported(db = app.db): Promise<string> {
  const folder = await scratchFolder();
  await exportCommunity(db, folder, quiet);
  return folder;
}

function edit(folder: string, file: string, change: (text: string) => string): void {
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
}

function editManifest(folder: string, change): void {
  edit(folder, "manifest.json", (text) => {
    const manifest = JSON.parse(text);
    change(manifest);
    return JSON.stringify(manifest);
  });
}

/** With a checksum to match, as a tool of someone's own would write it. */
function rewritePage(folder: string, table: string, change): void {
  edit(folder, `${table}/000001.json`, (text) => {
    const rows = JSON.parse(text);
    change(rows);
    editManifest(folder, ({ tables }) => tables[table].pages.splice(0, 1, checksumOf(rows)));
    return JSON.stringify(rows);
  });
}

test("a community moves there and back whole, and carries on", async () => {
  const [there, back] = [await scratchDatabase(STORE), await scratchDatabase("sqlite")];
  await importCommunity(there, await exported(), quiet);
  await importCommunity(back, await exported(there), quiet);
  const original = await dump(app.db, EXPORTED_TABLES);
  expect(Object.keys(original).filter((table) => original[table].length === 0)).toEqual([]);
  expect(await dump(there, EXPORTED_TABLES)).toEqual(original);
  expect(await dump(back, EXPORTED_TABLES)).toEqual(original);

  const moved = await startApp({ db: there });
  try {
    expect((await new Client(moved.url, admin.headers).get("/me")).status).toBe(401);
    await moved.visitor.post("/sign_in", { name: player.name, password }).ok();
    const newAdmin = await moved.user("admin", "After the move");
    await newAdmin.post(`/events/${await draftEvent(newAdmin, characters)}/apply`).ok();
    expect((await endFight(newAdmin, fight)).seed).toMatch(/^[0-9a-f]{64}$/);
    expect(await moved.verify()).toEqual([]);
  } finally {
    await moved.stop();
  }
});

const PAGE = "ledger/000001.json";
const DAMAGE: [RegExp, (folder: string) => void][] = [
  [/manifest.json is missing/, (folder) => rmSync(join(folder, "manifest.json"))],
  [/not the manifest/, (folder) => edit(folder, "manifest.json", () => "[]")],
  [
    /format 999.*Upgrade/,
    (folder) => editManifest(folder, (m) => Object.assign(m, { format: 999, tables: 1 })),
  ],
  [
    /does not list the table "ledger"/,
    (folder) => editManifest(folder, (m) => delete m.tables.ledger),
  ],
  [
    /unknown table, "sessions"/,
    (folder) => editManifest(folder, (m) => Object.assign(m.tables, { sessions: m.tables.users })),
  ],
  [
    /rows of ledger, and its pages hold 0/,
    (folder) => editManifest(folder, (m) => m.tables.ledger.pages.pop()),
  ],
  [/000001.json is missing/, (folder) => rmSync(join(folder, PAGE))],
  [/not valid JSON/, (folder) => edit(folder, PAGE, (text) => text.slice(0, 500))],
  [
    /changed or damaged/,
    (folder) => edit(folder, PAGE, (text) => text.replace('"amount":2', '"amount":9')),
  ],
  [
    /does not hold rows of ledger/,
    (folder) => rewritePage(folder, "ledger", ([row]) => Object.assign(row, { amount: "2" })),
  ],
  [
    /does not hold rows of users/,
    (folder) => rewritePage(folder, "users", ([row]) => Object.assign(row, { age: 1 })),
  ],
  [
    /contradict/,
    (folder) =>
      rewritePage(folder, "ledger", ([row]) => Object.assign(row, { character_id: "nobody" })),
  ],
];

test("a damaged export is refused by its cause, and leaves the database empty", async () => {
  const [whole, target] = [await exported(), await scratchDatabase(STORE)];
  for (const [message, damage] of DAMAGE) {
    const folder = await scratchFolder();
    cpSync(whole, folder, { recursive: true });
    damage(folder);
    await expect(importCommunity(target, folder, quiet)).rejects.toThrow(message);
    expect(Object.values(await dump(target)).flat()).toEqual([]);
  }
  for (const file of ["manifest.json", PAGE]) {
    edit(whole, file, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  }
  await importCommunity(target, whole, quiet);
  const imported = await dump(target);
  await expect(importCommunity(target, whole, quiet)).rejects.toThrow("not empty");
  expect(await dump(target)).toEqual(imported);
});
