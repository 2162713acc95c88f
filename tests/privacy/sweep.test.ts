import { afterAll, expect, test } from "vitest";
import { startApp } from "../support/app.ts";
import { openChannel } from "./channel.ts";
import { leakyFeature } from "./leaky-feature.ts";
import { keptBackup } from "./plant-backups.ts";
import { KIT } from "./plant-groups.ts";
import { rulesWithStaffSecrets } from "./plant-sheets.ts";
import { knownValues } from "./requests.ts";
import { askRoster } from "./roster.ts";
import { requestsOf, routesOf, send, sweep } from "./sweep.ts";
import { buildWorld } from "./world.ts";

const channel = await openChannel();
const app = await startApp({
  discordSite: channel.url,
  rules: await rulesWithStaffSecrets(),
  extraFeatures: [leakyFeature],
});
afterAll(app.stop);
await channel.subscribe(app);
const world = await buildWorld(app);
await keptBackup(world);

test("what is posted to Discord is public", async () => {
  const posted = () => world.markers.foundIn(channel.posts.join(" "));
  await expect.poll(() => channel.posts.join(" "), { timeout: 30_000 }).toMatch(/asks to join/);
  expect(posted()).not.toEqual([]);
  expect(posted().filter(({ level }) => level !== "public")).toEqual([]);
});

test.for([
  ["rival", false, ["public"]],
  ["player", true, ["public"]],
  ["staff", false, ["owner_and_staff", "public"]],
  ["owner", true, ["owner_and_staff", "public", "staff_only"]],
] as const)("the roster answers the %s only about what they see on every row", async (row) => {
  const [name, asksForStaffView, levels] = row;
  const client = asksForStaffView ? world[name].staffView : world[name];
  expect(await askRoster(world, client, [...levels])).toEqual({ leaks: [], found: levels });
});

test("private changes alter nothing that another player reads, nor its order or count", async () => {
  const { rival, player, staff, owner, hero, opponent, friends } = world;
  const known = await knownValues(world);
  const reads = [];
  for (const route of (await routesOf(world)).filter(({ method }) => method === "GET")) {
    reads.push({ route, requests: await requestsOf(world, route, known) });
  }
  const readAll = async (all: typeof reads) => {
    const answers = new Map<string, string>();
    for (const { route, requests } of all) {
      for (const request of requests) {
        const { headers, text } = await send(rival, route, request);
        answers.set(request.path, `${headers.get("content-range")} ${text}`);
      }
    }
    return answers;
  };
  const before = await readAll(reads);

  const reason = "Unseen";
  await staff.post(`/characters/${friends[0]}/adjust`, { currency: "dp", amount: 99, reason }).ok();
  await staff.post(`/characters/${hero}/adjust`, { currency: "dp", amount: -9, reason }).ok();
  await staff.post(`/characters/${opponent}/add_note`, { text: reason }).ok();
  const orders = { correction: "give_orders", orders: reason, reason };
  await owner.staffView.post(`/characters/${friends[0]}/correct`, orders).ok();
  await world.friend.put(`/characters/${friends[0]}`, { sheet: { private_background: "A" } }).ok();
  const request = { kind: "exceptional_request", character_id: hero, data: { request: reason } };
  await player.post("/applications", { game: "devil_hunter", ...request }).ok();
  await staff.post("/events", { game: "devil_hunter", name: reason }).ok();
  await player.put(`/characters/${world.squad}`, { sheet: { plans: reason } }).ok();
  await staff
    .post(`/characters/${world.squad}/adjust`, { currency: "merit", amount: 1, reason })
    .ok();
  await player
    .post("/proposals/trade", { from_id: world.squad, to_id: world.partner, gives: KIT })
    .ok();

  const after = await readAll(reads);
  const changed = [...before].filter(([path, text]) => after.get(path) !== text);
  expect(changed.map(([path]) => decodeURIComponent(path))).toEqual([
    '/leaky_sheets?sort=["wealth","ASC"]&range=[0,999]',
    '/leaky_sheets.csv?sort=["wealth","ASC"]',
    '/leaky_sheets.xlsx?sort=["wealth","ASC"]',
    "/leaky_numbers?",
    "/leaky_stream?",
  ]);
});

test("no route shows a role what it may not see, except those that leak on purpose", async () => {
  const { findings, shown } = await sweep(world);
  expect(findings.filter((finding) => !finding.includes("/leaky_"))).toEqual([]);

  for (const planted of [
    "GET /leaky_numbers, as another player, shows devil_hunter dp",
    "GET /leaky_sheets, as another player, can be probed by the filter q",
    "GET /leaky_sheets.csv, as the player, can be probed by the filter q",
    "GET /leaky_sheets.xlsx, as the player, can be probed by the filter q",
    "GET /leaky_stream, as staff, shows a note on a character",
    "POST /leaky_errors, as the player, shows a note on a character",
    "POST /leaky_errors never succeeded",
  ]) {
    expect(findings).toContainEqual(expect.stringContaining(planted));
  }

  // A marker that nobody at all can find would prove nothing by staying hidden.
  const notes = await Promise.all(
    ["characters", "character_changes", "applications", "comments"].map((name) =>
      world.staff.staffView.list(name, { range: [0, 999] }),
    ),
  );
  const inStaffView = world.markers.foundIn(notes.map(({ text }) => text).join());
  const lost = world.markers.all.filter(
    (one) => !shown.has(one.value) && !inStaffView.includes(one),
  );
  expect(lost.map(({ where }) => where)).toEqual([]);
}, 600_000);
