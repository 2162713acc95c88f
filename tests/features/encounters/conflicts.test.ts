import { afterAll, describe, expect, test } from "vitest";
import { openTable } from "../../games/table.ts";
import { BOUNCER, BRUJAH } from "../../games/vampire-v5/cast.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { editedRules } from "../../support/edited-rules.ts";

const TAUNT_CHECK = `
  taunt:
    label: Taunt
    input: { words: { type: text, label: Words } }
    dice: { die: { label: Die, count: 1, sides: 6 } }
    values:
      said: { label: Said, value: input.words }
      sting: { label: Sting, terms: { die: { label: "{input.words}", value: highest(die) } } }
`;
const TAUNT_MOVE = `
  taunt:
    label: Taunt
    open: true
    input: { words: { type: text, label: Words } }
    checks: { roll: { check: taunt, with: { words: input.words } } }
    summary: "Taunted: {input.words}"
`;
const rules = await editedRules({
  "vampire_v5/checks.yaml": (text) => text + TAUNT_CHECK,
  "vampire_v5/moves.yaml": (text) => text + TAUNT_MOVE,
  "vampire_v5/encounters.yaml": (text) => text.replace("[test,", "[taunt, test,"),
});
const app = await startApp({ rules });
afterAll(app.stop);
const { admin, hero, encounter } = await openTable(app, "vampire_v5", BRUJAH);
const reason = "A ruling";
const marks = (superficial: number, aggravated: number) => ({ superficial, aggravated });

describe("a conflict's damage", () => {
  test.each([
    ["adds to a correction", marks(1, 1), marks(1, 3)],
    ["pushes Superficial marks off a full track", marks(4, 0), marks(3, 2)],
    ["stops at the end of the track", marks(1, 4), marks(0, 5)],
  ])("%s, and can be undone", async (_name, corrected, lands) => {
    const ann = await hero();
    const conflict = await encounter([ann], [BOUNCER]);
    const burn = { target_id: conflict.idOf(ann), source: "fire", amount: 2 };
    await conflict.act(null, "take_damage", burn).ok();
    await ann.correct("correct_damage", { track: "health", ...corrected });
    await conflict.end();
    expect((await ann.sheet()).health).toEqual(lands);

    const filter = { character_id: ann.id };
    const changes: Json[] = await admin.list("character_changes", { filter }).ok();
    const { id } = changes.find(({ kind }) => kind === "fight");
    await admin.post(`/character_changes/${id}/reverse`, { reason }).ok();
    expect((await ann.sheet()).health).toEqual(corrected);
  });

  test("fits a track that was shortened meanwhile", async () => {
    const ann = await hero();
    const conflict = await encounter([ann], [BOUNCER]);
    const beating = { target_id: conflict.idOf(ann), source: "blunt", amount: 10 };
    await conflict.act(null, "take_damage", beating).ok();
    await ann.correct("correct_attribute", { attribute: "stamina", value: 1 });
    await conflict.end();
    expect((await ann.sheet()).health).toEqual(marks(4, 0));
  });
});

test("answers given at the same time all land, and none lands twice", async () => {
  const [ann, bob] = [await hero(), await hero()];
  const conflict = await encounter([ann, bob]);
  const declare = (who: typeof ann, other: typeof ann, version: number) =>
    conflict.act(who, "declare", { attribute: "wits", target_id: conflict.idOf(other), version });
  const { version } = await conflict.read();
  await declare(ann, bob, version).ok();
  expect((await declare(ann, bob, version)).status).toBe(409);
  expect((await conflict.act(ann, "rouse", { version })).status).toBe(409);
  expect((await declare(bob, ann, version + 9)).status).toBe(409);
  const rolled = await declare(bob, ann, version).ok();

  expect((await conflict.act(ann, "keep_roll", { version })).status).toBe(409);
  await conflict.act(ann, "keep_roll", { version: rolled.version }).ok();
  const reroll = { reroll: [1], version: rolled.version };
  expect((await conflict.act(bob, "contest_reroll", reroll).ok()).round).toBe(2);
  expect((await conflict.act(bob, "contest_reroll", reroll)).status).toBe(409);
  expect((await declare(bob, ann, version)).status).toBe(409);
});

test("a character harms with fire only while the Storyteller allows it", async () => {
  const ann = await hero();
  const conflict = await encounter([ann], [BOUNCER]);
  const allow = (terms: object) =>
    conflict.act(null, "set_terms", { target_id: conflict.idOf(ann), ...terms }).ok();
  const declare = (source: string) =>
    conflict.act(ann, "declare", { attribute: "wits", target_id: conflict.idOf(BOUNCER), source });
  expect((await declare("fire")).status).toBe(422);
  await allow({ source: "fire" });
  expect((await declare("claws")).status).toBe(422);
  await declare("fire").ok();
  await allow({});
  expect(await conflict.text()).toMatch(/intent no longer stands/);

  await allow({ source: "fire" });
  await declare("fire").ok();
  await conflict.act(BOUNCER, "declare", { attribute: "wits", take_half: true }).ok();
  await conflict.act(ann, "keep_roll").ok();
  expect((await declare("fire")).status).toBe(422);
});

test("an SPC's pool stays hidden, before and after it takes half", async () => {
  const ann = await hero();
  const conflict = await encounter([ann], [BOUNCER]);
  const half = { attribute: "strength", skill: "brawl", modifier: 12, take_half: true };
  await conflict.act(BOUNCER, "declare", half).ok();
  const { actors } = await conflict.read(ann.player);
  expect(JSON.stringify(actors[1])).not.toMatch(/strength|brawl|modifier/i);
  await conflict.act(ann, "declare", { attribute: "wits", target_id: conflict.idOf(BOUNCER) }).ok();
  const filter = { encounter_id: conflict.id };
  expect((await admin.list("encounter_log", { filter })).text).toMatch(/"value":17\b/);
  expect((await ann.player.list("encounter_log", { filter })).text).not.toMatch(/"value":1[27]\b/);
});

describe("a contest from the sheet", () => {
  test.each([
    [{ successes: 1 }, "Won the contest, 2 to 1: Win"],
    [{ successes: 2 }, "Won the contest, 2 to 2: Win"],
    [{ half_of: 5, resisting: true }, "Lost the contest, 2 to 2: Bestial failure"],
    [{ half_of: 7 }, "Lost the contest, 2 to 3: Bestial failure"],
  ])("is settled by staff against %j", async (opponent, summary) => {
    const ann = await hero();
    const { id } = await ann.roll("contest", { attribute: "strength" }, [7, 2, 8, 1]);
    const path = `/rolls/${id}/follow_up`;
    const follow_up = "settle_contest";
    expect((await ann.player.post(path, { follow_up, ...opponent })).status).toBe(403);
    expect((await admin.post(path, { follow_up })).status).toBe(422);
    await admin.post(path, { follow_up, ...opponent }).ok();
    const settled = await ann.player.get(`/rolls/${id}`).ok();
    expect(settled).toMatchObject({ steps: [{ summary }], follow_ups: [] });
  });
});

test("mending at the top of Hunger costs a frenzy test each time", async () => {
  const ann = await hero();
  await ann.correct("correct_hunger", { value: 5 });
  await ann.correct("correct_damage", { track: "health", ...marks(2, 1) });
  await ann.move("mend").ok();
  expect((await ann.move("mend")).text).toMatch(/frenzy test that is due/);
  expect((await ann.move("mend_aggravated")).status).toBe(422);
  await ann.move("frenzy").ok();
  await ann.move("mend").ok();
  expect((await ann.sheet()).health).toEqual(marks(0, 1));
});

test.each(["clan", "other", "caitiff"])(
  "%s_discipline is pointed to its purchase",
  async (rate) => {
    const { id, player } = await hero();
    const name = `${rate}_discipline`;
    const { body } = await player.post(`/characters/${id}/buy`, {
      purchase: name,
      target: "potence",
    });
    expect(body.errors.purchase).toMatch(/Did you mean "discipline"/);
    const application = { game: "vampire_v5", kind: name, character_id: id, data: {} };
    expect((await player.post("/applications", application)).body.errors.kind).toMatch(
      /\bdiscipline/,
    );
  },
);

test("text that a move and its check were given is erased with its author", async () => {
  const ann = await hero();
  await ann.move("taunt", { words: "zqtaunt" }).ok();
  const conflict = await encounter([ann], [BOUNCER]);
  await conflict.act(ann, "taunt", { words: "zqtaunt" }).ok();
  await conflict.act(ann, "taunt", { words: "zqtaunt" }).ok();
  const log = async () => admin.list("encounter_log", { filter: { encounter_id: conflict.id } });
  expect((await log()).body.at(-1).checks[0].figures[0].text).toBe("zqtaunt");

  await conflict.end();
  const owner = await app.user("owner");
  await owner.post(`/users/${ann.player.id}/erase`, { reason }).ok();
  const tables = [
    "encounters",
    "encounter_steps",
    "encounter_log",
    "rolls",
    "character_changes",
  ] as const;
  for (const table of tables) {
    const rows = await app.store.db.selectFrom(table).selectAll().execute();
    expect(JSON.stringify(rows), table).not.toContain("zqtaunt");
  }
  expect((await admin.list("audit", { range: [0, 999] })).text).not.toContain("zqtaunt");
  expect((await log()).status).toBe(200);
  expect(await app.verify()).toEqual([]);
});
