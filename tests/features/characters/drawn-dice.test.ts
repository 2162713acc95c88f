import { expect, test } from "vitest";
import type { Answer, Json } from "../../support/client.ts";
import { openSmugglers } from "./smugglers.ts";

const { app, admin, hero, encounter } = await openSmugglers();

const LEFT_OUT = "That change was left out.";
const IN_PART = "That change went as far as it could.";
const crate = { label: "Tea" };

/** The refusal's message, once it is sure that no die was drawn for it. */
async function refusalOf(send: () => PromiseLike<Answer>): Promise<string> {
  app.dice.queue(6);
  const { status, body } = await send();
  expect([status, app.dice.queued.splice(0)]).toEqual([422, [6]]);
  return body.message;
}

test.for([
  ["run", { lamps: 0 }, [1], { lamps: 0 }, `Lamps cannot be below 0. ${LEFT_OUT}`],
  ["run", { lamps: 4 }, [6], { lamps: 5 }, `Lamps cannot be above 5. ${IN_PART}`],
  ["brawl", { bruises: 1 }, [6], { cuts: 3 }, `Nobody bears more than 4 hurts. ${IN_PART}`],
  ["salvage", {}, [6], { crates: [{ weight: 3 }] }, `Weight cannot be above 3. ${IN_PART}`],
  [
    "salvage",
    { crates: [crate, crate] },
    [1],
    { crates: [crate, crate] },
    `Crates holds at most 2. ${LEFT_OUT}`,
  ],
  ["jettison", {}, [1], { bruises: 1 }, `Nothing was picked from "crates". ${LEFT_OUT}`],
  [
    "shoot",
    { lamps: 5 },
    [1],
    {},
    "Shots: -4 is not a number of dice. The nearest number was rolled.",
  ],
  ["shoot", {}, [6], {}, "A volley has at most 2 shots. Volley was not made."],
] as const)("%s from %j with %j is kept, and says what gave way", async (row) => {
  const [move, start, faces, end, held] = row;
  const skiff = await hero(start);
  const roll = await skiff.roll(move, {}, [...faces]);
  expect(roll.held).toEqual([held]);
  expect(await skiff.sheet()).toMatchObject(end);
  const { changes } = await skiff.player.get(`/character_changes/${roll.change_id}`).ok();
  expect(changes).toContainEqual(
    expect.objectContaining({ label: "Held within bounds", after: held }),
  );
});

test("a formula that fails on some faces leaves the dice on record, and no made-up number", async () => {
  const skiff = await hero({ lamps: 2 });
  const roll = await skiff.roll("divide", {}, [2]);
  expect(roll).toMatchObject({
    summary: "Divide the take",
    checks: [{ outcome: null, dice: [{ faces: [2] }], figures: [] }],
  });
  expect(roll.held[0]).toMatch(/divides by zero.* Share has no outcome\.$/);
  expect((await skiff.roll("divide", {}, [3])).held).toEqual([]);
});

test("effects that are allowed only together still happen beside one that is held", async () => {
  const skiff = await hero({ lamps: 3 });
  expect((await skiff.roll("scuttle", {}, [6])).held).toHaveLength(1);
  expect(await skiff.sheet()).toMatchObject({ cuts: 4, sunk: true, lamps: 0 });
});

test("a stake that cannot be paid is refused before the dice, unless they always cover it", async () => {
  const skiff = await hero();
  expect(await refusalOf(() => skiff.move("wager"))).toBe("Lamps cannot be below 0.");
  const other = await hero();
  expect((await other.roll("trim", {}, [1])).held).toEqual([]);
});

test("a held change is reversed by what it really did", async () => {
  const skiff = await hero({ lamps: 4 });
  const { change_id } = await skiff.roll("run", {}, [6]);
  await admin.post(`/character_changes/${change_id}/reverse`, { reason: "Misclick" }).ok();
  expect((await skiff.sheet()).lamps).toBe(4);
});

test("a move for many draws no die if one of them cannot make it", async () => {
  const ids = [(await hero()).id, (await hero({ sunk: true })).id];
  const send = () => admin.post("/characters/move_many", { ids, move: "run" });
  expect(await refusalOf(send)).toMatch(/is sunk/);
});

test("a re-roll stands even if its new faces take what was to pay for it", async () => {
  const skiff = await hero();
  const first = await skiff.roll("run", {}, [6]);
  app.dice.queue(1);
  const again = { follow_up: "second_try" };
  const { roll_id } = await skiff.player.post(`/rolls/${first.id}/follow_up`, again).ok();
  const second = await skiff.player.get(`/rolls/${roll_id}`).ok();
  expect([second.checks[0].outcome, second.held.length]).toEqual(["loss", 2]);
  expect((await skiff.sheet()).lamps).toBe(0);
});

test("a re-roll that would overdraw a balance is refused before its dice", async () => {
  const skiff = await hero();
  const roll = await skiff.roll("bribe", {}, [1]);
  const wages = { currency: "coin", amount: 10, reason: "Wages" };
  await admin.post(`/characters/${skiff.id}/adjust`, wages).ok();
  const send = () =>
    skiff.player.post(`/rolls/${roll.id}/follow_up`, { follow_up: "second_bribe" });
  expect(await refusalOf(send)).toBe("This costs 13 Coin, and the character has 10.");
});

test("in an encounter every roll is logged, whatever it would break", async () => {
  const skiff = await hero({ bruises: 4 });
  const raid = await encounter([skiff]);
  await raid.act(skiff, "brawl").ok();
  expect(await raid.text(skiff.player)).toContain(`(Nobody bears more than 4 hurts. ${LEFT_OUT})`);
  expect((await raid.act(skiff, "wager")).body.message).toBe("Lamps cannot be below 0.");
  const log: Json[] = await admin.list("encounter_log", { filter: { encounter_id: raid.id } }).ok();
  expect(log.flatMap(({ dice }) => dice)).toHaveLength(1);
});

test.for([
  [{}, /"Wound" went as far as it could/, 4],
  [{ cunning: 77 }, /"Wound" could not be made\. Nobody wounds a Cunning of 77/, 0],
] as const)("a contest is settled though its loser %j cannot take the defeat", async (row) => {
  const [sheet, told, cuts] = row;
  const [winner, loser] = [await hero({ lamps: 5 }), await hero(sheet)];
  const raid = await encounter([winner, loser]);
  await raid.act(winner, "declare", { target_id: raid.idOf(loser) }).ok();
  expect((await raid.act(loser, "declare").ok()).round).toBe(2);
  expect(await raid.text(loser.player)).toMatch(told);
  expect(await raid.text(winner.player)).not.toContain("Cunning");
  await raid.end();
  expect((await loser.sheet()).cuts).toBe(cuts);
  expect(await app.verify()).toEqual([]);
});
