import { afterAll, expect, test } from "vitest";
import { SHEETS } from "../../features/characters/fixture.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { openTable } from "../table.ts";

const app = await startApp();
afterAll(app.stop);
const game = "vampire_v5";
const { sheet: usual } = SHEETS.vampire;
const { admin, hero } = await openTable(app, game, usual);

const ALLEYCAT = {
  predator: "alleycat",
  generation: 13,
  sire: "Sample sire",
  ambition: "Own the docks.",
  disciplines: { potence: 3, celerity: 1 },
  advantages: [...usual.advantages, { name: "Contacts", dots: 3 }],
  specialties: [
    { skill: "brawl", name: "Holds" },
    { skill: "craft", name: "Locks" },
    { skill: "drive", name: "Vans" },
  ],
};
const SANDMAN = {
  predator: "sandman",
  advantages: [...usual.advantages, { name: "Resources", dots: 1 }],
};

async function apply(changes: object) {
  const player = await app.user("player");
  return player.post("/applications", { game, kind: "character", data: { ...usual, ...changes } });
}

test("a predator type adds a dot, a Specialty and Advantages, and moves Humanity", async () => {
  expect(await (await hero(ALLEYCAT)).sheet()).toMatchObject({
    humanity: 6,
    blood_potency: 1,
    generation: 13,
    stains: 0,
  });
  const leech = {
    predator: "blood_leech",
    disciplines: { potence: 2, celerity: 1, protean: 1 },
    flaws: [...usual.flaws, { name: "Shunned", dots: 4 }],
  };
  expect(await (await hero(leech)).sheet()).toMatchObject({ humanity: 6, blood_potency: 2 });
  expect((await apply({})).status).toBe(201);
});

test.each<[string, object, string]>([
  [
    "a fourth dot with no predator type",
    { disciplines: { potence: 3, celerity: 1 } },
    "disciplines",
  ],
  [
    "a predator type without its dot",
    { ...ALLEYCAT, disciplines: usual.disciplines },
    "disciplines",
  ],
  [
    "the dot in another Discipline",
    { ...ALLEYCAT, disciplines: { potence: 2, celerity: 1, auspex: 1 } },
    "disciplines",
  ],
  [
    "two dots outside the clan",
    { ...SANDMAN, disciplines: { potence: 2, auspex: 1, obfuscate: 1 } },
    "disciplines",
  ],
  [
    "one Specialty too many",
    { ...ALLEYCAT, specialties: [...ALLEYCAT.specialties, { skill: "politics", name: "Unions" }] },
    "specialties",
  ],
  [
    "a second Specialty with no predator type",
    { specialties: [ALLEYCAT.specialties[0], ALLEYCAT.specialties[2]] },
    "specialties",
  ],
  ["an elder", { generation: 8 }, "generation"],
  [
    "a power above its Discipline",
    { powers: [{ name: "Blur", discipline: "celerity", level: 2 }] },
    "powers",
  ],
])("an application is refused for %s", async (_what, changes, field) => {
  const { status, body } = await apply(changes);
  expect([
    status,
    [...new Set(Object.keys(body.errors).map((path) => path.split(".")[1]))],
  ]).toEqual([422, [field]]);
});

const diceOf = (roll: Json, check = 0): number[] =>
  roll.checks
    .filter(({ dice }: Json) => dice.length > 0)
    [check].dice.flatMap(({ faces }: Json) => faces);

test("a Blood Surge adds dice, and its Rouse check raises Hunger only afterwards", async () => {
  const vampire = await hero();
  const roll = await vampire.roll(
    "test",
    { attribute: "wits", difficulty: 1, surge: true },
    [6, 6, 6, 6, 2],
  );
  expect([diceOf(roll).length, diceOf(roll, 1), (await vampire.sheet()).hunger]).toEqual([
    4,
    [2],
    2,
  ]);

  app.dice.queue(9);
  await vampire.player
    .post(`/rolls/${roll.id}/follow_up`, { follow_up: "willpower_reroll", reroll: [1] })
    .ok();
  expect((await vampire.sheet()).hunger).toBe(2);
});

test("Blood Potency adds dice to Disciplines, and gives weak powers a second Rouse", async () => {
  const vampire = await hero({
    powers: [{ name: "Leap", discipline: "potence", level: 1, rouses: 1 }],
  });
  await vampire.player
    .post(`/characters/${vampire.id}/buy`, {
      purchase: "power",
      name: "Crush",
      discipline: "potence",
      level: 2,
      rouses: 1,
    })
    .ok();
  await vampire.correct("correct_blood_potency", { value: 2 });
  expect(
    diceOf(
      await vampire.roll(
        "test",
        { attribute: "wits", discipline: "potence", difficulty: 1 },
        [6, 6, 6, 6, 6],
      ),
    ),
  ).toHaveLength(5);

  const [leap, crush] = (await vampire.sheet()).powers;
  expect((await vampire.roll("use_power", { power: leap.id }, [2, 9])).summary).toBe(
    "Used Leap: Hunger holds",
  );
  expect((await vampire.roll("use_power", { power: crush.id }, [2])).summary).toBe(
    "Used Crush: Hunger rises",
  );
  expect((await vampire.sheet()).hunger).toBe(2);
});

test("Stains that do not fit cost Willpower and dice, and a failed Remorse test costs Humanity", async () => {
  const vampire = await hero();
  await vampire.move("stain", { amount: 1 }, admin).ok();
  await vampire.roll("remorse", {}, [2, 7]);
  expect(await vampire.sheet()).toMatchObject({ humanity: 7, stains: 0 });

  await vampire.move("stain", { amount: 4 }, admin).ok();
  expect(await vampire.sheet()).toMatchObject({ stains: 4, willpower: { aggravated: 1 } });
  expect(
    diceOf(await vampire.roll("test", { attribute: "strength", difficulty: 1 }, [6, 6])),
  ).toHaveLength(2);
  await vampire.roll("remorse", {}, [5]);
  expect(await vampire.sheet()).toMatchObject({ humanity: 6, stains: 0 });
});

test("a coterie's Advantages show on its members' sheets", async () => {
  const { id, player } = await hero();
  const sheet = { name: "Night Shift", advantages: [{ name: "Haven", dots: 2 }] };
  const coterie = await admin
    .post("/characters/create_group", { game: `${game}.coterie`, character_id: id, sheet })
    .ok();
  await admin
    .post(`/characters/${coterie.id}/adjust`, { currency: "xp", amount: 3, reason: "A gift" })
    .ok();
  await player
    .post(`/characters/${coterie.id}/buy`, {
      purchase: "advantage",
      target: coterie.sheet.advantages[0].id,
    })
    .ok();
  expect((await player.get(`/characters/${id}`).ok()).derived.coterie_advantages).toBe(3);
});

test("a roll is saved under a name, replaced by that name, and shown to nobody else", async () => {
  const { id, player } = await hero();
  const save = (name: string, input: object) =>
    player.post(`/characters/${id}/save_roll`, { name, move: "test", input });
  await save("Punch", { attribute: "strength", difficulty: 2 }).ok();
  await save("punch", { attribute: "strength", skill: "brawl", difficulty: 2 }).ok();
  expect((await save("Cheat", { attribute: "strength", difficulty: 2, modifier: 9 })).status).toBe(
    422,
  );
  const saved = await player.list("saved_rolls").ok();
  expect(saved).toMatchObject([{ name: "punch", move: "test", input: { skill: "brawl" } }]);
  expect(await admin.list("saved_rolls").ok()).toEqual([]);
  await player.delete(`/saved_rolls/${saved[0].id}`).ok();
  expect(await player.list("saved_rolls").ok()).toEqual([]);
});
