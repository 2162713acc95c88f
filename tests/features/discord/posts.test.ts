import { expect, test } from "vitest";
import type { Json } from "../../support/client.ts";
import { applyFor, applyForCharacter, decide, HUNTER, SWEEP } from "../applications/forms.ts";
import { OGRE, openArena, QUICK, SLOW } from "../encounters/arena.ts";
import { castOf, gets } from "../events/cast.ts";
import { startPosting } from "./channels.ts";

const { app, owner, link, channel } = await startPosting();
const { admin, manager, hero, teach, draft, duel } = await openArena(app);
const events = await castOf(app);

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
  expect((await made.text()).match(/to choose a defense\./g)).toHaveLength(2);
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
