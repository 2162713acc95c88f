import { expect, onTestFinished, test } from "vitest";
import { MARROW } from "../../games/bloodsuckers/cast.ts";
import { openTable } from "../../games/table.ts";
import { BRUJAH } from "../../games/vampire-v5/cast.ts";
import { startApp } from "../../support/app.ts";
import { openArena, QUICK, SLOW } from "../encounters/arena.ts";
import { Phone } from "./phone.ts";
import { startPlaying } from "./players.ts";

const playing = await startPlaying();
const { app, fake, owner, phoneOf, changeRules, person, consent, comeBack } = playing;
const { admin, manager, hero, draft, started, duel } = await openArena(app);
const ATTACK = /^Weapon attack/;
const END_TURN = /^End/;

/** A duel, with the attack's form open on the first player's phone. */
async function aboutToAttack() {
  const { a, b, bout } = await duel();
  const phone = await (await phoneOf(a)).use("play");
  const board = phone.copy();
  await phone.press(ATTACK);
  const steps = async () => new Set((await bout.log()).map(({ step }) => step)).size;
  return { a, b, bout, phone, board, steps, before: await steps() };
}

test("someone signs in with Discord, is called to defend in the channel, and plays a whole turn", async () => {
  const who = person("sample_newcomer");
  const { me, browser } = await comeBack(await consent(who));
  await browser
    .post("/discord/set_mentions", { turn: true, defense: true, application: false })
    .ok();
  const channel = fake.newChannel();
  const webhook = { name: "Fights", address: channel.address, kinds: ["fights"] };
  const { id } = await owner.post("/discord_webhooks", webhook).ok();
  onTestFinished(async () => void (await owner.delete(`/discord_webhooks/${id}`)));
  const [a, b] = [await hero(QUICK), await hero(SLOW, await app.storedUser(me.name))];
  const bout = await started("combat", [a, b]);

  const defender = await new Phone(fake, who).use("play");
  expect(defender).toMatchObject({ ephemeral: true, content: "Nothing waits for you." });
  await defender.press("Sample bout");
  await defender.press(/^Standing order/);
  await defender.pick(/Ask/);
  await defender.press(/^Standing order/);

  const attacker = await (await phoneOf(a)).use("play");
  expect(attacker.content).toContain(`Waiting for **${a.name}**`);
  await attacker.press(ATTACK);
  await attacker.pick(/Sword/);
  await attacker.press(ATTACK);
  const call = {
    content: expect.stringMatching(/choose a defense[\s\S]*\/play/),
    notified: [who.id],
  };
  await expect.poll(() => channel.messages.at(-1), { timeout: 20_000 }).toMatchObject(call);

  await defender.use("play");
  await defender.press(/^Dodge/);
  expect(defender).toMatchObject({ ephemeral: true, content: expect.stringMatching(/^✅ Done/) });
  await attacker.press("Refresh");
  await attacker.press(END_TURN);
  expect((await bout.read()).current_actor_id).toBe((await bout.actor(b)).id);
  const players = (await bout.log()).map(({ user_name }) => user_name);
  expect(players.slice(-1)).toEqual([a.player.name]);
  const turn = {
    content: expect.stringContaining(`Waiting for **${b.name}**`),
    notified: [who.id],
  };
  await expect.poll(() => channel.messages.at(-1), { timeout: 20_000 }).toMatchObject(turn);
});

test("a V5 conflict is declared, re-rolled and kept, by two players at once", async () => {
  const table = await openTable(app, "vampire_v5", BRUJAH, admin);
  const [ann, bob] = [await table.hero(), await table.hero()];
  const conflict = await table.encounter([ann, bob]);
  const phones = [await phoneOf(ann), await phoneOf(bob)];
  for (const phone of phones) {
    await phone.use("play");
    await phone.press(/^Declare/);
    await phone.pick(/: Strength$/);
    await phone.pick(/: Technology$/);
    await phone.pick(/: Brawl$/);
    await phone.pick(/: Sample vampire/);
  }
  for (const phone of phones) expect((await phone.press(/^Declare/)).content).toMatch(/^✅ Done/);
  const [first, second] = phones;
  await first.press("Refresh");
  await first.press(/^Re-roll/);
  await first.pick(/die 1/, /die 3/);
  await first.press(/^Re-roll/);
  await second.press(/^Keep/);
  expect((await conflict.read()).round).toBe(2);
  expect(await conflict.text()).toMatch(/Spent Willpower[\s\S]*keeps the roll/);
});

test("a Bloodsucker acts, and draws on a Memory in its own words", async () => {
  const table = await openTable(app, "bloodsuckers", MARROW, admin);
  const marrow = await table.hero();
  const scene = await table.encounter([marrow]);
  const phone = await (await phoneOf(marrow)).use("play");
  await phone.press("The wharf");
  for (let tries = 0; tries < 30 && !phone.labels.includes("Draw on a Memory"); tries += 1) {
    await phone.press("Take an action");
    await phone.pick("Trait: Body");
    await phone.press("Take an action");
  }
  await phone.press("Draw on a Memory");
  await phone.pick(/Bread/);
  await phone.type(/^How it helps/, "I knew this **gate**, @everyone.");
  await phone.press("Draw on a Memory");
  expect(await scene.text()).toContain("I knew this **gate**, @everyone.");
  expect(phone.content).toContain("I knew this \\*\\*gate\\*\\*, @\u200beveryone.");
});

test("a lethal risk is spelt out, takes a second press, and is asked again for a newcomer", async () => {
  const [a, b, c] = [await hero(), await hero(), await hero()];
  const bout = await draft("lethal", [a, b]);
  const phone = await (await phoneOf(a)).use("play");
  await phone.press("Acknowledge the risk");
  expect(phone.content).toMatch(/can die here[\s\S]*Lethal/);
  expect(phone.content).toContain(b.name);
  expect(phone.labels).toEqual(["Back", "Acknowledge the risk"]);
  await bout.join(c).ok();
  await phone.press("Acknowledge the risk");
  expect((await bout.actor(a)).acknowledged).toBe(false);
  expect(phone.content).toMatch(new RegExp(`has changed.*${c.name}`, "s"));
  await phone.press("Acknowledge the risk");
  expect((await bout.actor(a)).acknowledged).toBe(true);
});

test("an invited player joins, and consents to lasting harm only by seeing it and sending it", async () => {
  const a = await hero();
  const bout = await draft("narrative");
  await bout.do(manager, "invite", { character_id: a.id }).ok();
  const phone = await (await phoneOf(a)).use("play");
  await phone.press("Join");
  await phone.press("Join");
  expect((await bout.actor(a)).consents).toBe(false);

  await phone.press("Lasting harm");
  await phone.copy().press("Let injuries last: No");
  await phone.press("Lasting harm");
  expect(phone.content).toMatch(/had not been shown[\s\S]*Let injuries last\*\*: Yes/);
  expect((await bout.actor(a)).consents).toBe(false);
  await phone.press("Lasting harm");
  expect((await bout.actor(a)).consents).toBe(true);
});

test("a double press attacks once, and an old button ends no later turn", async () => {
  const { a, bout, phone, board, steps, before } = await aboutToAttack();
  await phone.pick(/Sword/);
  const presses = await Promise.all([phone.copy().press(ATTACK), phone.copy().press(ATTACK)]);
  const notices = presses.map(({ content }) => content.split("\n")[0]);
  expect(notices.sort()).toEqual(["✅ Done.", "✅ That was already done."]);
  await phone.pick(/Unarmed/);
  expect((await phone.press(ATTACK)).content).toMatch(/already done/);
  expect(await steps()).toBe(before + 1);

  const later = await phone.copy().press("Refresh");
  await later.copy().press(END_TURN);
  await bout.do(manager, "advance").ok();
  expect((await later.press(END_TURN)).content).toMatch(/already done/);
  expect((await board.press(END_TURN)).content).toMatch(/has changed/);
  expect(await bout.read()).toMatchObject({ round: 2, current_actor_id: (await bout.actor(a)).id });
});

test("someone else's press does nothing, and neither does a suspended player's", async () => {
  const { a, b, phone, board, steps, before } = await aboutToAttack();
  await phone.pick(/Sword/);
  for (const other of [
    (await phoneOf(b)).person,
    (await phoneOf({ player: await app.user("admin") })).person,
  ]) {
    for (const press of [phone.copy(other).press(ATTACK), board.copy(other).press(END_TURN)]) {
      expect(await press).toMatchObject({
        ephemeral: true,
        content: expect.stringMatching(/else's/),
      });
    }
  }
  expect((await phone.copy(person("stranger")).press(ATTACK)).content).toMatch(/Link your/);
  await owner.post(`/users/${a.player.id}/suspend`, { reason: "Sample" }).ok();
  expect((await phone.press(ATTACK)).content).toMatch(/suspended/);
  expect(await steps()).toBe(before);
});

test("after a rule change nothing is done unseen, and what was picked is kept", async () => {
  const { phone, board, steps, before } = await aboutToAttack();
  await phone.pick(/Sword/);
  const stale = phone.copy();
  await changeRules("label: Roll a skill", "label: Try a skill");
  expect((await board.press(END_TURN)).content).toMatch(/rules have changed/);
  expect((await phone.press(ATTACK)).content).toMatch(/rules have changed[\s\S]*Sword/);
  expect(await steps()).toBe(before);
  await phone.press(ATTACK);
  await stale.press(ATTACK);
  expect(await steps()).toBe(before + 1);
});

test("a form is finished on a server that did not open it, and counts once on both", async () => {
  const { phone, steps, before } = await aboutToAttack();
  const other = await startApp({ db: app.db, discordSite: fake.url, clock: () => app.clock.now() });
  onTestFinished(other.stop);
  fake.product.url = other.url;
  await phone.pick(/Sword/);
  const there = await phone.copy().press(ATTACK);
  fake.product.url = app.url;
  expect(there.content).toMatch(/^✅ Done/);
  expect((await phone.press(ATTACK)).content).toMatch(/already done/);
  expect(await steps()).toBe(before + 1);
});

test("a press that must wait for the writer is deferred, and then redraws its message", async () => {
  const { phone } = await aboutToAttack();
  await phone.pick(/Sword/);
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const writer = app.store.write(() => held);
  const waiting = phone.copy();
  const pressed = waiting.press(ATTACK);
  await expect.poll(() => waiting.answered, { timeout: 20_000 }).toBe(6);
  release();
  await Promise.all([writer, pressed]);
  expect(fake.interactions.late.at(-1)?.method).toBe("PATCH");
  expect(waiting.content).toMatch(/^✅ Done/);
  expect(await app.verify()).toEqual([]);
});
