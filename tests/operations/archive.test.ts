import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, expect, test } from "vitest";
import { checksumOf } from "../../server/archive/folder.ts";
import { backUp, exportCommunity, importCommunity } from "../../server/archive/index.ts";
import { startFake } from "../features/discord/community.ts";
import { CLIENT_SECRET } from "../features/discord/fake-discord.ts";
import { startApp } from "../support/app.ts";
import { Client } from "../support/client.ts";
import { fillCommunity } from "./support/community.ts";
import { draftEvent, endFight } from "./support/play.ts";
import { rulewarden } from "./support/processes.ts";
import {
  dump,
  EXPORTED_TABLES,
  lacks,
  STORES,
  scratchDatabase,
  scratchFolder,
} from "./support/stores.ts";

const discord = await startFake();
const app = await startApp({ discordSite: discord.url });
afterAll(app.stop);
const { admin, player, characters, fight } = await fillCommunity(app, discord);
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

test.for(STORES)(
  "a community moves to %s and back whole, and carries on",
  async (store, { skip }) => {
    skip(lacks(store));
    const [there, back] = [await scratchDatabase(store), await scratchDatabase("sqlite")];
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
  },
);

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

test.for(STORES)(
  "a damaged export is refused by its cause, and leaves %s empty",
  async (store, { skip }) => {
    skip(lacks(store));
    const [whole, target] = [await exported(), await scratchDatabase(store)];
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
  },
);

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
