import { afterAll, afterEach, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { castOf, GAME, reason, STATS } from "../events/cast.ts";

const app = await startApp();
afterAll(app.stop);
afterEach(async () => expect(await app.verify()).toEqual([]));
const { admin, player, read } = await castOf(app);

const PATH = `/imports/characters?game=${GAME}`;
const HEADER = "Player,Name,Origin,str,agi,tec,dur,end,wil";
const HUMAN = "Human,25,25,25,25,25,25";

async function everyone(): Promise<number[]> {
  const lists = ["characters", "users", "events", "ledger"].map((name) => admin.list(name).ok());
  return (await Promise.all(lists)).map((list) => list.length);
}

const VETERANS = [
  `${HEADER},Breakthrough,Stealth,Weapons,Injuries,DP,Strife,Status,Abilities 1: Name,Abilities 1: Kind,Abilities 1: Rank,Abilities 1: Skill,Abilities 1: Action,Abilities 1: Range,Abilities 1: Impact`,
  `Newcomer,Kishibe,Human,40,40,40,40,40,40,I,Trained,Sword; Pistol,Minor (Arm),12,500,,Cut,Technique,C,Close Combat,major,engaged,2`,
  `pia,Old friend,${HUMAN},,,,,1,,Dead`,
].join("\n");

test("veterans arrive past the creation limits, with their balances as an event, and only once", async () => {
  const before = await everyone();
  const { changes } = await admin.postCsv(`${PATH}&preview=true`, VETERANS).ok();
  expect(changes).toContainEqual(
    expect.objectContaining({ subject: "Newcomer", label: "New account" }),
  );
  expect(await everyone()).toEqual(before);

  const answers = await Promise.all([1, 2].map(() => admin.postCsv(PATH, VETERANS).ok()));
  const [made, repeat] = answers.toSorted((a, b) => a.skipped - b.skipped);
  expect(repeat).toMatchObject({ character_ids: [], skipped: 2, event_id: null });
  expect(await read(made.character_ids[0])).toMatchObject({
    owner_name: "Newcomer",
    balances: { dp: 12, strife: 500 },
    sheet: {
      breakthrough: "i",
      stats: { str: 40 },
      skills: { stealth: "trained" },
      weapons: ["sword", "pistol"],
      injuries: [{ severity: "minor", location: "arm" }],
      abilities: [{ name: "Cut", skill: "close_combat", points: 2 }],
    },
  });
  expect(await read(made.character_ids[1])).toMatchObject({ owner_id: player.id, status: "dead" });
  expect(await admin.list("ledger", { filter: { event_id: made.event_id } }).ok()).toHaveLength(3);
  expect((await admin.post(`/events/${made.event_id}/reverse`, { reason })).status).toBe(422);

  await admin.put(`/characters/${made.character_ids[0]}`, { sheet: { name: "Renamed" } }).ok();
  const after = await everyone();
  await admin.postCsv(PATH, VETERANS).ok();
  await admin.postCsv(PATH, await admin.get("/characters.csv").ok()).ok();
  expect(await everyone()).toEqual(after);
});

test("every bad row is named at once, and nothing is made", async () => {
  const before = await everyone();
  const csv = [
    `${HEADER},Breakthrough,DP`,
    `Someone new,Fine,${HUMAN}`,
    "Pia,Too strong,Human,999,25,25,25,25,25",
    `Pia,Unearned,${HUMAN},I`,
    "Pia,Typo,Humna,25,25,25,25,25,25,,0.5",
    `someone NEW,fine,${HUMAN}`,
    `,Ownerless,${HUMAN}`,
  ].join("\n");
  const { status, body } = await admin.postCsv(PATH, csv);
  expect(status).toBe(422);
  expect(Object.values(body.errors)).toEqual([
    expect.stringMatching(/^Row 3 \(Too strong\).*ceiling/),
    expect.stringMatching(/^Row 4 .*Strife/),
    expect.stringMatching(/^Row 5 .*Did you mean "Human"/),
    expect.stringMatching(/^Row 5 .*"0.5" is not a whole number/),
    expect.stringMatching(/^Row 6 .*also in row 2/),
    expect.stringMatching(/^Row 7 .*Player: Name is required/),
  ]);
  expect(await everyone()).toEqual(before);
});

test("JSON is held to the same rules, and nobody imports their own", async () => {
  const sheet = { name: "From JSON", origin: "human", stats: STATS };
  const send = (row: object, as = admin) =>
    as.post("/imports/characters", { game: GAME, characters: [{ owner: "Pia", sheet, ...row }] });
  expect((await send({ owner: "mara" })).status).toBe(403);
  expect((await send({}, player)).status).toBe(403);
  expect((await send({ balances: { dp: -2 } })).body.message).toContain("Row 1 (From JSON): DP");
  expect((await send({ sheet: { ...sheet, wings: 2 } })).body.message).toContain('"wings"');
  expect((await send({ sheet: { name: { first: 1 } } })).status).toBe(422);
  expect((await send({ sheet: { name: { toString: 1 } } })).status).toBe(400);
  expect((await send({}).ok()).character_ids).toHaveLength(1);
});

test("the preview points out an owner who looks like a misspelling", async () => {
  const { changes } = await admin
    .postCsv(`${PATH}&preview=true`, `${HEADER}\nPiaa,Stray,${HUMAN}`)
    .ok();
  expect(changes).toContainEqual(
    expect.objectContaining({ after: '"Pia" already has an account' }),
  );
});

test.each([GAME, "vampire_v5", "bloodsuckers"])(
  "the %s template's headings are all known",
  async (game) => {
    const template = await admin.get(`/imports/template?game=${game}`).ok();
    const { body } = await admin.postCsv(`/imports/characters?game=${game}`, template);
    expect(body.errors).toEqual({ "csv.1": "Row 1: There are no rows under this header." });
  },
);

test("an ability is priced by the rules, and a file that says otherwise is refused", async () => {
  const stats = { str: 25, agi: 25, tec: 25, dur: 25, end: 25, wil: 25 };
  const send = (design: object) => {
    const parts = { kind: "technique", rank: "d", skill: "athletics", range: "engaged" };
    const abilities = [{ name: "Leap", action: "minor", ...parts, ...design }];
    const sheet = { name: "Priced", origin: "human", stats, abilities };
    const characters = [{ owner: player.id, sheet }];
    return admin.post("/imports/characters", { game: "devil_hunter", characters });
  };
  expect((await send({ impact: 20, points: 1 })).body.message).toContain(
    "Points is 23 by the rules, not 1.",
  );
  expect((await send({ impact: 20 })).body.message).toContain("Leap has 23 points, more than");
  const { character_ids } = await send({ impact: 2 }).ok();
  expect((await read(character_ids[0])).sheet).toMatchObject({
    abilities: [{ points: 5 }],
    technique_points: 1,
  });
});
