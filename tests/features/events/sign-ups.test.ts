import { afterAll, afterEach, describe, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { openArena } from "../encounters/arena.ts";
import { announce, GAME, gets, hoursAhead, plan, reason } from "./cast.ts";

const app = await startApp();
afterAll(app.stop);
afterEach(async () => expect(await app.verify()).toEqual([]));
const { admin, hero } = await openArena(app);
const owner = await app.user("owner");
const reader = await app.user("player");

/** An event of one place, which `a` has, and for which `b` and then `c` wait. */
async function queue() {
  const event = await announce(app, admin, { places: 1 });
  const [a, b, c] = [await hero(), await hero(), await hero()];
  for (const each of [a, b, c]) await event.signUp(each).ok();
  return { event, a, b, c };
}

describe("what players see", () => {
  test("nothing until it is announced, and then its plan but not its description or its grid", async () => {
    const event = await plan(app, admin, { announcement: "**Come**", risk: "lethal", places: 4 });
    const a = await hero();
    await admin.put(event.path, { description: "The keeper did it." }).ok();
    await admin.post(`${event.path}/set_outcomes`, { outcomes: [gets(a.id, 7)] }).ok();
    expect((await a.player.get(event.path)).status).toBe(404);
    expect((await event.signUp(a)).status).toBe(404);

    await admin.post(`${event.path}/announce`).ok();
    const seen = await event.read(a.player);
    expect(seen).toMatchObject({
      stage: "upcoming",
      starts_at: hoursAhead(app, 72),
      announcement: "**Come**",
      risk_label: "Lethal",
      may_die: true,
      places: 4,
      description: "",
      participants: 0,
    });
    expect([seen.version, seen.counts]).toEqual([undefined, undefined]);
    const filter = { event_id: event.id };
    expect(await a.player.list("event_outcomes", { filter }).ok()).toEqual([]);

    await admin.post(`${event.path}/apply`).ok();
    expect((await event.read(a.player)).description).toBe("The keeper did it.");
  });

  test("a plan that was never announced stays with staff when the event is paid", async () => {
    const event = await plan(app, admin, { announcement: "Unsaid", risk: "lethal", places: 4 });
    await admin.post(`${event.path}/set_outcomes`, { outcomes: [gets((await hero()).id, 1)] }).ok();
    await admin.post(`${event.path}/apply`).ok();
    const empty = { announcement: "", starts_at: null, risk: null, may_die: false, places: null };
    expect(await event.read(reader)).toMatchObject(empty);
  });

  test("`upcoming` is what is announced, still ahead and not called off", async () => {
    const at = (hours: number) => ({ starts_at: hoursAhead(app, hours) });
    const [late, soon] = [await announce(app, admin, at(9)), await announce(app, admin, at(5))];
    const [begun, off] = [await announce(app, admin, at(1)), await announce(app, admin)];
    const hidden = await plan(app, admin);
    await admin.post(`${off.path}/call_off`, { reason }).ok();
    app.clock.advance({ hours: 1 });

    const id = [late, soon, begun, off, hidden].map((event) => event.id);
    async function found(upcoming: boolean): Promise<string[]> {
      const query = { filter: { id, upcoming }, sort: ["starts_at", "ASC"] as const };
      return (await admin.list("events", query).ok()).map((event: Json) => event.id);
    }
    expect(await found(true)).toEqual([soon.id, late.id]);
    expect(await found(false)).toEqual([hidden.id, begun.id, off.id]);
    expect((await admin.list("events", { filter: { upcoming: "soon" } })).status).toBe(400);
  });
});

describe("a plan", () => {
  test.for([
    [{ starts_at: "tomorrow" }, /Give a date and a time/],
    [{ starts_at: "2031-02-30T10:00Z" }, /Give a date and a time/],
    [{ starts_at: "2031-02-03" }, /Give a date and a time/],
    [{ starts_at: "9999-12-31T23:00-05:00" }, /Give a date and a time/],
    [{ starts_at: "2020-01-01T10:00Z" }, /has passed/],
    [{ risk: "spicy" }, /offers no risk "spicy"/],
    [{ places: 0 }, /at least 1/],
  ] as const)("refuses %o", async ([changes, message]) => {
    const { status, text } = await (await plan(app, admin)).replan(changes);
    expect([status, JSON.parse(text).message]).toEqual([422, expect.stringMatching(message)]);
  });

  test("keeps the instant of a time that is given in any zone", async () => {
    const event = await plan(app, admin, { starts_at: "2031-06-01T20:30+09:00" });
    expect((await event.read()).starts_at).toBe("2031-06-01T11:30:00.000Z");
  });

  test("is needed to announce, and an announced event is called off before it is deleted", async () => {
    const { id } = await admin.post("/events", { game: GAME, name: "Bare" }).ok();
    expect((await admin.post(`/events/${id}/announce`)).body.message).toMatch(/Plan it first/);
    const { event } = await queue();
    expect((await admin.delete(event.path)).body.message).toMatch(/Call it off first/);
    await admin.post(`${event.path}/call_off`, { reason }).ok();
    await admin.delete(event.path).ok();
  });
});

describe("signing up", () => {
  test("is for one's own active character, once, until the start", async () => {
    const event = await announce(app, admin, { starts_at: hoursAhead(app, 2) });
    const [a, b, retired] = [await hero(), await hero(), await hero()];
    await admin.post(`/characters/${retired.id}/retire`, { reason }).ok();
    expect((await event.signUp({ ...a, player: admin })).status).toBe(403);
    expect((await event.signUp({ ...a, id: "nobody" })).status).toBe(422);
    expect((await event.signUp(retired)).body.message).toBe(`${retired.name} is retired.`);
    await event.signUp(a).ok();
    expect((await event.signUp(a)).body.message).toBe(`${a.name} is already signed up.`);
    await event.signUp(b).ok();
    expect((await event.withdraw({ ...a, player: b.player })).status).toBe(403);

    app.clock.advance({ hours: 2 });
    expect((await event.withdraw(a)).body.message).toMatch(/has started/);
    expect((await event.signUp(await hero())).body.message).toMatch(/has started/);
    await admin.post(`/characters/${a.id}/retire`, { reason }).ok();
    expect((await event.list()).placed).toEqual([a.name, b.name]);
  });

  test("of those who race for the last place, one gets it and the others wait", async () => {
    const event = await announce(app, admin, { places: 1 });
    const racers = [await hero(), await hero(), await hero(), await hero()];
    await Promise.all(racers.map((each) => event.signUp(each).ok()));
    const { placed, waiting } = await event.list();
    expect([placed.length, waiting.length]).toEqual([1, 3]);
  });

  test("makes nobody's form out of date, and minds no old version", async () => {
    const event = await announce(app, admin);
    const { version } = await event.read();
    await event.signUp(await hero(), { version: 1 }).ok();
    const outcomes = [gets((await hero()).id, 1)];
    await admin.post(`${event.path}/set_outcomes`, { outcomes, version }).ok();
  });

  test("is refused if the risk is no longer the one that was shown", async () => {
    const event = await announce(app, admin, { risk: "narrative" });
    const a = await hero();
    await event.replan({ risk: "lethal" }).ok();
    expect((await event.signUp(a, { risk: "narrative" })).status).toBe(409);
    await event.signUp(a, { risk: "lethal" }).ok();
  });

  test("a group is signed up by a member, and its grid is barred to staff who are in it", async () => {
    const game = `${GAME}.squad`;
    const member = await app.user("admin");
    const founder = await hero({}, member);
    const founding = { game, character_id: founder.id, sheet: { name: "Sample squad" } };
    const { id } = await owner.post("/characters/create_group", founding).ok();
    const event = await announce(app, admin, { game });
    expect((await event.replan({ risk: "combat" })).status).toBe(422);
    expect((await event.signUp({ player: reader, id })).status).toBe(403);
    await event.signUp({ player: member, id }).ok();

    await admin.post(`${event.path}/set_outcomes`, { outcomes: [{ character_id: id }] }).ok();
    for (const [viewer, barred] of [
      [member, true],
      [admin, false],
    ] as const) {
      const rows = await viewer.list("event_outcomes", { filter: { event_id: event.id } }).ok();
      expect(rows).toMatchObject([{ barred }]);
      expect(await viewer.get(`${event.path}/took_part`).ok()).toMatchObject([{ barred }]);
    }
  });
});

describe("a free place goes to whoever has waited longest, who is told", () => {
  type Queue = Awaited<ReturnType<typeof queue>>;
  const onUser = (action: string) => (it: Queue) =>
    owner.post(`/users/${it.a.player.id}/${action}`, { reason });
  const onCharacter =
    (action: string, more = {}) =>
    (it: Queue) =>
      admin.post(`/characters/${it.a.id}/${action}`, { reason, ...more });
  const ways = {
    withdraws: ({ event, a }: Queue) => event.withdraw(a),
    "is taken off the list": ({ event, a }: Queue) =>
      admin.post(`${event.path}/drop`, { character_id: a.id, reason }),
    dies: onCharacter("record_death"),
    retires: onCharacter("retire"),
    "changes hands": onCharacter("transfer", { owner_id: reader.id }),
    "is suspended": onUser("suspend"),
    "is erased": onUser("erase"),
  };

  test.for(Object.entries(ways))("when its holder %s", async ([, free]) => {
    const made = await queue();
    const { event, b, c } = made;
    await free(made).ok();
    expect(await event.list()).toEqual({ placed: [b.name], waiting: [c.name] });
    expect(await event.noticesOf(b)).toEqual([
      `${b.name} now has a place in Storm the lighthouse.`,
    ]);
    expect(await event.noticesOf(c)).toEqual([]);
  });

  test("when the places grow, and none is taken away by shrinking them", async () => {
    const { event, a, b, c } = await queue();
    await event.replan({ places: 2 }).ok();
    expect(await event.list()).toEqual({ placed: [a.name, b.name], waiting: [c.name] });
    expect((await event.replan({ places: 1 })).body.message).toMatch(/2 characters have a place/);
    await event.replan({ places: undefined }).ok();
    expect(await event.noticesOf(c)).toEqual([expect.stringMatching(/now has a place/)]);
  });

  test("and whoever signs up again starts at the back", async () => {
    const { event, a, b, c } = await queue();
    await event.withdraw(b).ok();
    await event.signUp(b).ok();
    expect(await event.list()).toEqual({ placed: [a.name], waiting: [c.name, b.name] });
  });
});

test("an event that is called off tells everyone, and can be announced again", async () => {
  const { event, a, b, c } = await queue();
  await admin.post(`${event.path}/call_off`, { reason: "The host is ill." }).ok();
  expect(await event.noticesOf(c)).toEqual([
    "Storm the lighthouse was called off: The host is ill.",
  ]);
  expect((await event.signUp(await hero())).body.message).toBe("This event was called off.");
  await admin.post(`/characters/${a.id}/retire`, { reason }).ok();
  expect(await event.noticesOf(b)).toHaveLength(1);

  await admin.post(`${event.path}/announce`).ok();
  expect(await event.list()).toEqual({ placed: [b.name], waiting: [c.name] });
  expect((await event.noticesOf(c)).at(-1)).toMatch(/is on again/);
});

test("a player's download has their sign-ups, and an author's erasure takes the announcement", async () => {
  const author = await app.user("admin");
  const event = await announce(app, author, { announcement: "In my own words" });
  const [a, b] = [await hero(), await hero()];
  for (const each of [a, b]) await event.signUp(each).ok();
  const { event_sign_ups } = JSON.parse((await a.player.get("/account/data")).text);
  expect(event_sign_ups).toMatchObject([{ event_id: event.id, character_id: a.id }]);

  await owner.post(`/users/${author.id}/erase`, { reason }).ok();
  expect((await event.read(a.player)).announcement).toBe("[erased]");
});

test("verify finds more places given than there are", async () => {
  const { event, b } = await queue();
  const setStatus = (status: "placed" | "waiting") =>
    app.store.write((tx) =>
      tx.updateTable("event_sign_ups").set({ status }).where("character_id", "=", b.id).execute(),
    );
  await setStatus("placed");
  expect(await app.verify()).toEqual([`Event ${event.id} has given away 2 places, and has 1.`]);
  await setStatus("waiting");
});

test("staff do not take someone off the list to give their own character the place", async () => {
  const event = await announce(app, admin, { places: 1 });
  const other = await app.user("admin");
  const [placed, own] = [await hero(), await hero({}, other)];
  for (const each of [placed, own]) await event.signUp(each).ok();
  const drop = { character_id: placed.id, reason };
  expect((await other.post(`${event.path}/drop`, drop)).status).toBe(403);
  await admin.post(`${event.path}/drop`, drop).ok();
  expect((await event.list()).placed).toEqual([own.name]);
});

test("nor to move it up the waiting list, or while the event is called off", async () => {
  const { event, a, c } = await queue();
  const other = await app.user("admin");
  const [own, behind] = [await hero({}, other), await hero()];
  for (const each of [own, behind]) await event.signUp(each).ok();
  const drop = ({ id }: Json) => other.post(`${event.path}/drop`, { character_id: id, reason });
  expect((await drop(c)).status).toBe(403);
  await admin.post(`${event.path}/call_off`, { reason }).ok();
  expect((await drop(a)).status).toBe(403);
  await drop(behind).ok();
});

test("a sign-up that lapses while its event is called off does not come back", async () => {
  const { event, a, b, c } = await queue();
  await admin.post(`${event.path}/call_off`, { reason }).ok();
  await owner.post(`/users/${a.player.id}/suspend`, { reason }).ok();
  await owner.post(`/users/${a.player.id}/reinstate`, { reason }).ok();
  await admin.post(`${event.path}/announce`).ok();
  expect(await event.list()).toEqual({ placed: [b.name], waiting: [c.name] });
});

test("a character's former owner hears no more of an event that has started", async () => {
  const event = await announce(app, admin, { starts_at: hoursAhead(app, 1), risk: "narrative" });
  const [former, present] = [await hero(), await hero()];
  for (const each of [former, present]) await event.signUp(each).ok();
  app.clock.advance({ hours: 1 });
  await admin.post(`/characters/${former.id}/transfer`, { owner_id: reader.id, reason }).ok();
  await event.replan({ risk: "combat" }).ok();
  expect(await event.noticesOf(present)).toEqual([expect.stringMatching(/now at Combat risk/)]);
  expect(await event.noticesOf(former)).toEqual([]);
});
