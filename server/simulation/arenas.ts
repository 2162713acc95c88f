import { type Game, RuleError } from "../engine/index.ts";
import type { Arena } from "./arena.ts";
import { contestArena } from "./contests.ts";
import { takeTurns } from "./turns.ts";

/** What the rules lack for a fight between this many sides, or null. */
export function whyNoFights(game: Game, sides: number): string | null {
  const { contests, simulation = {}, won, conditions = {} } = game.encounters ?? {};
  const file = `games/${game.id}/encounters.yaml`;
  const most = Object.keys(contests?.sides ?? game.encounters?.sides ?? {}).length || Infinity;
  if (sides > most) {
    return `${game.label} has ${contests ? "contests" : "fights"} between ${most} sides. For more, add to "sides" in ${file}.`;
  }
  if (contests) return null;
  if (Object.values(simulation.tactics ?? {}).every(({ retired }) => retired)) {
    return `${game.label} has no fights to simulate. In ${file}, add "contests", or a "simulation" with "tactics" (what a fighter does on its turn) and "out" or "goal" (how the fight ends).`;
  }
  const isFatal =
    game.endings.length > 0 ||
    Object.values(conditions).some(({ out, dying, dead }) => out || dying || dead);
  if (isFatal || (simulation.out ?? simulation.goal ?? won) !== undefined) return null;
  return `Nothing ends a fight in ${game.label}. In ${file}, give "simulation" an "out" or a "goal".`;
}

export function arenaOf(game: Game, sides: number): Arena {
  const lack = whyNoFights(game, sides);
  if (lack) throw new RuleError(lack);
  const contests = game.encounters?.contests;
  return contests ? contestArena(contests) : takeTurns;
}
