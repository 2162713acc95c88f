import { afterAll, afterEach, describe, expect, test } from "vitest";
import { MARLOW } from "../../../server/samples/bloodsuckers/cast.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { Bout, type Hero, openArena } from "../encounters/arena.ts";
import { startDraft } from "../workbench/drafting.ts";
import { announce, GAME, reason } from "./cast.ts";

const app = await startApp();
afterAll(app.stop);
afterEach(async () => expect(await app.verify()).toEqual([]));
const { admin, manager, hero, draft } = await openArena(app);

const names = (list: { name: string }[]) => list.map(({ name }) => name);

async function gathered(plan: object, count = 2) {
  const event = await announce(app, admin, plan);
  const heroes: Hero[] = [];
  while (heroes.length < count) heroes.push(await hero());
  for (const each of heroes) await event.signUp(each).ok();
  const opening = (body = {}, by = manager) => by.post(`${event.path}/open_encounter`, body);
  const open = async (body = {}) => new Bout((await opening(body).ok()).encounter_id, manager);
  return { event, heroes: heroes as [Hero, Hero, Hero, Hero], opening, open };
}

async function castIn(bout: Bout) {
  const { actors, invited } = await bout.read();
  return { in: names(actors), invited: names(invited) };
}

async function dashboard(user: Client): Promise<string[]> {
  return (await user.get("/dashboard").ok()).map(({ label }: Json) => label);
}

test("a game with one risk needs none named, and still warns of death", async () => {
  const game = "bloodsuckers";
  const event = await announce(app, admin, { game });
  expect(await event.read()).toMatchObject({ risk: null, may_die: true });
  const player = await app.user("player");
  const { id } = await admin.post("/characters", { game, owner_id: player.id, sheet: MARLOW }).ok();
  await event.signUp({ player, id }).ok();
  const { encounter_id } = await manager.post(`${event.path}/open_encounter`).ok();
  const { actors } = await manager.post(`/encounters/${encounter_id}/start`).ok();
  expect(names(actors)).toEqual([MARLOW.name]);
});

test("it opens with those who have a place, and each owner still acknowledges the risk", async () => {
  const { event, heroes, open } = await gathered({ risk: "event_lethal", places: 2 }, 3);
  const [a, b] = heroes;
  const bout = await open();
  expect(await bout.read()).toMatchObject({ event_id: event.id, risk: "event_lethal" });
  expect(await castIn(bout)).toEqual({ in: [a.name, b.name], invited: [] });
  expect((await bout.do(manager, "start")).body.message).toContain(`${a.name}, ${b.name}`);

  const { version } = await bout.read(a.player);
  for (const { player } of [a, b]) await bout.do(player, "acknowledge", { version }).ok();
  await bout.do(manager, "start").ok();
  const listed = await a.player.list("encounters", { filter: { event_id: event.id } }).ok();
  expect(listed).toMatchObject([{ id: bout.id, status: "active" }]);
});

test("staff choose who, but only among those who signed up, and never their own", async () => {
  const { event, heroes, open, opening } = await gathered({ risk: "combat", places: 2 }, 3);
  const [a, , c] = heroes;
  const bout = await open({ character_ids: [a.id, c.id] });
  expect(await castIn(bout)).toEqual({ in: [a.name], invited: [c.name] });
  expect((await opening({ character_ids: [(await hero()).id] })).status).toBe(422);
  expect((await opening({}, a.player)).status).toBe(403);

  const own = await hero({}, manager);
  await event.signUp(own).ok();
  expect((await opening({ character_ids: [own.id] })).status).toBe(403);
});

describe("nobody is entered for more than they signed up to", () => {
  test("when the event's risk rises, until they accept that", async () => {
    const { event, heroes, open } = await gathered({ risk: "narrative" });
    const [a, b] = heroes;
    await event.replan({ risk: "combat" }).ok();
    expect(await event.noticesOf(a)).toEqual([
      `Storm the lighthouse is now at Combat risk. Accept that for ${a.name}, or withdraw.`,
    ]);
    expect(await dashboard(a.player)).toEqual([`Accept the new risk for ${a.name}, or withdraw`]);

    await event.signUp(a).ok();
    expect(await dashboard(a.player)).toEqual([]);
    expect((await event.list()).placed).toEqual([a.name, b.name]);
    expect(await castIn(await open())).toEqual({ in: [a.name], invited: [b.name] });
  });

  test("when the encounter is riskier than its event, from the first or later", async () => {
    const { heroes, open } = await gathered({ risk: "narrative" });
    const both = names(heroes);
    expect(await castIn(await open({ risk: "combat" }))).toEqual({ in: [], invited: both });

    const bout = await open();
    expect((await bout.actor(heroes[0])).consents).toBe(false);
    await bout.do(manager, "set_risk", { risk: "combat" }).ok();
    expect(await castIn(bout)).toEqual({ in: [], invited: both });
    for (const each of heroes) await bout.join(each).ok();
    await bout.do(manager, "start").ok();
  });

  test("nor after withdrawing from the event", async () => {
    const { event, heroes, open } = await gathered({ risk: "combat" }, 3);
    const [a] = heroes;
    const bout = await open();
    await event.withdraw(a).ok();
    expect((await bout.do(manager, "start")).body.message).toContain(`${a.name} is no longer`);
    await bout.do(manager, "withdraw", { actor_id: (await bout.actor(a)).id }).ok();
    await bout.do(manager, "start").ok();
  });

  test("nor after signing up again, for less or for the waiting list", async () => {
    const { event, heroes, open } = await gathered({ risk: "combat", places: 2 }, 3);
    const [a, b, c] = heroes;
    const bout = await open();
    async function refusedFor(one: Hero): Promise<void> {
      const { status, body } = await bout.do(manager, "start");
      expect([status, body.message]).toEqual([409, expect.stringContaining(one.name)]);
      await bout.do(manager, "withdraw", { actor_id: (await bout.actor(one)).id }).ok();
    }
    await event.withdraw(a).ok();
    await event.signUp(a).ok();
    await refusedFor(a);

    await event.withdraw(b).ok();
    await event.replan({ risk: "narrative", places: 3 }).ok();
    await event.signUp(b).ok();
    await refusedFor(b);
    for (const each of [b, c]) await bout.join(each).ok();
    await bout.do(manager, "start").ok();
  });

  test("and a lower risk asks nothing", async () => {
    const { event, heroes, open } = await gathered({ risk: "lethal" });
    await event.replan({ risk: "combat" }).ok();
    expect(await castIn(await open())).toEqual({ in: names(heroes), invited: [] });
  });

  test("nor for a new owner, once the event has started", async () => {
    const { heroes, open } = await gathered({ risk: "combat" });
    const [a, b] = heroes;
    app.clock.advance({ days: 4 });
    await admin.post(`/characters/${a.id}/transfer`, { owner_id: b.player.id, reason }).ok();
    expect(await castIn(await open())).toEqual({ in: [b.name], invited: [] });
  });
});

describe("a risk that needs an event", () => {
  test("is refused without one that is announced at that risk", async () => {
    const risk = "event_lethal";
    const { opening, open } = await gathered({ risk: "lethal" });
    for (const refused of [
      await opening({ risk }),
      await (await open()).do(manager, "set_risk", { risk }),
      await (await draft("lethal")).do(manager, "set_risk", { risk }),
    ]) {
      expect(refused.body.message).toMatch(/needs an event that is announced at that risk/);
    }
  });

  test("does not start once the event is called off, or is at another risk", async () => {
    const { event, heroes, open, opening } = await gathered({ risk: "event_lethal" });
    const bout = await open();
    for (const { player } of heroes) await bout.do(player, "acknowledge").ok();
    await admin.post(`${event.path}/call_off`, { reason }).ok();
    expect((await bout.do(manager, "start")).body.message).toMatch(/was called off/);
    expect((await opening()).status).toBe(409);
    expect((await admin.delete(event.path)).body.message).toMatch(/belongs to it/);

    await event.replan({ risk: "combat" }).ok();
    await admin.post(`${event.path}/announce`).ok();
    expect((await bout.do(manager, "start")).body.message).toMatch(/no longer at Event Lethal/);
  });
});

test("those who took part had a place or fought, and did not stay out of the fight", async () => {
  const { event, heroes, open } = await gathered({ risk: "combat", places: 3 }, 4);
  const [fighter, absent, lookout] = heroes;
  const tookPart = async () =>
    (await admin.get(`${event.path}/took_part`).ok()).map((it: Json) => it.character_name);
  expect(await tookPart()).toEqual(names([fighter, absent, lookout]));

  const bout = await open({ character_ids: [fighter.id, absent.id] });
  const passerBy = await hero();
  await bout.join(passerBy).ok();
  await bout.do(manager, "withdraw", { actor_id: (await bout.actor(absent)).id }).ok();
  await bout.do(manager, "start").ok();
  expect(await tookPart()).toEqual(names([fighter, lookout, passerBy]));
});

test("an upcoming event's risk follows a rename, and cannot be dropped from the rules", async () => {
  const own = await startApp();
  try {
    const keeper = await own.user("owner");
    const path = `games/${GAME}/risks.yaml`;
    async function publish(action: string, input: object) {
      const edit = await startDraft(keeper);
      await edit.act(action, { path, ...input }).ok();
      return edit.publish();
    }
    const added = await publish("import_rows", { csv: "Name\nBrawl" });
    expect(added.status, added.text).toBeLessThan(300);
    const event = await announce(own, keeper, { risk: "brawl" });
    await publish("rename", { id: "brawl", to: "scuffle" });
    expect(await event.read(keeper)).toMatchObject({ risk: "scuffle", risk_label: "Brawl" });
    expect((await publish("remove_entry", { id: "scuffle" })).text).toMatch(/announced at Brawl/);
  } finally {
    await own.stop();
  }
});
