import type { Entrant } from "../engine/encounters/index.ts";
import { SIMULATION_LIMITS } from "../engine/encounters/simulation-limits.ts";
import type { Contests } from "../engine/format/encounter.ts";
import { constant } from "../engine/formula/expr.ts";
import { FLAG } from "../engine/formula/types.ts";
import { orRefusal, type Values } from "../engine/index.ts";
import { intentFields, type PlannedAction } from "../engine/procedure/compile/simulation.ts";
import { isOverdue } from "../engine/procedure/contests/conclusion.ts";
import { needsPermission } from "../engine/procedure/contests/reserved.ts";
import { actorOf } from "../engine/procedure/stage.ts";
import { winnersOf } from "../engine/procedure/victory.ts";
import type { Arena } from "./arena.ts";
import { bestIntent } from "./best-intent.ts";
import { SimulatedFight } from "./fight.ts";
import { rerollIfWanted } from "./rerolls.ts";
import { attemptsOf } from "./tactics.ts";

const ALWAYS = constant(FLAG, true);

/** What only staff may give a character, the referee gives it first. */
function declare(
  fight: SimulatedFight,
  contests: Contests,
  fighter: Entrant,
  intent: Values,
): void {
  if (fighter.npc) {
    fight.act(fighter.id, "declare", intent);
    return;
  }
  const fields = intentFields(fight.play.game, contests);
  const actor = actorOf(fight.stage, fighter.id);
  const given = Object.entries(intent).filter(([name]) => !fields[name]?.npc);
  const terms = given.filter(
    ([name, value]) => fields[name]?.staff || needsPermission(contests, actor, name, value),
  );
  if (terms.length > 0) {
    fight.act(null, "set_terms", { ...Object.fromEntries(terms), target_id: fighter.id });
  }
  fight.act(fighter.id, "declare", Object.fromEntries(given));
}

function playRound(
  fight: SimulatedFight,
  contests: Contests,
  plansOf: (fighter: Entrant) => PlannedAction[],
): void {
  const { round } = fight.state;
  const standing = fight.fighters.filter((fighter) => !fight.isOut(fighter.id));
  for (const fighter of standing) {
    const { id } = fighter;
    const target_id = fight.opponentOf(id);
    const attempts = attemptsOf(plansOf(fighter), fight.frameOf(id, target_id));
    const plan = fight.insist(id, attempts, ({ input }) =>
      declare(fight, contests, fighter, { target_id, ...input }),
    );
    if (!plan) throw fight.stuck(id, "No tactic fits, and everyone must declare an intent.");
  }
  for (const { id } of standing) {
    if (fight.state.rolled) rerollIfWanted(fight, id);
  }
  while (fight.state.round === round) fight.advance();
}

/** Rounds of declared intents, until one side stands or the referee concludes. */
export function contestArena(contests: Contests): Arena {
  const intents = new Map<string, Values>();

  return (teams, play) => {
    const fight = new SimulatedFight(teams, play);
    const how = play.game.encounters?.simulation?.conclusion;
    function plansOf({ id, sheet, balances }: Entrant): PlannedAction[] {
      if (fight.rules.tactics.length > 0) return fight.rules.tactics;
      const intent = intents.get(id) ?? bestIntent(play.game, contests, { sheet, balances });
      intents.set(id, intent);
      return [{ action: contests.move, when: ALWAYS, input: () => intent }];
    }

    let rounds = 0;
    while (!winnersOf(fight.stage) && rounds < SIMULATION_LIMITS.rounds) {
      rounds += 1;
      playRound(fight, contests, plansOf);
      // While the sides are level this is refused, and they play on.
      if (how && isOverdue(fight.stage) && !winnersOf(fight.stage)) {
        orRefusal(() => fight.act(null, "conclude", { how }));
      }
    }
    return fight.outcome(rounds, winnersOf(fight.stage)?.map(({ id }) => id) ?? []);
  };
}
