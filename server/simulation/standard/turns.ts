import { type Entrant, type Play, withWording } from "../../engine/encounters/index.ts";
import { SIMULATION_LIMITS } from "../../engine/encounters/simulation-limits.ts";
import { resultValues } from "../../engine/index.ts";
import { actorOf } from "../../engine/procedure/state.ts";
import type { Outcome } from "../arena.ts";
import { Bout } from "./bout.ts";
import { rerollIfWanted } from "./rerolls.ts";

/** A fighter whom no tactic fits lets its turn pass. */
function takeTurn(bout: Bout, fighter: Entrant, opponent: Entrant): void {
  const earlier = bout.state.last_number;
  const tactic = bout.follow(
    fighter,
    bout.rules.tactics,
    bout.envOf(fighter, opponent),
    ({ move }, input) => bout.act(fighter, move, input),
  );
  if (!tactic) return;
  const hasRolled = (actorOf(bout, fighter.id).roll?.number ?? 0) > earlier;
  if (hasRolled) rerollIfWanted(bout, fighter);

  const results = (hasRolled && actorOf(bout, fighter.id).roll?.results) || [];
  const roll = results.map(withWording).find(({ check }) => check === tactic.check);
  // A check that was not made leaves nothing to rule on.
  if (tactic.check && !roll) return;
  const env = bout.envOf(fighter, opponent, roll && resultValues(roll));
  for (const ruling of tactic.rulings) {
    const target_id = ruling.on === "self" ? fighter.id : opponent.id;
    bout.follow(fighter, [ruling], env, ({ move }, input) =>
      bout.act(null, move, { ...input, target_id }),
    );
  }
}

/** Null while it goes on. Sides that get there together have drawn. */
function winnersOf(bout: Bout): string[] | null {
  const arrived = bout.teams.filter((team) =>
    team.some((each) => bout.rules.goal.run(bout.envOf(each))),
  );
  if (arrived.length > 1) return [];
  const left =
    arrived.length > 0
      ? arrived
      : bout.teams.filter((team) => !team.every((each) => bout.isOut(each)));
  return left.length > 1 ? null : left.flat().map(({ id }) => id);
}

/** Without contests the procedure takes actors in any order, so the sides alternate, a turn each. */
export function takeTurns(teams: Entrant[][], play: Play): Outcome {
  const bout = new Bout(teams, play);
  const places = Math.max(...teams.map((team) => team.length));
  const order = Array.from({ length: places }, (_, place) =>
    teams.flatMap((team) => team[place] ?? []),
  ).flat();

  let winners = winnersOf(bout);
  let round = 0;
  while (!winners && round < SIMULATION_LIMITS.rounds) {
    round += 1;
    for (const fighter of order) {
      const opponent = !winners && !bout.isOut(fighter) && bout.opponentOf(fighter);
      if (!opponent) continue;
      takeTurn(bout, fighter, opponent);
      winners = winnersOf(bout);
    }
  }
  return bout.outcome(round, winners ?? []);
}
