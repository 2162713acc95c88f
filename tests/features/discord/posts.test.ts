import { afterAll, afterEach, expect, test } from "vitest";
import { TABLES, untyped } from "../../../server/store/index.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { applyFor, applyForCharacter, decide, HUNTER, SWEEP } from "../applications/forms.ts";
import { OGRE, openArena, QUICK, SLOW } from "../encounters/arena.ts";
import { castOf, gets } from "../events/cast.ts";
import { connect, startFake } from "./community.ts";

const fake = await startFake();
const app = await startApp({ discordSite: fake.url });
afterAll(app.stop);
const { owner, configure, link } = await connect(app, fake);
await configure().ok();
const { admin, manager, hero, teach, draft, duel } = await openArena(app);
const events = await castOf(app);
const PATIENCE = { timeout: 20_000 };

afterEach(async () => {
  for (const { id } of await owner.list("discord_webhooks").ok())
    await owner.delete(`/discord_webhooks/${id}`).ok();
});

async function channel(kinds: string[] = [], limit?: number) {
  const made = fake.newChannel(limit);
  const { id } = await owner
    .post("/discord_webhooks", { name: "Sample", address: made.address, kinds })
    .ok();
  const path = `/discord_webhooks/${id}`;
  const status = (): Promise<Json> => owner.get(path).ok();
  return Object.assign(made, {
    path,
    status,
    test: () => owner.post(`${path}/send_test`),
    async text(): Promise<string> {
      await expect.poll(status, PATIENCE).toMatchObject({ waiting: 0 });
      return made.messages.map(({ content }) => content).join("\n");
    },
  });
}

/** Moves the clock, and waits until nothing is due or on its way. */
async function pass(seconds: number): Promise<void> {
  app.clock.advance({ seconds });
  await app.store.write(async () => {});
  const unsettled = app.store.db
    .selectFrom("discord_webhooks as webhook")
    .innerJoin("discord_posts as post", "post.webhook_id", "webhook.id")
    .select("post.id")
    .where("post.status", "=", "waiting")
    .where("held_until", "<=", app.clock.now().toISOString());
  await expect.poll(() => unsettled.execute(), PATIENCE).toEqual([]);
}

const TAIL = `/api/webhooks/123456789012345678/${"t".repeat(30)}`;

test.each([
  `http://discord.com${TAIL}`,
  `https://discord.com.example${TAIL}`,
  `https://discord.com@elsewhere.example${TAIL}`,
  `https://discord.com:8443${TAIL}`,
  `https://discord.com${TAIL}/../../../users`,
  `https://discord.com${TAIL}?thread_id=1%26x`,
  "general",
])("%s is no webhook of Discord's", async (address) => {
  const { body } = await owner.post("/discord_webhooks?preview=true", {
    name: "X",
    address,
    kinds: [],
  });
  expect(body.errors.address).toMatch(/not the address of a Discord webhook/);
});

test("an address is never answered, audited or exported, and is taken once in any spelling", async () => {
  const made = await channel();
  await made.test().ok();
  expect(await made.text()).toMatch(/This is a test/);
  const seen = [await owner.get("/discord_webhooks"), await owner.staffView.get("/audit")];
  expect(seen.map(({ text }) => text).join()).not.toContain(made.token);
  for (const { name } of TABLES.filter((table) => !table.local)) {
    const rows = await untyped(app.store.db).selectFrom(name).selectAll().execute();
    expect(JSON.stringify(rows)).not.toContain(made.token);
  }
  const address = ` <${made.address.replace("discord.com/api", "ptb.discordapp.com/api/v9")}/> `;
  const again = await owner.post("/discord_webhooks", { name: "Again", address, kinds: [] });
  expect(again.body.errors.address).toMatch(/already has/);
});

test("applications are announced without their content, and mention only an author who asked", async () => {
  const [queue, verdicts] = [await channel(["applications"]), await channel(["decisions"])];
  const player = await app.user("player");
  const who = await link(player);
  await player
    .post("/applications?preview=true", { game: "devil_hunter", kind: "character", data: HUNTER })
    .ok();
  const first = await applyForCharacter(player, { ...HUNTER, name: "@everyone *Rin*" }).ok();
  expect(await queue.text()).toBe("A new application for **Devil Hunter** awaits review.");
  const { character_id } = await decide(admin, first, "approve").ok();
  expect(await verdicts.text()).toContain("**@\u200beveryone \\*Rin\\***, played by");

  await player
    .post("/discord/set_mentions", { turn: false, defense: false, application: true })
    .ok();
  const second = await applyFor(
    player,
    { game: "devil_hunter", id: character_id },
    "technique",
    SWEEP,
  ).ok();
  await decide(admin, second, "deny", { notes: "Too strong" }).ok();
  expect((await queue.text()) + (await verdicts.text())).not.toMatch(
    /sweep|technique|strong|denied|legs|gates/i,
  );
  expect(verdicts.messages.map(({ notified }) => notified)).toEqual([[], [who.id]]);
});

test("a payout names everyone in order, over several messages, and no amount", async () => {
  const made = await channel(["payouts"]);
  const names = Array.from({ length: 30 }, (_, index) => `Hunter ${"_".repeat(40)} ${index + 10}`);
  const outcomes = [];
  for (const name of names) outcomes.push(gets(await events.hunter(name), 73));
  await events.paid(outcomes, "Raid <@1>");
  const text = await made.text();
  expect(made.messages.length).toBeGreaterThan(1);
  expect(text).toContain("has paid 30 characters");
  expect(text.match(/\d\d(?=\*\* \(Pia)/g)).toEqual(names.map((name) => name.slice(-2)));
  expect(text).not.toContain("73");
});

test("a fight is posted as an onlooker sees it, from its start", async () => {
  const made = await channel(["fights"]);
  const [a, b] = [await hero(QUICK), await hero(SLOW)];
  const ability_id = await teach(a, {
    name: "Moon Fang",
    impact: 3,
    stamina: 2,
    conditions: ["prone"],
  });
  const block = await manager.post("/bestiary", { game: "devil_hunter", sheet: OGRE }).ok();
  const bout = await draft("combat", [a, b]);
  await bout.do(manager, "add_npcs", { stat_block_id: block.id }).ok();
  expect(await made.text()).toBe("");
  await bout.do(manager, "start").ok();
  const [ogre, first, second] = (await bout.read()).actors;
  const power = ogre.options.find((option: Json) => option.action === "ability").form.properties
    .ability_id.default;
  const use = { action: "ability", target_id: second.id };
  await bout.do(manager.staffView, "act", { ...use, actor_id: ogre.id, ability_id: power }).ok();
  await bout.do(manager, "advance").ok();
  await bout.do(a.player, "act", { ...use, actor_id: first.id, ability_id }).ok();

  const secrets = /Moon Fang|Ogre's secret|\b(39\d|44\d|7[6-9]\d|88\d|16\d\d)\b/;
  expect((await bout.log(manager.staffView)).map((entry) => entry.text).join()).toMatch(secrets);
  const text = await made.text();
  expect(text).not.toMatch(secrets);
  expect(made.messages).toHaveLength(4);
  expect(text).toContain((await bout.log()).at(-1).discord_text);
});

test("a turn mentions only a player who asked for it", async () => {
  const made = await channel(["fights"]);
  const { a, b, bout } = await duel();
  const [, second] = [await link(a.player), await link(b.player)];
  await b.player
    .post("/discord/set_mentions", { turn: true, defense: false, application: false })
    .ok();
  for (const _turn of [1, 2]) await bout.do(manager, "advance").ok();
  await made.text();
  expect(made.messages.map(({ notified }) => notified)).toEqual([[], [second.id], []]);
});

test("a defense mentions its player once, however long it is awaited", async () => {
  const { a, b, bout } = await duel();
  const who = await link(b.player);
  await b.player
    .post("/discord/set_mentions", { turn: false, defense: true, application: false })
    .ok();
  const actor_id = (await bout.actor(b)).id;
  await bout.do(b.player, "act", { actor_id, action: "standing_order", defense: "ask" }).ok();
  const made = await channel(["fights"]);
  await bout.strike(a, b);
  app.clock.advance({ minutes: 1 });
  const order = { actor_id: (await bout.actor(a)).id, action: "standing_order", defense: "ask" };
  await bout.do(a.player, "act", order).ok();
  expect((await made.text()).match(/'s defense\./g)).toHaveLength(2);
  expect(made.messages.map(({ notified }) => notified)).toEqual([[who.id], []]);
});

test("a rule change names its game, and not the staff's reason", async () => {
  const made = await channel(["rules"]);
  const { hash } = await owner.get("/rules").ok();
  const files = (await owner.get(`/rule_versions/${hash}/files`).ok()).map(
    ({ path, text }: Json) => ({
      path,
      text: text.replace("label: Roll a skill", "label: Try a skill"),
    }),
  );
  await owner.post("/rule_versions/publish", { files, based_on: hash, reason: "Private" }).ok();
  expect(await made.text()).toBe("The rules of **Devil Hunter** have changed.");
});

test("a spent bucket is waited out, without one 429", async () => {
  const made = await channel([], 2);
  for (const _post of [1, 2, 3]) await made.test().ok();
  await pass(0);
  await pass(1.9);
  expect(made.statuses).toEqual([200, 200]);
  await pass(0.1);
  expect(made.statuses).toEqual([200, 200, 200]);
});

test("a global 429 holds every channel for as long as it says", async () => {
  const [first, second] = [await channel(), await channel()];
  first.script.push({ status: 429, body: { retry_after: 64.5, global: true } });
  await first.test().ok();
  await pass(0);
  await second.test().ok();
  await pass(64);
  expect([first.statuses, second.statuses]).toEqual([[429], []]);
  await pass(0.5);
  expect([first.statuses, second.statuses]).toEqual([[429, 200], [200]]);
});

test("an outage delays posts and keeps their order, and a long one is given up", async () => {
  const made = await channel(["applications"]);
  made.script.push({ status: 502 });
  await made.test().ok();
  await applyForCharacter(await app.user("player")).ok();
  await pass(0);
  expect(await made.status()).toMatchObject({
    waiting: 2,
    last_error: expect.stringMatching(/502/),
  });
  await pass(5);
  expect(await made.text()).toMatch(/^This is a test.*\nA new application/);

  made.script.push(...Array(8).fill({ status: 500 }));
  await made.test().ok();
  while (made.script.length > 0) await pass(3600);
  await pass(0);
  expect(await made.status()).toMatchObject({ status: "active", waiting: 0, failed: 1 });
});

test("a redirect is not followed", async () => {
  const [made, other] = [await channel(), await channel()];
  const location = other.address.replace("https://discord.com/api", `${fake.url}/api/v10`);
  made.script.push({ status: 307, headers: { location } });
  await made.test().ok();
  await pass(0);
  expect(other.statuses).toEqual([]);
  expect((await made.status()).failed).toBe(1);
});

test("a deleted webhook is not called again, is on the dashboard, and takes a new address", async () => {
  const made = await channel(["applications"]);
  made.script.push({ status: 404, body: { code: 10015 } });
  await made.test().ok();
  await pass(0);
  await applyForCharacter(await app.user("player")).ok();
  expect(await made.status()).toMatchObject({ status: "dead", waiting: 0, failed: 1 });
  expect((await made.test()).status).toBe(409);
  expect((await owner.get("/dashboard")).text).toContain("need a new webhook");
  const next = fake.newChannel();
  await owner.put(made.path, { address: next.address }).ok();
  await made.test().ok();
  await pass(0);
  expect([made.statuses, next.statuses]).toEqual([[404], [200]]);
});

test("erasing a user drops the posts that have yet to leave", async () => {
  const made = await channel(["decisions"]);
  made.script.push({ status: 500 });
  const player = await app.user("player");
  await decide(admin, await applyForCharacter(player).ok(), "approve").ok();
  await pass(0);
  await owner.post(`/users/${player.id}/erase`, { reason: "Asked" }).ok();
  await pass(5);
  expect(made.statuses).toEqual([500]);
});

test("two servers send each post once, in order, and link only to the public address", async () => {
  const publicUrl = "https://console.example";
  const other = await startApp({
    db: app.db,
    discordSite: fake.url,
    publicUrl,
    clock: () => app.clock.now(),
  });
  try {
    const made = await channel(["applications"]);
    const ids = [];
    let openGate = () => {};
    made.gate = new Promise((resolve) => {
      openGate = resolve;
    });
    for (let count = 0; count < 8; count += 1) {
      const player = await other.user("player", `Elsewhere ${count}`);
      ids.push((await applyForCharacter(player).ok()).id);
      await app.store.write(async () => {});
    }
    openGate();
    const links = (await made.text()).match(/https:[^>]+/g);
    expect(links).toEqual(ids.map((id) => `${publicUrl}/#/applications/${id}/show`));
  } finally {
    await other.stop();
  }
});
