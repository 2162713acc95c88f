import { type GameProcedure, playOut } from "../engine/encounters/index.ts";
import { SIMULATION_LIMITS } from "../engine/encounters/simulation-limits.ts";
import { type Game, RuleError } from "../engine/index.ts";
import { procedures } from "../games/index.ts";
import type { Arena } from "./arena.ts";
import { recordsGained } from "./injuries.ts";
import { contestArena } from "./standard/contests.ts";
import { takeTurns } from "./standard/turns.ts";

function ownProcedure({ id }: Game): GameProcedure | undefined {
  return procedures.find(({ game }) => game === id);
}

/** What the rules lack for a fight between this many sides, or null. */
export function whyNoFights(game: Game, sides: number): string | null {
  if (ownProcedure(game)) return null;
  const { contests, simulation = {} } = game.encounters ?? {};
  const file = `games/${game.id}/encounters.yaml`;
  if (contests) {
    const most = Object.keys(contests.sides).length;
    if (sides <= most) return null;
    return `${game.label} has contests between ${most} sides. For more, add to "sides" in ${file}.`;
  }
  if (Object.values(simulation.tactics ?? {}).every(({ retired }) => retired)) {
    return `${game.label} has no fights to simulate. In ${file}, add "contests", or a "simulation" with "tactics" (what a fighter does on its turn) and "out" or "goal" (how the fight ends).`;
  }
  const conditions = Object.values(game.encounters?.conditions ?? {});
  const isFatal = game.endings.length > 0 || conditions.some(({ out }) => out);
  if (isFatal || simulation.out !== undefined || simulation.goal !== undefined) return null;
  return `Nothing ends a fight in ${game.label}. In ${file}, give "simulation" an "out" or a "goal".`;
}

function suggestedArena(procedure: GameProcedure): Arena {
  return (teams, play) => {
    const entrants = teams.flat();
    const { state, rounds, winners } = playOut(procedure, entrants, play, SIMULATION_LIMITS.rounds);
    const { actors } = procedure.board(state, play);
    return {
      rounds,
      winners: winners ?? [],
      out: actors.filter(({ out }) => out).map(({ id }) => id),
      injuries: new Map(
        entrants.map((each) => [each.id, recordsGained(procedure, state, each, play)]),
      ),
    };
  };
}

export function arenaOf(game: Game, sides: number): Arena {
  const lack = whyNoFights(game, sides);
  if (lack) throw new RuleError(lack);
  const procedure = ownProcedure(game);
  if (procedure) return suggestedArena(procedure);
  const contests = game.encounters?.contests;
  return contests ? contestArena(contests) : takeTurns;
}
