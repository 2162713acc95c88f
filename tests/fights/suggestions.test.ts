import { expect, test } from "vitest";
import { playOut } from "../../server/engine/encounters/index.ts";
import { devilHunter } from "../../server/games/devil_hunter/index.ts";
import { entrant, seededDice, settingAt } from "./table.ts";

test("played by its own suggestions, a fight repeats from its seed and the stronger side wins", () => {
  const entrants = [
    entrant("weak", {}, { band: "long" }),
    entrant("strong", { stats: { tec: 31, agi: 30 } }),
  ];
  const fight = (seed: number) =>
    playOut(devilHunter, entrants, { ...settingAt("combat"), dice: seededDice(seed) }, 50);
  expect(fight(1)).toEqual(fight(1));
  const winners = Array.from({ length: 50 }, (_, seed) => fight(seed).winners?.join());
  expect(winners.filter((id) => id === "strong").length).toBeGreaterThan(45);
});
