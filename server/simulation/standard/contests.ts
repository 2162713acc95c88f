import type { Entrant } from "../../engine/encounters/index.ts";
import { SIMULATION_LIMITS } from "../../engine/encounters/simulation-limits.ts";
import type { Contests } from "../../engine/format/encounter.ts";
import { constant } from "../../engine/formula/expr.ts";
import { FLAG } from "../../engine/formula/types.ts";
import { orRefusal, type Values } from "../../engine/index.ts";
import { intentFields, type Plan } from "../../engine/procedure/compile-simulation.ts";
import { isOverdue, winnersOf } from "../../engine/procedure/conclusion.ts";
import { lacksLeave } from "../../engine/procedure/reserved.ts";
import { actorOf } from "../../engine/procedure/state.ts";
import type { Arena } from "../arena.ts";
import { bestIntent } from "./best-intent.ts";
import { Bout } from "./bout.ts";
import { rerollIfWanted } from "./rerolls.ts";

const ALWAYS = constant(FLAG, true);

/** What only staff may give a character, the referee gives it first. */
function declare(bout: Bout, contests: Contests, fighter: Entrant, intent: Values): void {
  const fields = intentFields(bout.game, contests);
  const actor = actorOf(bout, fighter.id);
  const given = Object.entries(intent).filter(([name]) => fighter.npc || !fields[name]?.npc);
  const terms = given.filter(
    ([name, value]) =>
      !fighter.npc && (fields[name]?.staff || lacksLeave(contests, actor, name, value)),
  );
  if (terms.length > 0) {
    bout.act(null, "set_terms", { ...Object.fromEntries(terms), target_id: fighter.id });
  }
  bout.act(fighter, "declare", Object.fromEntries(given));
}

function playRound(bout: Bout, contests: Contests, plansOf: (fighter: Entrant) => Plan[]): void {
  const { round } = bout.state;
  const standing = bout.fighters.filter((fighter) => !bout.isOut(fighter));
  for (const fighter of standing) {
    const opponent = bout.opponentOf(fighter);
    const plan = bout.follow(fighter, plansOf(fighter), bout.envOf(fighter, opponent), (_, input) =>
      declare(bout, contests, fighter, { ...input, target_id: opponent?.id }),
    );
    if (!plan) throw bout.stuck(fighter, "No tactic fits, and everyone must declare an intent.");
  }
  for (const fighter of standing) {
    if (bout.state.rolled) rerollIfWanted(bout, fighter);
  }
  while (bout.state.round === round) bout.advance();
}

/** Rounds of declared intents, until one side stands or the referee concludes. */
export function contestArena(contests: Contests): Arena {
  const sides = Object.keys(contests.sides);
  const intents = new Map<string, Values>();

  return (given, play) => {
    const teams = given.map((team, place) =>
      team.map((fighter) => ({ ...fighter, input: { side: sides[place] } })),
    );
    const bout = new Bout(teams, play);
    const how = play.game.encounters?.simulation?.conclusion;
    function plansOf({ id, sheet, balances }: Entrant): Plan[] {
      if (bout.rules.tactics.length > 0) return bout.rules.tactics;
      const intent = intents.get(id) ?? bestIntent(play.game, contests, { sheet, balances });
      intents.set(id, intent);
      return [{ move: contests.move, when: ALWAYS, input: () => intent }];
    }

    let rounds = 0;
    while (!winnersOf(bout) && rounds < SIMULATION_LIMITS.rounds) {
      rounds += 1;
      playRound(bout, contests, plansOf);
      // While the sides are level this is refused, and they play on.
      if (how && isOverdue(bout) && !winnersOf(bout)) {
        orRefusal(() => bout.act(null, "conclude", { how }));
      }
    }
    return bout.outcome(rounds, winnersOf(bout) ?? []);
  };
}
