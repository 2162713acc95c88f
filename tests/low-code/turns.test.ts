import { describe, expect, test } from "vitest";
import type { Game, Values } from "../../server/engine/index.ts";
import { begin } from "../games/procedure.ts";
import { type Edit, openDelvers } from "./delvers.ts";

const { game, gameWith, problemsWith, delver } = await openDelvers();

/** Ann, Bob and then two monsters, in that order. */
function fight(rules: Game = game, ann: Values = {}) {
  const monster = { ...delver(), npc: true } as const;
  const cast = { Ann: delver(ann), Bob: delver(), Orc: monster, Imp: monster };
  return begin(rules, cast, [19, 15, 10, 5]);
}

type Fight = ReturnType<typeof fight>;

const orc = { target_id: "Orc" };
const hp = (table: Fight, id: string) => table.sheet(id).hp;
const awaited = (table: Fight) => table.standing().awaited.map(({ actor_id }) => actor_id);

function passTurns(table: Fight, count: number): void {
  for (let turn = 0; turn < count; turn++) table.advance();
}

describe("an action with a target", () => {
  test("rolls damage only on a hit, and twice the dice on a critical", () => {
    const hpAfter = (faces: number[]) => {
      const table = fight();
      table.act("Ann", "strike", orc, faces);
      return hp(table, "Orc");
    };
    expect([hpAfter([7]), hpAfter([8, 1, 2]), hpAfter([20, 1, 2, 3, 4])]).toEqual([20, 14, 7]);
  });

  test("heals no further than the track goes", () => {
    const table = fight(game, { hp: 15 });
    expect(table.act("Ann", "heal", { patient_id: "Ann" }, [8])).toEqual(["Ann heals Ann by 8."]);
    expect(hp(table, "Ann")).toBe(20);
  });

  test("helps at a cost to the helper, who must be able to pay", () => {
    const help = { ally_id: "Bob" };
    expect(() => fight(game, { luck: 0 }).act("Ann", "help", help)).toThrow(/Luck/);
    const table = fight();
    table.act("Ann", "help", help);
    table.advance();
    table.act("Bob", "strike", orc, [2, 18, 1, 1]);
    expect([table.sheet("Ann").luck, hp(table, "Orc")]).toEqual([2, 15]);
    passTurns(table, 3);
    expect(table.actor("Bob").conditions).toEqual([]);
  });

  test("hits an area with one damage roll and a save for each", () => {
    const table = fight();
    const spell_id = table.sheet("Ann").spells[0].id;
    const cast = (targets: string[], faces: number[] = []) =>
      table.act("Ann", "fireball", { spell_id, targets_ids: targets }, faces);
    expect(() => cast(["Ann", "Bob", "Orc", "Imp"])).toThrow(/3/);
    cast(["Orc", "Imp"], [3, 4, 4, 12, 13]);
    expect([hp(table, "Orc"), hp(table, "Imp")]).toEqual([9, 15]);
    expect(table.sheet("Ann").spells).toMatchObject([{ spent: true }, { spent: false }]);
  });

  test("waits for a reaction, which is spent until the next round", () => {
    const table = fight();
    passTurns(table, 2);
    table.act("Orc", "strike", { target_id: "Ann" });
    expect(awaited(table)).toEqual(["Ann"]);
    table.act("Ann", "brace", { parry: true }, [9]);
    table.advance();
    table.act("Imp", "strike", { target_id: "Ann" }, [8, 1, 1]);
    expect(hp(table, "Ann")).toBe(15);
    passTurns(table, 3);
    table.act("Orc", "strike", { target_id: "Ann" });
    expect(awaited(table)).toEqual(["Ann"]);
  });

  test("uses up its budget", () => {
    const table = fight();
    table.act("Ann", "strike", orc, [1]);
    expect(() => table.act("Ann", "strike", orc)).toThrow("Ann has no Main action left.");
  });
});

describe("conditions", () => {
  function stabbed(rules: Game) {
    const table = fight(rules, { weapon: "dagger" });
    table.act("Ann", "strike", orc, [15, 1]);
    passTurns(table, 4);
    table.act("Ann", "strike", orc, [15, 1]);
    return table;
  }

  test.each([
    ["extend", [5]],
    ["refresh", [3]],
    ["stack", [2, 3]],
    ["ignore", [2]],
  ])("a second one can %s", (again, turns) => {
    const table = stabbed(gameWith(["encounters", "again: extend", `again: ${again}`]));
    const { conditions } = table.actor("Orc");
    expect(conditions).toMatchObject(turns.map((turns_left) => ({ turns_left, source: "Ann" })));
  });

  test("act as a turn ends, and can outlast the encounter", () => {
    expect(stabbed(game).sheet("Orc")).toMatchObject({ hp: 17, poisoned: true });
    const next = fight(game, { poisoned: true });
    next.advance();
    expect(hp(next, "Ann")).toBe(19);
  });
});

describe("the order of turns", () => {
  const inOrder = (order: string) =>
    fight(gameWith(["encounters", "order: initiative", `order: ${order}`]));

  test("by side", () => {
    const table = inOrder("sides");
    table.act("Bob", "strike", orc, [1]);
    expect(() => table.act("Orc", "strike", { target_id: "Ann" })).toThrow("not Orc's turn");
    table.pass("Bob");
    expect(awaited(table)).toEqual(["Ann"]);
    table.pass("Ann");
    expect(awaited(table)).toEqual(["Orc", "Imp"]);
  });

  test("in any order, once each", () => {
    const table = inOrder("any");
    table.act("Bob", "strike", orc, [1]);
    expect(() => table.act("Ann", "strike", orc)).toThrow("not Ann's turn");
    table.pass("Bob");
    expect(awaited(table)).toEqual(["Ann", "Orc", "Imp"]);
  });

  test("all at once", () => {
    const table = inOrder("together");
    for (const id of ["Imp", "Ann", "Orc"]) table.pass(id);
    expect(table.standing()).toMatchObject({ round: 1, awaited: [{ actor_id: "Bob" }] });
    table.pass("Bob");
    expect(table.standing().round).toBe(2);
  });
});

describe("a fight is won", () => {
  test("by a clock that everyone shares", () => {
    const table = fight();
    passTurns(table, 23);
    expect([table.shared().ritual, table.standing().winners]).toEqual([5, null]);
    table.advance();
    expect(table.standing().winners).toEqual(["Orc", "Imp"]);
  });

  test("by the last side standing", () => {
    const table = begin(game, { Ann: delver(), Orc: { ...delver({ hp: 1 }), npc: true } }, [9, 1]);
    expect(table.act("Ann", "strike", orc, [15, 1, 1]).at(-1)).toMatch(/won/);
    expect(table.standing().winners).toEqual(["Ann"]);
  });
});

test("a later step can read the same dice again", () => {
  const again = `- { roll: test, as: blow, same_dice: true, with: { bonus: 9 } }
        - when: blow.outcome != "failure"`;
  const table = fight(gameWith(["encounters.actions", '- when: blow.outcome != "failure"', again]));
  table.act("Ann", "strike", orc, [1, 1, 1]);
  expect(hp(table, "Orc")).toBe(15);
});

const ACTIONS = "encounters.actions";

test.each<[Edit, RegExp]>([
  [
    [ACTIONS, "apply: helped", "apply: helpd"],
    /^encounters.actions.yaml:42:\d+: There is no condition "helpd". Did you mean "helped"/,
  ],
  [
    [ACTIONS, "spends: action", "spends: acton"],
    /^encounters.actions.yaml:5:\d+: There is no budget "acton"/,
  ],
  [
    [ACTIONS, "add: luck", "add: luk"],
    /^encounters.actions.yaml:41:\d+: .*"luk".* Did you mean "luck"/,
  ],
  [
    [ACTIONS, "value: -1 }", "value: -1, lift: helped }"],
    /:41:\d+: A step with "add" cannot have "lift"/,
  ],
  [[ACTIONS, "on: input.ally", "on: luck"], /:42:\d+: .*actor/],
  [[ACTIONS, "apply: helped", "apply: down"], /:42:\d+: "down" follows from its "when"/],
  [[ACTIONS, "  actions:", "  label: Brawls\n  actions:"], /"label" is in encounters.yaml already/],
  [
    [ACTIONS, "  actions:", "  routines:\n    loop: { steps: [{ do: loop }] }\n  actions:"],
    /:3:\d+: .*loop.*itself/,
  ],
  [["weapons", "2d6+3", "2d6 and 3"], /^weapons.yaml:3:\d+: .*2d6\+3/],
  [["sheet", "value: total", "value: sum"], /^sheet.yaml:8:\d+: .*a labelled value "sum"/],
])("the slip %j gets its line and a sentence", (edit, problem) => {
  expect(problemsWith(edit)).toEqual([expect.stringMatching(problem)]);
});
