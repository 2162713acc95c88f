import { expect, test } from "vitest";
import { seededDice } from "../../server/compiler/trials/samples.ts";
import type { Entrant } from "../../server/engine/encounters/index.ts";
import { takeTurns } from "../../server/simulation/turns.ts";
import { ability, entrant, settingAt } from "./table.ts";

function fight(entrants: Entrant[], seed: number) {
  const teams = entrants.map((each) => [each]);
  return takeTurns(teams, { ...settingAt("combat"), dice: seededDice(seed) });
}

function winsOf(id: string, entrants: Entrant[]): number {
  const winners = Array.from({ length: 50 }, (_, seed) => fight(entrants, seed).winners.join());
  return winners.filter((each) => each === id).length;
}

test("played by its tactics, a fight repeats from its seed and the stronger side wins", () => {
  const entrants = [
    entrant("weak", {}, { band: "long" }),
    entrant("strong", { stats: { tec: 31, agi: 30 } }),
  ];
  expect(fight(entrants, 1)).toEqual(fight(entrants, 1));
  expect(winsOf("strong", entrants)).toBeGreaterThan(45);
});

test("a fighter takes its best attack, be that its weapon or its ability", () => {
  const wins = (abilities: object[]) => winsOf("a", [entrant("a", { abilities }), entrant("b")]);
  expect(wins([ability({ impact: 1 })])).toBe(wins([]));
  expect(wins([ability({ impact: 25 })])).toBeGreaterThan(wins([]) + 10);
});
