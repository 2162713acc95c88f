import { describe, expect, test } from "vitest";
import type { Values } from "../../../server/engine/index.ts";
import { changed, idOf, play, records, refusals } from "../play.ts";

const { check, create, move, correct } = play("bloodsuckers");

const skills = (...bonuses: number[]) =>
  bonuses.map((bonus) => ({ name: `Skill ${bonus}`, kind: "instinct", bonus }));
const APPLICATION = {
  name: "Sample vampire",
  virtue: "Loyalty",
  vice: "Gossip",
  traits: { body: 1, mind: 3, charm: 2 },
  skills: skills(2, 1, 1, 1),
  memories: [{ text: "Rain" }, { text: "Bread" }, { text: "A song" }],
};
const vampire = create(APPLICATION);
const having = (sheet: Values) => changed(vampire, sheet);
const memories = (...states: string[]) =>
  states.map((state, index) => ({ id: `m${index}`, text: "Rain", state, lie: false }));

describe("the action roll", () => {
  test.each([
    [[5, 8, 4], "failure"],
    [[8, 5, 5], "weak_hit"],
    [[2, 5, 5], "weak_hit"],
    [[4, 2, 5], "full_hit"],
    [[9, 9, 6], "weak_hit"],
    [[9, 9, 6, 6], "full_hit"],
    [[1, 1, 6], "advantage"],
    [[1, 1, 6, 6, 6], "advantage"],
  ])("%j is %s", (faces, outcome) => {
    expect(check("action", { trait: faces.length - 2 }, faces).outcome).toBe(outcome);
  });

  test.each([
    [0, [0, 0, 2]],
    [1, [0, 0, 1]],
    [4, [0, 0, 1]],
    [5, [0, 0, 0]],
    [6, [1, 1, 0]],
    [9, [1, 1, 0]],
    [10, [2, 2, 0]],
  ])("Psyche %i adds %j", (psyche, modifiers) => {
    const scores = ["smarts", "proficiency", "instinct"].map(
      (skill_kind) => check("action", { trait: 1, skill_kind, psyche }, [1, 1, 3]).score,
    );
    expect(scores).toEqual(modifiers.map((modifier) => 3 + modifier));
  });

  test("the sheet gives the dice, and a Skill its own kind", () => {
    const input = { trait: "charm", skill: idOf(vampire, "skills"), kind: "smarts" };
    expect(move(having({ psyche: 0 }), "action", input, [7, 7, 1, 4]).summary).toBe(
      "Charm roll, scoring 8: Full Hit",
    );
  });
});

describe("creation", () => {
  test("starting values", () => {
    expect(vampire.sheet).toMatchObject({ psyche: 5, hunger: 1, wounds: 0 });
  });

  test.each<[Values, string]>([
    [{ traits: { body: 3, mind: 3, charm: 1 } }, "Rate your Traits"],
    [{ skills: skills(2, 2, 1) }, "Name 4 Skills"],
    [{ memories: APPLICATION.memories.slice(1) }, "3"],
  ])("%j is refused", (changes, message) => {
    expect(() => create({ ...APPLICATION, ...changes })).toThrow(message);
  });
});

describe("Virtue and Vice", () => {
  test("restore Psyche, up to 10", () => {
    expect(move(vampire, "virtue").sheet.psyche).toBe(6);
    expect(move(having({ hunger: 0 }), "vice").sheet).toMatchObject({
      psyche: 7,
      harm_untold: false,
    });
    expect(move(having({ hunger: 0, psyche: 9 }), "vice").sheet.psyche).toBe(10);
  });

  test("a Vice rolls Hunger with no modifier, and a hit must be told", () => {
    const hungry = having({ hunger: 2, psyche: 0 });
    expect(move(hungry, "vice", {}, [5, 9, 4, 4]).sheet.harm_untold).toBe(false);
    const guilty = move(hungry, "vice", {}, [9, 9, 1, 6]);
    expect(refusals(() => move(guilty, "vice"))).toEqual(["told"]);
    expect(move(guilty, "tell_harm", { text: "The porter" }).sheet).toMatchObject({
      harm_untold: false,
      harms: [{ text: "The porter" }],
    });
  });
});

describe("Memories", () => {
  const WEAK_HIT = [3, 9, 1, 2, 3];

  test.each([
    [[9, 9, 1, 2, 3], "intact", 5],
    [WEAK_HIT, "faded", 5],
    [[1, 1, 1, 2, 3], "faded", 4],
  ])("waking on %j leaves the Memory %s and Psyche %i", (faces, state, psyche) => {
    const woken = move(having({ wounds: 4 }), "wake", { memory: idOf(vampire, "memories") }, faces);
    expect(woken.sheet).toMatchObject({
      psyche,
      wounds: 3,
      hunger: 1,
      memories: [{ state }, {}, {}],
    });
  });

  test("only the fallen wake, and they do nothing else", () => {
    expect(refusals(() => move(vampire, "wake", { memory: idOf(vampire, "memories") }))).toEqual([
      "down",
    ]);
    expect(refusals(() => move(having({ hunger: 5 }), "virtue"))).toEqual(["awake"]);
  });

  test("the soul goes with the last Memory", () => {
    const wake = (...states: string[]) =>
      move(
        having({ hunger: 5, memories: memories(...states) }),
        "wake",
        { memory: "m0" },
        WEAK_HIT,
      );
    expect(wake("faded", "shattered", "faded").ending).toBeUndefined();
    expect(wake("faded", "shattered", "shattered").ending?.id).toBe("soul_lost");
    expect(refusals(() => wake("shattered", "intact", "intact"))).toEqual(["memory"]);
  });

  test("a Lie takes 2 Psyche and a Shattered Memory", () => {
    const lie = (psyche: number, memory: string) =>
      move(
        having({ psyche, memories: memories("shattered", "faded", "intact") }),
        "comforting_lie",
        { memory, text: "Sun" },
      );
    expect(lie(2, "m0").sheet.psyche).toBe(0);
    expect(records(lie(2, "m0"), "memories")[0]).toEqual({
      id: "m0",
      text: "Sun",
      state: "intact",
      lie: true,
    });
    expect(refusals(() => lie(1, "m0"))).toEqual(["psyche"]);
    expect(refusals(() => lie(2, "m1"))).toEqual(["shattered"]);
  });
});

describe("time", () => {
  test.each([
    ["feed", [], { hunger: 1 }],
    ["mend", [], { hunger: 4, wounds: 1 }],
    ["virtue", [], { psyche: 6 }],
    ["vice", [1, 1, 2, 2, 2], { psyche: 7, harm_untold: true }],
  ])("Downtime allows %s, once", (option, faces, sheet) => {
    const spent = move(
      move(having({ hunger: 3, wounds: 2 }), "begin_downtime"),
      "downtime",
      { option },
      faces,
    );
    expect(spent.sheet).toMatchObject(sheet);
    expect(refusals(() => move(spent, "downtime", { option: "feed" }))).toEqual(["open"]);
  });

  test("a Night ends once", () => {
    const dawn = move(having({ memory_drawn: true }), "end_night", { night: 1 });
    expect(dawn.sheet).toMatchObject({ hunger: 2, memory_drawn: false });
    expect(refusals(() => move(dawn, "end_night", { night: 1 }))).toEqual(["once"]);
  });
});

test("harm stops at the ends of each track, and a correction past them is refused", () => {
  expect(move(vampire, "suffer", { wounds: 9, hunger: 9, psyche: 9 }).sheet).toMatchObject({
    wounds: 4,
    hunger: 5,
    psyche: 0,
  });
  expect(correct(vampire, "correct_condition", { wounds: 2 }).sheet).toMatchObject({
    wounds: 2,
    psyche: 5,
  });
  expect(refusals(() => correct(vampire, "correct_condition", { psyche: 11 }))).toEqual(["psyche"]);
});
