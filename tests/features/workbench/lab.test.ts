import { afterAll, expect, test } from "vitest";
import { MARROW } from "../../games/bloodsuckers/cast.ts";
import { HUMAN, stats } from "../../games/devil-hunter/cast.ts";
import { startApp } from "../../support/app.ts";
import { grantSecret, startDraft, WEAPONS } from "./drafting.ts";

const app = await startApp();
afterAll(app.stop);
const admin = await app.user("admin");
const player = await app.user("player");
const game = "devil_hunter";

const TEST = { game: "vampire_v5", check: "test", input: { pool: 5, hunger: 2, difficulty: 3 } };
const chances = ({ outcomes }) =>
  Object.fromEntries(outcomes.map(({ id, chance }) => [id, chance]));

function create(name: string, sheet = {}) {
  return admin
    .post("/characters", { game, owner_id: player.id, sheet: { ...HUMAN, name, ...sheet } })
    .ok();
}
const swordsman = await create("Swordsman", { weapons: ["sword"] });
const twin = await create("Twin", { weapons: ["machete"] });
const duel = {
  game,
  fights: 40,
  sides: [{ character_ids: [swordsman.id] }, { character_ids: [twin.id] }],
};

async function simulate(body: object, as = admin) {
  const text: string = await as.post("/rules/simulate", { ...duel, ...body }).ok();
  const events = text
    .trim()
    .split("\n\n")
    .map((line) => JSON.parse(line.slice("data: ".length)));
  return { ...events.at(-1), progress: events.slice(0, -1).map(({ done }) => done) };
}

test("odds are counted under the live rules and the draft", async () => {
  const path = "games/vampire_v5/checks.yaml";
  const draft = await startDraft(admin, [
    path,
    "won: successes >= input.difficulty",
    "won: successes >= input.difficulty + 20",
  ]);
  const odds = await admin.post("/rules/odds", { ...TEST, draft_id: draft.id }).ok();
  expect(chances(odds.live)).toMatchObject({
    win: 0.43104,
    critical: 0.02268,
    messy_critical: 0.05878,
  });
  expect(chances(odds.draft)).toMatchObject({ win: 0, critical: 0 });
});

test("odds refuse what they cannot count, and say why", async () => {
  const refusal = async (changes) =>
    (await admin.post("/rules/odds", { ...TEST, ...changes })).body;
  expect(await refusal({ check: "nothing" })).toMatchObject({ status: 422 });
  expect((await refusal({ input: { pool: "many" } })).message).toMatch(/pool/i);
  expect((await refusal({ input: { ...TEST.input, hunger: 9 } })).message).toBe(
    "Hunger stops at 5.",
  );
  expect((await player.post("/rules/odds", TEST)).status).toBe(403);
});

test("the same seed gives the same fights, and a draft's sharper sword wins more of them", async () => {
  const draft = await startDraft(admin, [WEAPONS, "impact: 8", "impact: 60"]);
  const { result, progress } = await simulate({ draft_id: draft.id });
  expect([progress[0], progress.at(-1)]).toEqual([0, 80]);
  expect((await simulate({})).result).toEqual({ ...result, draft: null });
  expect((await simulate({ seed: 2 })).result.live).not.toEqual(result.live);
  const { sides, undecided, lengths } = result.live;
  expect(sides[0].wins.count + sides[1].wins.count + undecided.count).toBe(40);
  expect(lengths.reduce((sum, count) => sum + count)).toBe(40);
  expect(sides[1].members[0].out.count).toBe(sides[0].wins.count);
  expect(sides[1].injuries[0].label).toMatch(/injury/);
  expect(result.draft.sides[0].wins.count).toBeGreaterThan(sides[0].wins.count);
  expect(result.draft.mean_rounds).toBeLessThan(result.live.mean_rounds);
});

test("a stat block fights, as often as it is named", async () => {
  const sheet = {
    name: "Sample devil",
    origin: "human",
    stats: stats({ str: 90, agi: 90, tec: 90 }),
  };
  const { id } = await admin.post("/bestiary", { game, sheet }).ok();
  const { result } = await simulate({ sides: [duel.sides[0], { stat_block_ids: [id, id] }] });
  expect(result.live.sides[1]).toMatchObject({
    name: "2 × Sample devil",
    wins: { rate: 1 },
    members: [{ name: "Sample devil 1" }, { name: "Sample devil 2" }],
  });
});

test("a game in YAML alone fights, and a draft may be the first or the last to say how", async () => {
  const game = "bloodsuckers";
  const path = `games/${game}/encounters.yaml`;
  const vampire = await admin
    .post("/characters", { game, owner_id: player.id, sheet: MARROW })
    .ok();
  const side = { character_ids: [vampire.id] };
  const brawl = { game, fights: 5, sides: [side, side] };
  const tactics =
    /\n {2}simulation:.*/s.exec(await (await startDraft(admin)).textOf(path))?.[0] ?? "";
  const peace = await startDraft(admin, [path, tactics, ""]);
  expect(
    (await admin.post("/rules/simulate", { ...brawl, draft_id: peace.id })).body,
  ).toMatchObject({
    status: 422,
    message: expect.stringMatching(/no fights to simulate.*encounters.yaml.*"tactics"/),
  });

  const { result } = await simulate(brawl);
  expect(result.live.sides[0].injuries).toMatchObject([{ label: "Wounds" }]);
  await peace.publish();
  const war = await startDraft(admin, [
    path,
    "closing_move: begin_downtime",
    `closing_move: begin_downtime${tactics}`,
  ]);
  expect((await simulate({ ...brawl, draft_id: war.id })).result).toEqual({
    seed: 1,
    live: null,
    draft: result.live,
  });
});

test("an ability that the viewer cannot see has no effect on the result", async () => {
  const before = (await simulate({})).result;
  await grantSecret(player, admin, twin.id, { accuracy: 1, impact: 8 });
  expect((await simulate({})).result).toEqual(before);
  expect((await simulate({}, admin.staffView)).result).not.toEqual(before);
});

test("one simulation runs at a time, beside other requests, and closing its stream ends it", async () => {
  const leaving = new AbortController();
  const body = JSON.stringify({ ...duel, fights: 10_000 });
  await fetch(`${app.url}/api/rules/simulate`, {
    method: "POST",
    headers: admin.headers,
    body,
    signal: leaving.signal,
  });
  await admin.get("/me").ok();
  const another = async () => (await admin.post("/rules/simulate", { ...duel, fights: 1 })).status;
  expect(await another()).toBe(429);
  leaving.abort();
  await expect.poll(another, { timeout: 60_000 }).toBe(200);
});

test("a matchup outside the limits or the rules is refused", async () => {
  const status = async (changes, as = admin) =>
    (await as.post("/rules/simulate", { ...duel, ...changes })).status;
  expect(await status({ fights: 10_001 })).toBe(422);
  expect(await status({ sides: [duel.sides[0], {}] })).toBe(422);
  expect(await status({ game: "vampire_v5" })).toBe(422);
  expect(await status({ sides: [duel.sides[0], { character_ids: ["nobody"] }] })).toBe(404);
  expect(await status({}, player)).toBe(403);
  const draft = await startDraft(admin, [WEAPONS, "  machete: {", "  cleaver: {"]);
  expect((await simulate({ draft_id: draft.id })).refusal).toMatch(/^Twin cannot fight/);
});
