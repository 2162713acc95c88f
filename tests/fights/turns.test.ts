import { describe, expect, test } from "vitest";
import { applyEdit, type Values } from "../../server/engine/index.ts";
import { writeBack } from "../../server/engine/procedure/index.ts";
import { ability, entrant, Table } from "./table.ts";

const trio = (risk?: string) => new Table([entrant("a"), entrant("b"), entrant("c")], risk);
const wound = (table: Table, target_id: string, severity: string) =>
  table.act(null, "add_injury", { target_id, severity });
const order = (table: Table) => table.state.actors.map(({ id }) => id).join("");

describe("the order", () => {
  test("ties go to higher AGI, then to who joined first", () => {
    const agile = (id: string, agi: number, initiative_modifier = 0) =>
      entrant(id, { stats: { agi } }, { initiative_modifier });
    expect(order(new Table([agile("a", 25), agile("b", 26), agile("c", 25, 2)]))).toBe("bac");
  });

  test("removing the current actor, or an earlier one, skips nobody", () => {
    expect(trio().advance().remove("a").advance().state).toMatchObject({
      current: ["c"],
      round: 1,
    });
    expect(trio().advance().remove("b").state).toMatchObject({ current: ["c"], round: 1 });
    expect(trio().advance(2).remove("c").state).toMatchObject({ current: ["a"], round: 2 });
  });

  test("a latecomer whose place has passed first acts next round", () => {
    const table = trio()
      .advance()
      .join(entrant("z", { stats: { agi: 39 } }), 10);
    expect([order(table), table.standing().current_actor_id]).toEqual(["zabc", "b"]);
    expect(table.advance(2).state).toMatchObject({ current: ["z"], round: 2 });
  });

  test("a wound load at capacity passes the turn, and one below does not", () => {
    const table = wound(wound(wound(trio(), "a", "critical"), "a", "critical"), "a", "moderate");
    expect(table.standing().current_actor_id).toBe("a");
    expect(wound(table, "a", "minor").standing().current_actor_id).toBe("b");
  });

  test("a frightening NPC forces a check on its opponents as it appears", () => {
    const devil = entrant("z", {}, { pressure: "horrific", side: "Devils" }, true);
    const table = new Table(
      [devil, entrant("a"), entrant("b", {}, { side: "devils" })],
      "combat",
      [1],
    );
    expect([table.conditions("a"), table.conditions("b")]).toEqual([["panicked"], []]);
  });
});

describe("conditions", () => {
  test("a duration counts the bearer's turns after the one in which it began", () => {
    const table = trio().afflict("a", "restrained").afflict("b", "restrained").advance(5);
    expect([table.conditions("a"), table.conditions("b")]).toEqual([["restrained"], []]);
    expect(table.advance(2).conditions("a")).toEqual([]);
  });

  test("Staggered weakens one defense, and Prone helps melee until the actor stands", () => {
    const table = trio().afflict("c", "staggered").afflict("c", "prone").strike("a", "c", 1);
    expect(table.roll()).toMatchObject({ accuracy: 28, defense: 27 });
    expect(table.advance(2).conditions("c")).toEqual(["prone"]);
    expect(() => table.act("c", "move", { band: "close" })).toThrow("c is Prone");
    expect(table.act("c", "stand").conditions("c")).toEqual([]);
  });

  test("Stunned takes one Major action and leaves the Minor", () => {
    const table = trio().afflict("b", "stunned").advance();
    expect(() => table.strike("b", "a")).toThrow("no Major action left");
    table.act("b", "move", { band: "close" }).advance(3).strike("b", "a", 1);
  });

  test("Disarmed bars the named item until it is recovered", () => {
    const disarm = { abilities: [ability({ conditions: ["disarmed"] })] };
    const table = new Table([entrant("a", disarm), entrant("b", { weapons: ["knife", "sword"] })]);
    table.act("a", "ability", { ability_id: "e1", target_id: "b", item: "sword" }, 5).advance();
    expect(table.option("b", "weapon_attack")?.form.properties?.weapon?.enum).toEqual([
      "knife",
      "unarmed",
    ]);
    expect(table.act("b", "recover_item").strike("b", "a", 1).conditions("b")).toEqual([]);
  });

  test("someone within reach can put out another's fire", () => {
    const table = trio().afflict("c", "burning").act("a", "move", { band: "close" });
    expect(() => table.act("a", "extinguish", { target_id: "c" })).toThrow("within reach");
    expect(table.advance().act("b", "extinguish", { target_id: "c" }).conditions("c")).toEqual([]);
  });

  test("only the worst fear counts, and only against its source", () => {
    const afraid = () =>
      trio()
        .afflict("a", "shaken", { source_id: "b" })
        .afflict("a", "frightened", { source_id: "b" });
    expect(afraid().strike("a", "b", 1).roll().accuracy).toBe(23);
    expect(afraid().strike("a", "c", 1).roll().accuracy).toBe(26);
  });

  test("Bleeding and Burning injure at each turn's end, until treated", () => {
    const table = trio()
      .afflict("a", "bleeding", { severity: "moderate" })
      .afflict("a", "bleeding")
      .afflict("a", "burning");
    expect(table.advance().injuries("a")).toEqual(["moderate", "minor"]);
    expect(table.act("b", "stabilize", { target_id: "a" }, 4).conditions("a")).toEqual([
      "bleeding",
      "burning",
    ]);
    expect(table.advance().act("c", "stabilize", { target_id: "a" }, 5).conditions("a")).toEqual([
      "burning",
    ]);
    expect(table.advance().act("a", "extinguish").advance().injuries("a")).toHaveLength(2);
  });

  test.each([
    ["narrative", "stable"],
    ["combat", "stable"],
    ["lethal", "slain"],
    ["event_lethal", "slain"],
  ])("at %s risk, the Dying are %s after three of their turns", (risk, fate) => {
    const table = wound(trio(risk), "b", "mortal").advance(4);
    expect(table.conditions("b")).toEqual(["dying"]);
    expect(table.advance().conditions("b")).toEqual([fate]);
  });

  test("when everyone has fallen, the turns wait for a manager", () => {
    const table = wound(wound(wound(trio("lethal"), "c", "mortal"), "b", "mortal"), "a", "mortal");
    expect(table.standing()).toMatchObject({
      dying: ["a", "b", "c"],
      awaited: [{ actor_id: null }],
    });
  });
});

describe("write-back", () => {
  const fiend = entrant("a", {
    origin: "fiend",
    potency: 28,
    injuries: [{ severity: "severe" }, { severity: "critical" }],
    stats: { dur: 39 },
  });
  function written(risk: string, meanwhile: Values = {}) {
    const table = new Table([fiend, entrant("b")], risk);
    expect(table.option("a", "regenerate")?.form.properties?.injury_id?.enum).toEqual(["e1"]);
    wound(table.act("a", "regenerate", { injury_id: "e1" }), "a", "minor");
    const sheet = { ...fiend.sheet, ...meanwhile };
    const departure = { character: { sheet, balances: {} }, today: 7, newId: () => "new" };
    return writeBack(table.state, "a", departure, table.setting).edits.reduce(applyEdit, sheet);
  }
  const fresh = { id: "new", severity: "minor", day: 7 };

  test("writes healing, harm and Blood", () => {
    expect(written("combat")).toMatchObject({ blood: 6, injuries: [{ id: "e2" }, fresh] });
  });

  test("goes on top of what happened to the sheet meanwhile", () => {
    const injuries = [{ id: "paid", severity: "critical" }];
    expect(written("combat", { blood: 3, injuries })).toMatchObject({
      blood: 0,
      injuries: [...injuries, fresh],
    });
  });

  test("a Narrative fight heals nothing and costs nothing", () => {
    expect(written("narrative")).toMatchObject({
      blood: 14,
      injuries: [{ id: "e1" }, { id: "e2" }, fresh],
    });
  });
});
