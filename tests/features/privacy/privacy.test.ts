import { afterAll, expect, test } from "vitest";
import { TABLES, untyped } from "../../../server/store/index.ts";
import type { Author, Marker } from "../../privacy/markers.ts";
import { endFight } from "../../privacy/plant-fights.ts";
import { rulesWithStaffSecrets } from "../../privacy/plant-sheets.ts";
import { buildWorld } from "../../privacy/world.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";

const app = await startApp({ rules: await rulesWithStaffSecrets() });
afterAll(app.stop);
const world = await buildWorld(app);
const { markers, owner, staff, player, rival, hero } = world;
const reason = "They asked for it.";

function rowsOf(table: string): Promise<Json[]> {
  return untyped(app.store.db).selectFrom(table).selectAll().execute();
}

/** Where an author's words stand, in the raw rows of every table there is. */
async function tracesOf(author: Author): Promise<string[]> {
  const traces = new Set<string>();
  for (const { name, columns } of TABLES) {
    const rows = await rowsOf(name);
    for (const column of Object.keys(columns)) {
      for (const marker of markers.foundIn(rows.map((row) => row[column]).join(" "))) {
        if (marker.author === author) traces.add(`${name}.${column}: ${marker.where}`);
      }
    }
  }
  return [...traces];
}

test("a player's download holds all that they wrote, and nothing that is hidden from them", async () => {
  const { text, headers } = await player.get("/account/data");
  expect(headers.get("content-disposition")).toContain("my-data.json");
  const found = markers.foundIn(text);
  const maySee = ({ level }: Marker) => level === "public" || level === "owner_and_staff";
  expect(found.filter((marker) => !maySee(marker))).toEqual([]);
  const written = markers.all.filter((marker) => marker.author === "player" && maySee(marker));
  expect(written.filter((marker) => !found.includes(marker))).toEqual([]);
});

test("staff download their own data, not what their role lets them read", async () => {
  const data = await staff.staffView.get("/account/data").ok();
  expect(data).toMatchObject({ characters: [], applications: [], scenes: [], ledger: [] });
  const found = markers.foundIn(JSON.stringify(data));
  expect(found.filter(({ level }) => level === "staff_only")).toEqual([]);
});

test("only an Owner erases, never themselves, and not in the middle of a fight", async () => {
  expect((await staff.post(`/users/${rival.id}/erase`, { reason })).status).toBe(403);
  expect((await owner.post(`/users/${owner.id}/erase`, { reason })).status).toBe(409);
  expect((await owner.post(`/users/${player.id}/erase`, { reason })).status).toBe(409);
  for (const path of [world.fight, ...world.plays]) await endFight(world, path);
});

test("a preview says how much would go, and erases nothing", async () => {
  const before = await tracesOf("player");
  const { changes } = await owner.post(`/users/${player.id}/erase?preview=true`, { reason }).ok();
  expect(changes).toContainEqual(
    expect.objectContaining({ label: "Their text in scenes", after: "Erased from 6" }),
  );
  expect(before.length).toBeGreaterThan(50);
  expect(await tracesOf("player")).toEqual(before);
});

test.each([
  ["staff", staff],
  ["player", player],
] as const)("erasing the %s leaves no word of theirs, and every number", async (author, user) => {
  const numbers = async () => [await rowsOf("ledger"), await rowsOf("balances")];
  const before = await numbers();
  expect(await tracesOf(author)).not.toEqual([]);
  await owner.post(`/users/${user.id}/erase`, { reason }).ok();

  expect(await tracesOf(author)).toEqual([]);
  expect(await numbers()).toEqual(before);
  expect(await app.verify()).toEqual([]);
  expect((await user.get("/me")).status).toBe(401);
  const filter = { action: "erase", record_id: user.id };
  expect(await owner.list("audit", { filter }).ok()).toMatchObject([{ reason }]);
});

test("what is left still reads, and can still be corrected", async () => {
  expect(await rival.get(`/characters/${hero}`).ok()).toMatchObject({ status: "retired" });
  for (const { name } of app.runtime.features.flatMap((feature) => feature.resources ?? [])) {
    await owner.staffView.list(name, { range: [0, 999] }).ok();
  }
  const filter = { character_id: hero, kind: "purchase" };
  const [purchase] = await owner.list("ledger", { filter }).ok();
  await owner.post(`/ledger/${purchase.id}/reverse`, { reason, chain: true }).ok();
});

test("two Owners who erase each other at once leave one", async () => {
  const other = await app.user("owner");
  await Promise.all([
    owner.post(`/users/${other.id}/erase`, { reason }),
    other.post(`/users/${owner.id}/erase`, { reason }),
  ]);
  expect((await rowsOf("users")).filter(({ role }) => role === "owner")).toHaveLength(1);
});
