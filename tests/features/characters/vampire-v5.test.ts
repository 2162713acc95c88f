import { afterAll, describe, expect, test } from "vitest";
import { openTable } from "../../games/table.ts";
import { BOUNCER, BRUJAH } from "../../games/vampire-v5/cast.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, hero, encounter } = await openTable(app, "vampire_v5", BRUJAH);

/** Three regular dice, then one Hunger die. */
const LIFT = { attribute: "strength", difficulty: 2 };
const follow = (user: Client, roll: Json, follow_up: string, input: object = {}) =>
  user.post(`/rolls/${roll.id}/follow_up`, { follow_up, ...input });
const tested = (roll: Json) => roll.checks.find((check: Json) => check.check === "test");
const faces = (roll: Json) => tested(roll).dice.map((group: Json) => group.faces);
const offered = async (user: Client, roll: Json) =>
  (await user.get(`/rolls/${roll.id}`).ok()).follow_ups.map(({ id }: Json) => id);
const damage = (track: string, superficial: number, aggravated = 0) => ({
  track,
  superficial,
  aggravated,
});

describe("a Willpower re-roll", () => {
  test("replaces a success, so that the old face no longer counts, once", async () => {
    const ann = await hero();
    const first = await ann.roll("test", LIFT, [7, 2, 8, 3]);
    expect(tested(first).outcome).toBe("win");
    app.dice.queue(4, 5);
    const { roll_id } = await follow(ann.player, first, "willpower_reroll", {
      reroll: [2, 1],
    }).ok();
    const second = await ann.player.get(`/rolls/${roll_id}`).ok();
    expect([faces(second), tested(second).outcome]).toEqual([[[4, 5, 8], [3]], "failure"]);
    expect((await ann.sheet()).willpower.superficial).toBe(1);
    for (const roll of [first, second]) {
      expect((await follow(ann.player, roll, "willpower_reroll", { reroll: [3] })).status).toBe(
        409,
      );
    }
  });

  test.each([
    [{ reroll: [8] }],
    [{ reroll: [1, 2, 3, 4] }],
    [{ reroll: [1, 1] }],
    [{ reroll: [] }],
    [{}],
    [{ reroll: [1], dice: [10] }],
  ])("refuses %j: a Hunger die, a fourth die, none, or chosen faces", async (input) => {
    const ann = await hero();
    const roll = await ann.roll("test", { ...LIFT, skill: "brawl" }, [1, 2, 3, 4, 5, 6, 7, 8]);
    expect((await follow(ann.player, roll, "willpower_reroll", input)).status).toBe(422);
    expect((await ann.sheet()).willpower).toEqual({});
  });

  test("pays for pushing through once, and for itself", async () => {
    const ann = await hero();
    await ann.correct("correct_damage", damage("health", 5));
    const roll = await ann.roll("test", { ...LIFT, push_through: true }, [2, 2, 2, 2]);
    await follow(ann.player, roll, "willpower_reroll", { reroll: [1] }).ok();
    expect((await ann.sheet()).willpower.superficial).toBe(2);
  });

  test("is for the roller's latest test, while Willpower lasts", async () => {
    const [ann, bob] = [await hero(), await hero()];
    const roll = await ann.roll("test", LIFT, [2, 2, 2, 2]);
    expect((await follow(bob.player, roll, "willpower_reroll", { reroll: [1] })).status).toBe(403);
    expect((await ann.roll("rouse", {}, [2])).follow_ups).toEqual([]);
    expect(await offered(ann.player, roll)).toEqual([]);

    await bob.correct("correct_damage", damage("willpower", 0, 5));
    const spent = await bob.roll("test", LIFT, [2, 2, 2, 2]);
    expect(spent.follow_ups[0].blocked).toMatch(/no Willpower left/);
  });
});

test("a win at a cost is offered by staff, suggested by anyone and accepted by the player", async () => {
  const [ann, bob] = [await hero(), await hero()];
  const hopeless = await ann.roll("test", LIFT, [2, 2, 2, 2]);
  expect(await offered(admin, hopeless)).not.toContain("offer_cost");
  const roll = await ann.roll("test", LIFT, [7, 2, 2, 2]);
  const says = "The door is ruined.";
  expect((await follow(ann.player, roll, "accept_cost", { says })).status).toBe(409);
  expect((await follow(ann.player, roll, "offer_cost", { says })).status).toBe(403);

  await follow(admin, roll, "offer_cost", { says }).ok();
  expect(await offered(bob.player, roll)).toEqual(["suggest_cost"]);
  await follow(bob.player, roll, "suggest_cost", { says: "A witness." }).ok();
  const after = await follow(ann.player, roll, "accept_cost", { says: "The witness." }).ok();
  expect(after.steps.map((step: Json) => [step.summary, step.says])).toEqual([
    ["Offered a win at a cost", says],
    ["A cost is suggested", "A witness."],
    ["Won at a cost", "The witness."],
  ]);
  expect(after.follow_ups).toEqual([]);
});

test("an automatic win takes the Storyteller, and twice the Difficulty", async () => {
  const ann = await hero();
  expect((await ann.move("automatic_win", LIFT)).status).toBe(403);
  expect((await ann.move("automatic_win", { ...LIFT, difficulty: 3 }, admin)).status).toBe(422);
  expect((await ann.move("automatic_win", LIFT, admin).ok()).roll_id).toBeNull();
});

test("a player gives no modifier and never takes half", async () => {
  const ann = await hero();
  for (const extra of [{ modifier: 3 }, { take_half: true }]) {
    expect((await ann.move("contest", { attribute: "wits", ...extra })).status).toBe(422);
  }
});

test("a frenzy test at Hunger 5 has no Hunger dice", async () => {
  const ann = await hero();
  for (let rouse = 0; rouse < 4; rouse++) await ann.roll("rouse", {}, [1]);
  expect(await ann.sheet()).toMatchObject({ hunger: 5, frenzy_due: true });
  const roll = await ann.roll("frenzy", {}, [1, 1, 1, 1, 1, 1, 6]);
  expect(tested(roll)).toMatchObject({ outcome: "failure", dice: [{ id: "regular" }] });
});

test("Impaired Health costs a physical test two dice, and a social test none", async () => {
  const ann = await hero();
  await ann.correct("correct_damage", damage("health", 5));
  const social = await ann.roll("test", { ...LIFT, attribute: "charisma" }, [2, 3, 4]);
  const physical = await ann.roll("test", { ...LIFT, attribute: "dexterity" }, [5]);
  expect([faces(social), faces(physical)]).toEqual([[[2, 3], [4]], [[5]]]);
});

test("a watcher is told of each roll as it falls", async () => {
  const [ann, bob] = [await hero(), await hero()];
  const stream = await bob.player.stream(`/characters/${ann.id}/stream`);
  const { version } = (await stream.next())?.data ?? {};
  await ann.roll("rouse", {}, [9]);
  expect((await stream.next())?.data).toEqual({ version: version + 1 });
  await stream.close();
});

test("a conflict with an SPC hides its numbers, and writes its damage back", async () => {
  const ann = await hero();
  const conflict = await encounter([ann], [BOUNCER]);
  expect((await ann.move("rouse")).status).toBe(409);
  await conflict.act(null, "set_terms", { target_id: conflict.idOf(ann), source: "fire" }).ok();
  const against = (other: { name: string }) => ({
    target_id: conflict.idOf(other),
    source: "fire",
  });
  const cheat = { attribute: "wits", ...against(BOUNCER), modifier: 9 };
  expect((await conflict.act(ann, "declare", cheat)).status).toBe(422);

  // Two dice make at most 4 successes, against the 8 of a pool of 16 taken at half.
  await conflict.act(ann, "declare", { attribute: "wits", ...against(BOUNCER) }).ok();
  const brawl = { attribute: "strength", skill: "brawl", modifier: 11, take_half: true };
  await conflict.act(BOUNCER, "declare", { ...brawl, ...against(ann) }).ok();
  await conflict.act(ann, "contest_reroll", { reroll: [1] }).ok();
  const seen = await conflict.read(ann.player);
  expect(seen.round).toBe(2);
  expect(seen.actors.map((actor: Json) => actor.bars.length)).toEqual([3, 0]);

  await conflict.end();
  const { health, willpower } = await ann.sheet();
  expect(health.aggravated).toBeGreaterThanOrEqual(4);
  expect(willpower.superficial).toBe(1);
  expect(await app.verify()).toEqual([]);
});

test("an event pays a game session's XP, and one more at the end of a story", async () => {
  const [ann, bob] = [await hero(), await hero()];
  const { id } = await admin.post("/events", { game: "vampire_v5", name: "The finale" }).ok();
  const outcomes = [
    { character_id: ann.id, currencies: { xp: 1 }, story_end: true },
    { character_id: bob.id, currencies: { xp: 1 } },
  ];
  await admin.post(`/events/${id}/set_outcomes`, { outcomes }).ok();
  await admin.post(`/events/${id}/apply`).ok();
  const xp = async (of: { id: string }) =>
    (await admin.get(`/characters/${of.id}`).ok()).balances.xp;
  expect([await xp(ann), await xp(bob)]).toEqual([2, 1]);
});

test("an SPC starts with the Hunger that its stat block gives, within the track", async () => {
  const elder = { ...BOUNCER, name: "Sample elder", clan: "ventrue", hunger: 4 };
  const starved = { game: "vampire_v5", sheet: { ...elder, hunger: 6 } };
  expect((await admin.post("/bestiary", starved)).body.errors).toEqual({
    "sheet.hunger": "Hunger stands at 6, and its track has 5 boxes.",
  });
  const { actors } = await (await encounter([await hero()], [elder])).read();
  expect(actors[1].bars.at(-1)).toMatchObject({ id: "hunger", value: 4 });
});
