import { expect, test } from "vitest";
import type { Values } from "../../../server/engine/index.ts";
import { changed } from "../play.ts";
import { begin } from "../procedure.ts";
import { brujah, game } from "./cast.ts";

const mortal = { ...changed(brujah, { clan: "mortal", hunger: 0 }), npc: true as const };
const conflict = (ann: Values = {}) => begin(game, { Ann: changed(brujah, ann), Bob: mortal });
/** Four dice, of which a vampire's last is a Hunger die. */
const strike = (target_id: string, source?: string) => ({
  attribute: "strength",
  target_id,
  ...(source && { source }),
});
const HALF = { take_half: true };

test("the winner's margin is damage, by what it declared and whom it hits", () => {
  const table = conflict();
  table.act("Ann", "declare", strike("Bob", "blade_or_gun"));
  expect(table.standing().awaited.map((wait) => wait.actor_id)).toEqual(["Bob"]);
  table.act("Bob", "declare", strike("Ann", "blade_or_gun"), [10, 6, 2, 10, 6, 7, 2, 1]);
  expect(table.advance()).toEqual([
    "Ann (Messy critical) beats Bob (Failure) by 3.",
    "Bob: 3 Aggravated to Health: Standing",
  ]);

  table.act("Ann", "declare", strike("Bob", "blunt"));
  table.act("Bob", "declare", strike("Ann", "blade_or_gun"), [2, 2, 2, 1, 6, 7, 8, 1]);
  expect(table.advance()[0]).toBe("Bob (Win) beats Ann (Bestial failure) by 3.");
  expect(table.sheet("Ann").health).toEqual({ superficial: 2, aggravated: 0 });
});

test("social harm goes to Willpower, and a tie deals none", () => {
  const table = conflict();
  table.act("Ann", "declare", strike("Bob", "social"));
  table.act("Bob", "declare", { ...strike("Ann", "social"), trusted: true, ...HALF }, [6, 6, 2, 2]);
  expect(table.act("Ann", "keep_roll")).toContain("Ann and Bob tie.");
  table.act("Ann", "declare", strike("Bob", "social"));
  table.act("Bob", "declare", { ...strike("Ann", "social"), trusted: true, ...HALF }, [2, 2, 2, 2]);
  table.act("Ann", "keep_roll");
  expect(table.sheet("Ann")).toMatchObject({ health: {}, willpower: { aggravated: 2 } });
});

test("the acting character wins a tie, and one who only resists does no harm", () => {
  const table = conflict();
  const resist = { attribute: "strength", ...HALF };
  table.act("Ann", "declare", strike("Bob"));
  table.act("Bob", "declare", resist, [6, 6, 2, 2]);
  expect(table.advance()).toEqual(["Ann (Win) beats Bob (Failure) on a tie."]);
  table.act("Ann", "declare", strike("Bob", "blunt"));
  table.act("Bob", "declare", resist, [2, 2, 2, 2]);
  expect(table.advance()).toEqual(["Bob (Win) beats Ann (Total failure) by 2."]);
});

test("only an SPC takes half, and only staff give a modifier", () => {
  const table = conflict();
  const asked = (id: string) => Object.keys(table.option(id, "declare")?.form.properties ?? {});
  expect(asked("Bob")).toEqual(expect.arrayContaining(["take_half", "modifier"]));
  expect(
    asked("Ann").filter((name) => ["take_half", "modifier", "trusted"].includes(name)),
  ).toEqual([]);
  table.act(null, "set_terms", { target_id: "Ann", modifier: -2 });
  table.act("Ann", "declare", strike("Bob"));
  const log = table.act("Bob", "declare", { attribute: "wits", ...HALF }, [6, 6]);
  expect(log).toContain("Ann: Strength contest: 2 successes");
});

test("a character's social harm is Aggravated only when the Storyteller says so, for one turn", () => {
  const table = conflict();
  table.act(null, "set_terms", { target_id: "Ann", trusted: true });
  for (const type of ["2 Aggravated", "1 Superficial"]) {
    table.act("Ann", "declare", strike("Bob", "social"));
    table.act("Bob", "declare", { attribute: "wits", ...HALF }, [6, 6, 6, 2]);
    expect(table.advance()[1]).toBe(`Bob: ${type} to Willpower: Standing`);
  }
});

test("a Willpower re-roll comes before the damage, and changes it", () => {
  const table = conflict();
  table.act(null, "set_terms", { target_id: "Ann", source: "claws" });
  table.act("Ann", "declare", strike("Bob", "claws"));
  table.act("Bob", "declare", { ...strike("Ann", "blunt"), ...HALF }, [7, 2, 2, 3]);
  expect(table.option("Ann", "rouse")?.blocked).toMatch(/must be settled/);
  const log = table.act("Ann", "contest_reroll", { reroll: [2, 3] }, [8, 9]);
  expect(log.at(-1)).toBe("Bob: 1 Aggravated to Health: Standing");
  expect(table.sheet("Ann").willpower.superficial).toBe(1);
});

test("a full Health track costs dice in a physical pool alone, unless Willpower is spent", () => {
  const hurt = { health: { superficial: 5 } };
  const rolled = (intent: Values, faces: number[]) => {
    const table = conflict(hurt);
    table.act("Ann", "declare", { target_id: "Bob", ...intent });
    table.act("Bob", "declare", { attribute: "wits", ...HALF }, faces);
    return table.sheet("Ann").willpower.superficial ?? 0;
  };
  expect(rolled({ attribute: "strength" }, [6, 6])).toBe(0);
  expect(rolled({ attribute: "charisma" }, [6, 6, 6])).toBe(0);
  expect(rolled({ attribute: "strength", push_through: true }, [6, 6, 6, 6])).toBe(1);
});

test("one who is out declares nothing, and intents against it lapse", () => {
  const table = conflict();
  table.act("Ann", "declare", strike("Bob", "blunt"));
  const log = table.act(null, "take_damage", { target_id: "Bob", source: "fire", amount: 5 });
  expect(log.slice(-2)).toEqual(["Ann's intent no longer stands.", "Ann has won."]);
  expect(table.board().actors[1]?.out).toBe("In a coma or dead");
  expect(table.option("Bob", "declare")?.blocked).toMatch(/takes no part/);
  expect(table.standing().winners).toEqual(["Ann"]);
});

test("a target is waited for, and one who leaves is not", () => {
  const table = conflict();
  table.act("Ann", "declare", strike("Bob", "blunt"));
  expect(() => table.advance()).toThrow("Bob is a target, and has yet to declare.");
  table.remove("Bob");
  expect(table.standing().awaited.map((wait) => wait.actor_id)).toEqual(["Ann"]);
});

test("after three turns the Storyteller is invited to conclude", () => {
  const table = conflict();
  expect(() => table.act(null, "conclude", { how: "victory" })).toThrow(/No side has won most/);
  for (let turn = 1; turn <= 3; turn++) {
    expect(table.option(null, "conclude")?.prominence).toBe("normal");
    table.act("Ann", "declare", strike("Bob"));
    table.act("Bob", "declare", { attribute: "wits", ...HALF }, [6, 6, 6, 6]);
    table.advance();
  }
  expect(table.option(null, "conclude")?.prominence).toBe("prompt");
  expect(table.act(null, "conclude", { how: "victory" })[0]).toMatch(/most contests: Coterie/);
  expect(table.standing().winners).toEqual(["Ann"]);
});

test("what staff corrected on the sheet meanwhile is kept", () => {
  const table = conflict();
  table.act("Ann", "rouse", {}, [2]);
  const corrected = changed(brujah, { hunger: 3, humanity: 6 });
  expect(table.sheet("Ann", corrected)).toMatchObject({ hunger: 4, humanity: 6 });
});

test("an intent shows its odds, with the terms that staff have set", () => {
  const table = conflict();
  const none = () => table.odds("Ann", "declare", strike("Bob"))?.[0];
  expect(table.option("Ann", "declare")?.has_odds).toBe(true);
  expect(none()).toEqual({ id: "0", label: "Successes: 0", chance: 1 / 16 });
  table.act(null, "set_terms", { target_id: "Ann", modifier: -2 });
  expect(none()?.chance).toBe(1 / 4);
});
