import { describe, expect, test } from "vitest";
import { ability, entrant, Table } from "./table.ts";

// With even stats, accuracy is 25 + the die and passive defense is 30.
const duel = (a = {}, b = {}, input = {}) => new Table([entrant("a", a), entrant("b", b, input)]);

describe("bands", () => {
  test.each([
    [-1, "miss"],
    [0, "grazing"],
    [1, "grazing"],
    [2, "clean"],
    [5, "clean"],
    [6, "heavy"],
    [10, "heavy"],
    [11, "decisive"],
    [15, "decisive"],
    [16, "overwhelming"],
  ])("a margin of %i is %s", (margin, quality) => {
    expect(
      duel({ stats: { tec: 25 + margin } })
        .strike("a", "b", 5)
        .roll().outcome,
    ).toBe(quality);
  });

  test.each([
    [0, []],
    [1, ["minor"]],
    [3, ["minor"]],
    [4, ["moderate"]],
    [7, ["moderate"]],
    [8, ["severe"]],
    [15, ["severe"]],
    [16, ["critical"]],
    [27, ["critical"]],
    [28, ["mortal"]],
  ])("a final impact of %i leaves %j", (impact, injuries) => {
    const table = duel({ stats: { str: 16 + impact } }).strike("a", "b", 5);
    expect(table.injuries("b")).toEqual(injuries);
    expect(table.conditions("b")).toEqual(impact === 28 ? ["dying"] : []);
  });

  test.each([
    [0, []],
    [1, ["shaken"]],
    [5, ["shaken"]],
    [6, ["frightened"]],
    [10, ["frightened"]],
    [11, ["panicked"]],
  ])("a fear check short by %i leaves %j", (short, conditions) => {
    const table = duel({}, { stats: { wil: 30 - short } });
    table.act(null, "fear_check", { target_id: "b", pressure: "terrifying", source_id: "a" }, 5);
    expect(table.conditions("b")).toEqual(conditions);
  });

  test.each([
    [29, []],
    [30, ["fatigued"]],
    [39, ["fatigued"]],
    [40, ["exhausted"]],
  ])("spending %i of 40 Stamina leaves %j", (stamina, conditions) => {
    const table = duel({ stats: { end: 30 }, abilities: [ability({ stamina })] });
    table.act("a", "ability", { ability_id: "e1", target_id: "b" }, 1);
    expect(table.conditions("a")).toEqual(conditions);
    expect(table.roll().accuracy).toBe(26);
  });
});

describe("defense", () => {
  test("each attack met passively adds Overwhelm, hit or miss, until the next round", () => {
    const table = new Table([entrant("a"), entrant("b"), entrant("c")]);
    expect(table.strike("a", "c", 1).advance().strike("b", "c", 1).roll().defense).toBe(28);
    expect(table.advance(2).strike("a", "c", 1).roll().defense).toBe(30);
  });

  test("a standing dodge spends the Reaction, so the next attack is met passively", () => {
    const table = new Table([
      entrant("a"),
      entrant("b"),
      entrant("c", {}, { standing_order: "dodge" }),
    ]);
    expect(table.strike("a", "c", 1, 9).roll().defense).toBe(34);
    expect(table.advance().strike("b", "c", 1).roll().defense).toBe(30);
    expect(table.advance(2).strike("a", "c", 1, 2).roll().defense).toBe(27);
  });

  test("a bullet cannot be parried, even at arm's length", () => {
    const table = duel({ weapons: ["pistol"] }, {}, { standing_order: "parry" });
    table.act("a", "weapon_attack", { target_id: "b", weapon: "pistol" }, 1);
    expect(table.roll().terms("defense")).toContain("5 Passive dodge");
  });

  test("an asked defender chooses before any die is drawn, and the turn waits", () => {
    const table = duel({}, {}, { standing_order: "ask" }).strike("a", "b");
    expect(table.option("b", "defend")?.form.properties?.defense?.enum).toEqual([
      "passive",
      "dodge",
      "parry",
    ]);
    expect(() => table.advance()).toThrow("b must first choose a defense");
    expect(() => table.act("a", "move", { band: "close" })).toThrow("must first choose");
    expect(table.act("b", "defend", { defense: "parry" }, 6, 3).roll()).toMatchObject({
      accuracy: 31,
      defense: 28,
    });
    expect(() => table.act("b", "defend", { defense: "parry" })).toThrow("cannot be done now");
  });

  test("a Restrained defender is not offered a dodge, and cannot move", () => {
    const table = duel({}, {}, { standing_order: "ask" })
      .afflict("b", "restrained")
      .strike("a", "b");
    expect(table.option("b", "defend")?.form.properties?.defense?.enum).toEqual([
      "passive",
      "parry",
    ]);
    table.act("b", "defend", { defense: "passive" }, 1).advance();
    expect(() => table.act("b", "move", { band: "close" })).toThrow("b is Restrained");
  });

  test("Guard covers one attack, does not stack, and lapses at the guard's turn", () => {
    const table = new Table([entrant("a"), entrant("b"), entrant("c")]);
    table.act("b", "guard", { target_id: "c" });
    expect(() => table.act("a", "guard", { target_id: "c" })).toThrow("not one of the choices");
    expect(table.strike("a", "c", 1).roll().defense).toBe(33);
    expect(table.conditions("c")).toEqual([]);
    expect(
      table.act("c", "guard", { target_id: "a" }).advance().fighter("a").conditions,
    ).toMatchObject([{ kind: "guarded", source: "c" }]);
    expect(table.advance().conditions("a")).toEqual([]);
  });
});

describe("attacking", () => {
  test("Assists stack to their limit and are used up", () => {
    const table = new Table(["a", "b", "c", "d", "e"].map((id) => entrant(id)));
    for (const helper of "abcd") table.act(helper, "assist", { target_id: "e" }).advance();
    expect(table.strike("e", "a", 1).roll().accuracy).toBe(32);
    expect(table.advance(5).strike("e", "a", 1).roll().accuracy).toBe(26);
  });

  test("a sword stretches one band and no further", () => {
    expect(duel({}, {}, { band: "close" }).strike("a", "b", 5).roll().accuracy).toBe(26);
    expect(() => duel({}, {}, { band: "medium" }).strike("a", "b")).toThrow("cannot reach");
  });

  test("a turn has one Major and one Minor action, and they are the actor's own", () => {
    const table = duel().strike("a", "b", 1).act("a", "move", { band: "close" });
    expect(() => table.strike("a", "b")).toThrow("no Major action left");
    expect(() => table.act("a", "move", { band: "engaged" })).toThrow("no Minor action left");
    expect(() => table.strike("b", "a")).toThrow("not b's turn");
    expect(() => duel().act("a", "move", { band: "medium" })).toThrow("not one of the choices");
    expect(() => duel().act("a", "weapon_attack", { target_id: "b", weapon: "axe" })).toThrow(
      "not one of",
    );
  });

  test("an ability is paid for on a miss, and its conditions land only on a hit", () => {
    const fiend = {
      origin: "fiend",
      potency: 36,
      abilities: [ability({ kind: "devil_power", stamina: 4, blood: 8, conditions: ["prone"] })],
    };
    const use = { ability_id: "e1", target_id: "b" };
    const table = duel(fiend).act("a", "ability", use, 1);
    expect([
      table.fighter("a").fields.stamina,
      table.fighter("a").sheet.blood,
      table.conditions("b"),
    ]).toEqual([31, 10, []]);
    expect(table.advance(2).act("a", "ability", use, 5).conditions("b")).toEqual(["prone"]);
    expect(table.roll().terms("impact")).toEqual(["1 Grazing hit", "36 Devil Potency"]);
    expect(() => table.advance(2).act("a", "ability", use)).toThrow(
      "costs 8 Blood, and only 2 is left",
    );
  });

  test("a Reaction ability answers only the attack just made, once", () => {
    const sheet = { abilities: [ability({ action: "reaction" })] };
    const start = () => new Table([entrant("a"), entrant("b"), entrant("c", sheet)]);
    const answer = (table: Table, target_id: string, ...faces: number[]) =>
      table.act("c", "ability", { ability_id: "e1", target_id }, ...faces);
    expect(() => answer(start(), "a", 5)).toThrow("nobody has just attacked c");
    expect(() => answer(start().advance(2), "a", 5)).toThrow("nobody has just attacked c");
    const struck = start().strike("a", "c", 1);
    expect(() => answer(struck, "b", 5)).toThrow("not who just attacked");
    struck.advance().act("b", "move", { band: "close" });
    expect(() => answer(struck, "a", 5)).toThrow("nobody has just attacked c");
    const table = answer(start().strike("a", "c", 1).advance(), "a", 5);
    expect(table.injuries("a")).toEqual(["minor"]);
    table.strike("b", "c", 1);
    expect(() => answer(table, "b", 5)).toThrow("no Reaction action left");
  });

  test("a custom effect is paid for, unrolled, and waits for a manager", () => {
    const table = duel({ abilities: [ability({ custom_effect: "A wall of smoke", stamina: 6 })] });
    table.act("a", "ability", { ability_id: "e1" });
    expect(table.fighter("a").fields.stamina).toBe(29);
    const effect_id = table.state.prompts[0]?.id;
    expect(
      table.act(null, "resolve_effect", { effect_id, outcome: "Smoke fills the hall." }).state
        .prompts,
    ).toEqual([]);
  });

  test("a manager's modifiers keep their labels in the arithmetic", () => {
    const give = { target_id: "a", roll: "accuracy" };
    const table = duel()
      .act(null, "modifier", { ...give, label: "High ground", amount: 2, lasting: true })
      .act(null, "modifier", { ...give, label: "Smoke", amount: -3 });
    expect(table.strike("a", "b", 1).roll().terms("accuracy")).toEqual([
      "1 Die",
      "25 TEC",
      "2 High ground",
      "-3 Smoke",
    ]);
    expect(table.advance(2).strike("a", "b", 1).roll().accuracy).toBe(28);
  });
});
