import { chunk } from "es-toolkit";
import { afterAll, expect, test } from "vitest";
import { comparisonsOf } from "../../../admin/roster/conditions.ts";
import { rosterColumns } from "../../../server/engine/roster/columns.ts";
import { HUMAN, stats } from "../../games/devil-hunter/cast.ts";
import { GAMES } from "../../games/play.ts";
import { startApp } from "../../support/app.ts";
import { type Client, type Json, listPath } from "../../support/client.ts";
import { reason } from "../characters/fixture.ts";

const app = await startApp();
afterAll(app.stop);
const admin = await app.user("admin");
const player = await app.user("player");
const game = "devil_hunter";
const BY_NAME: [string, "ASC" | "DESC"] = ["name", "ASC"];
const AWKWARD = { text: 'a "b" \\', number: "-1" };

async function create(name: string, agi: number, more = {}): Promise<string> {
  const sheet = { ...HUMAN, name, stats: stats({ agi, wil: 50 - agi }), ...more };
  const { id: owner_id } = name === "Aki" ? player : await app.user("player");
  return (await admin.post("/characters", { game, owner_id, sheet }).ok()).id;
}
const aki = await create("Aki", 31, { weapons: ["sword"], background: "A night GUARD." });
const bo = await create("Bo", 35, { weapons: ["axe"], armor: "light_armor" });
await create("Cy", 20, { weapons: ["sword"], armor: "reinforced_clothing" });
await create("Di", 33, { weapons: ["knife", "sword"] });

async function names(where?: unknown, sort = BY_NAME, viewer: Client = admin) {
  const found = await viewer.list("characters", { filter: { game, where }, sort }).ok();
  return found.map(({ name }: Json) => name).join(" ");
}

test.for([
  ['stats.agi > 30 and "sword" in weapons', "Aki Di"],
  ["armor.resistance ?? 0 >= 2", "Bo Cy"],
  ['contains(background ?? "", "guard")', "Aki"],
  ["derived.max_stamina == settings.base_stamina + 25 and count(weapons) > 1", "Di"],
  ["100 / (stats.agi - 31) > 0", "Bo Di"],
  [["stats.agi == 20", "stats.agi == 35"], "Bo Cy"],
])("where %s", async ([where, found]) => {
  expect(await names(where, undefined, player)).toBe(found);
});

test("any formula sorts, with ties by name and empty values last", async () => {
  expect(await names(undefined, ["stats.agi", "DESC"])).toBe("Bo Di Aki Cy");
  expect(await names(undefined, ["armor", "DESC"])).toBe("Bo Cy Aki Di");
  expect(await names(undefined, ["armor", "ASC"])).toBe("Cy Bo Aki Di");
  expect(await names("stats.agi > 30", ["name", "DESC"])).toBe("Di Bo Aki");
});

test("a page, its total and the export follow the formula and the other filters", async () => {
  const query = { filter: { game, where: "stats.agi > 30" }, sort: ["stats.agi", "ASC"] as const };
  const page = await admin.list("characters", { ...query, range: [1, 1] });
  expect([page.body[0].name, page.headers.get("content-range")]).toEqual([
    "Di",
    "characters 1-1/3",
  ]);
  expect(await admin.get(listPath("characters.csv", query)).ok()).toMatch(/"Aki".*"Di".*"Bo"/s);
  const own = await admin
    .list("characters", { filter: { ...query.filter, owner_id: player.id } })
    .ok();
  expect(own.map(({ id }: Json) => id)).toEqual([aki]);
});

test.for([
  [{ game, where: "stats.agl > 3" }, 'Did you mean "agi"?'],
  [{ game, where: "stats.agi" }, "must be true or false"],
  [{ game, where: "stats.agi >" }, "The filter does not work"],
  [{ game, where: "blood > 0" }, 'You cannot see "blood" on every sheet'],
  [{ game, where: "earned.dp > 0" }, 'You cannot see "earned.dp"'],
  [{ where: "stats.agi > 3" }, 'needs the filter "game"'],
  [
    { game, where: `${"count(tables.weapons, w => ".repeat(5)}true${") > 0".repeat(5)}` },
    "steps for one sheet",
  ],
] as const)("%j is refused with its cause", async ([filter, cause]) => {
  const { status, body } = await player.list("characters", { filter });
  expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
});

test.for(GAMES)("$id: every column sorts, and every condition on it works", async (each) => {
  const filter = { game: each.id };
  for (const column of rosterColumns(each)) {
    await admin.staffView.list("characters", { filter, sort: [`(${column.formula})`, "ASC"] }).ok();
    const where = comparisonsOf(each, column).map(({ takes, formula }) =>
      formula(Array.isArray(takes) ? (takes[0]?.id ?? "") : AWKWARD[takes ?? "text"]),
    );
    expect(where.length, column.formula).toBeGreaterThan(0);
    for (const some of chunk(where, 10)) {
      await admin.staffView.list("characters", { filter: { ...filter, where: some } }).ok();
    }
  }
});

test("lifetime totals net out reversals, and last played follows a payout", async () => {
  const activity = async (id: string, viewer = admin) =>
    (await viewer.get(`/roster/activity?ids=["${id}"]`).ok())[id];
  expect(await activity(aki)).toEqual({
    last_played: Math.floor(app.clock.now().getTime() / 86_400_000),
    earned: { dp: 10, strife: 0 },
    spent: { dp: 0, strife: 0 },
  });

  app.clock.set("2031-03-04T23:59:00Z");
  const day = Date.UTC(2031, 2, 4) / 86_400_000;
  const event = await admin.post("/events", { game, name: "Raid" }).ok();
  const outcomes = [{ character_id: aki, currencies: { dp: 5 } }];
  await admin.post(`/events/${event.id}/set_outcomes`, { outcomes }).ok();
  await admin.post(`/events/${event.id}/apply?preview=true`).ok();
  expect(await names("last_played == today or earned.dp > 10")).toBe("");
  await admin.post(`/events/${event.id}/apply`).ok();
  for (const target of ["nerve", "stealth"]) {
    await player.post(`/characters/${aki}/buy`, { purchase: "skill", target }).ok();
  }
  const [entry] = await admin.list("ledger").ok();
  await admin.post(`/ledger/${entry.id}/reverse`, { reason }).ok();

  expect(await activity(aki, player)).toEqual({
    last_played: day,
    last_seen: day,
    earned: { dp: 15, strife: 0 },
    spent: { dp: 2, strife: 0 },
  });
  expect(await activity(bo, player)).toBeUndefined();
  expect(await names("earned.dp - spent.dp != balances.dp")).toBe("");
  expect(await names("today - last_played > 30", ["spent.dp", "DESC"])).toBe("Bo Cy Di");
});

test("a view is its user's alone, replaces one of its name, and is erased with them", async () => {
  const user = await app.user("player");
  const save = (name: string, search: string) =>
    user.post("/roster_views", { game, name, search }).ok();
  await save("Quick zqx", "sort=name");
  const { id } = await save("quick ZQX", "sort=status");
  expect(await user.list("roster_views").ok()).toMatchObject([{ id, search: "sort=status" }]);
  expect((await admin.delete(`/roster_views/${id}`)).status).toBe(404);

  await (await app.user("owner")).post(`/users/${user.id}/erase`, { reason }).ok();
  for (const table of ["roster_views", "audit"] as const) {
    const rows = await app.store.db.selectFrom(table).selectAll().execute();
    expect(JSON.stringify(rows)).not.toMatch(/zqx/i);
  }
  expect(await app.verify()).toEqual([]);
});
