import type { Entrant } from "../engine/encounters/index.ts";
import { SIMULATION_LIMITS } from "../engine/encounters/simulation-limits.ts";
import type { Contests } from "../engine/format/encounter.ts";
import { constant } from "../engine/formula/expr.ts";
import { FLAG } from "../engine/formula/types.ts";
import { orRefusal, type Values } from "../engine/index.ts";
import { intentFields, type Plan } from "../engine/procedure/compile/simulation.ts";
import { isOverdue } from "../engine/procedure/contests/conclusion.ts";
import { needsPermission } from "../engine/procedure/contests/reserved.ts";
import { actorOf } from "../engine/procedure/stage.ts";
import { winnersOf } from "../engine/procedure/victory.ts";
import type { Arena } from "./arena.ts";
import { bestIntent } from "./best-intent.ts";
import { Bout } from "./bout.ts";
import { rerollIfWanted } from "./rerolls.ts";
import { attemptsOf } from "./tactics.ts";

const ALWAYS = constant(FLAG, true);

/** What only staff may give a character, the referee gives it first. */
function declare(bout: Bout, contests: Contests, fighter: Entrant, intent: Values): void {
  if (fighter.npc) {
    bout.act(fighter.id, "declare", intent);
    return;
  }
  const fields = intentFields(bout.play.game, contests);
  const actor = actorOf(bout.stage, fighter.id);
  const given = Object.entries(intent).filter(([name]) => !fields[name]?.npc);
  const terms = given.filter(
    ([name, value]) => fields[name]?.staff || needsPermission(contests, actor, name, value),
  );
  if (terms.length > 0) {
    bout.act(null, "set_terms", { ...Object.fromEntries(terms), target_id: fighter.id });
  }
  bout.act(fighter.id, "declare", Object.fromEntries(given));
}

function playRound(bout: Bout, contests: Contests, plansOf: (fighter: Entrant) => Plan[]): void {
  const { round } = bout.state;
  const standing = bout.fighters.filter((fighter) => !bout.isOut(fighter.id));
  for (const fighter of standing) {
    const { id } = fighter;
    const target_id = bout.opponentOf(id);
    const attempts = attemptsOf(plansOf(fighter), bout.frameOf(id, target_id));
    const plan = bout.insist(id, attempts, ({ input }) =>
      declare(bout, contests, fighter, { target_id, ...input }),
    );
    if (!plan) throw bout.stuck(id, "No tactic fits, and everyone must declare an intent.");
  }
  for (const { id } of standing) {
    if (bout.state.rolled) rerollIfWanted(bout, id);
  }
  while (bout.state.round === round) bout.advance();
}

/** Rounds of declared intents, until one side stands or the referee concludes. */
export function contestArena(contests: Contests): Arena {
  const intents = new Map<string, Values>();

  return (teams, play) => {
    const bout = new Bout(teams, play);
    const how = play.game.encounters?.simulation?.conclusion;
    function plansOf({ id, sheet, balances }: Entrant): Plan[] {
      if (bout.rules.tactics.length > 0) return bout.rules.tactics;
      const intent = intents.get(id) ?? bestIntent(play.game, contests, { sheet, balances });
      intents.set(id, intent);
      return [{ action: contests.move, when: ALWAYS, input: () => intent }];
    }

    let rounds = 0;
    while (!winnersOf(bout.stage) && rounds < SIMULATION_LIMITS.rounds) {
      rounds += 1;
      playRound(bout, contests, plansOf);
      // While the sides are level this is refused, and they play on.
      if (how && isOverdue(bout.stage) && !winnersOf(bout.stage)) {
        orRefusal(() => bout.act(null, "conclude", { how }));
      }
    }
    return bout.outcome(rounds, winnersOf(bout.stage)?.map(({ id }) => id) ?? []);
  };
}
