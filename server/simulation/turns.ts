import { type Entrant, type Play, withWording } from "../engine/encounters/index.ts";
import { SIMULATION_LIMITS } from "../engine/encounters/simulation-limits.ts";
import { RuleError, resultValues } from "../engine/index.ts";
import type { TacticProgram } from "../engine/procedure/compile/simulation.ts";
import { takeDefault } from "../engine/procedure/index.ts";
import { askOf } from "../engine/procedure/prompts.ts";
import { actorOf } from "../engine/procedure/stage.ts";
import { hasTurn } from "../engine/procedure/turns.ts";
import type { FightResult } from "./arena.ts";
import { SimulatedFight } from "./fight.ts";
import { rerollIfWanted } from "./rerolls.ts";
import { attemptsOf } from "./tactics.ts";

/** A tactic that costs nothing would otherwise be taken for ever. */
const MOST_ACTIONS = 20;

/** The referee rules on a move that has just been made. */
function followMove(
  fight: SimulatedFight,
  id: string,
  opponent: string,
  tactic: TacticProgram,
  earlier: number,
): void {
  const hasRolled = (actorOf(fight.stage, id).roll?.number ?? 0) > earlier;
  if (hasRolled) rerollIfWanted(fight, id);
  const results = (hasRolled && actorOf(fight.stage, id).roll?.results) || [];
  const roll = results.map(withWording).find(({ check }) => check === tactic.check);
  // A check that was not made leaves nothing to rule on.
  if (tactic.check && !roll) return;
  // Every ruling reads the sheets as the move left them.
  const frame = fight.frameOf(id, opponent, roll && resultValues(roll));
  const due = (tactic.rulings ?? []).filter(({ when }) => when.run(frame));
  for (const attempt of due.map((plan) => ({ plan, input: plan.input(frame) }))) {
    const target_id = attempt.plan.on === "self" ? id : opponent;
    fight.insist(id, [attempt], ({ plan, input }) =>
      fight.act(null, plan.action, { ...input, target_id }),
    );
  }
}

/** Takes the first of these tactics that fits and is allowed, and gives it. */
function takeTactic(
  fight: SimulatedFight,
  id: string,
  tactics: TacticProgram[],
): TacticProgram | undefined {
  const opponent = tactics.length > 0 && fight.opponentOf(id);
  if (!opponent) return undefined;
  const earlier = fight.state.last_number;
  const attempts = attemptsOf(tactics, fight.frameOf(id, opponent));
  const tactic = fight.follow(attempts, ({ plan, input }) => fight.act(id, plan.action, input));
  // With turns, a fighter goes on until the rules stop it. Without, a refusal is a fault in the tactics.
  if (tactic instanceof RuleError && !fight.play.game.encounters?.turns)
    throw fight.stuck(id, tactic.message);
  if (!tactic || tactic instanceof RuleError) return undefined;
  if (tactic.rulings) followMove(fight, id, opponent, tactic, earlier);
  return tactic;
}

/** Each prompt is answered by a tactic, or else by its default. One that holds nothing up may be left. */
function answerPrompts(fight: SimulatedFight): void {
  for (let count = 0; count < SIMULATION_LIMITS.rounds; count++) {
    const prompt = fight.state.prompts.find((each) => askOf(fight.stage, each).holds);
    if (!prompt) return;
    const { id, actor_id, action } = prompt;
    const tactics = fight.rules.tactics.filter((tactic) => tactic.action === action);
    if (actor_id && takeTactic(fight, actor_id, tactics)) continue;
    const { hasDefaults, to } = askOf(fight.stage, prompt);
    if (!hasDefaults) throw fight.stuck(actor_id ?? prompt.me ?? "", `Nothing says how to ${to}.`);
    fight.take(takeDefault(fight.state, `prompt ${id}`, fight.play));
  }
}

/** Null while it goes on. Sides that get there together have drawn. */
function winnersOf(fight: SimulatedFight): string[] | null {
  const goal = fight.rules.goal ?? fight.stage.rules.won;
  const arrived = goal
    ? fight.teams.filter((team) => team.some(({ id }) => goal.run(fight.frameOf(id))))
    : [];
  if (arrived.length > 1) return [];
  const left =
    arrived.length > 0
      ? arrived
      : fight.teams.filter((team) => !team.every(({ id }) => fight.isOut(id)));
  return left.length > 1 ? null : left.flat().map(({ id }) => id);
}

/** Without `turns` actors go in any order, so the sides alternate, a turn each. */
function alternate(fight: SimulatedFight, tactics: TacticProgram[]): FightResult {
  const { teams } = fight;
  const places = Math.max(...teams.map((team) => team.length));
  const order = Array.from({ length: places }, (_, place) =>
    teams.flatMap((team) => team[place] ?? []),
  ).flat();
  let winners = winnersOf(fight);
  let round = 0;
  while (!winners && round < SIMULATION_LIMITS.rounds) {
    round += 1;
    for (const { id } of order) {
      if (winners || fight.isOut(id)) continue;
      takeTactic(fight, id, tactics);
      answerPrompts(fight);
      winners = winnersOf(fight);
    }
  }
  return fight.outcome(round, winners ?? []);
}

export function takeTurns(teams: Entrant[][], play: Play): FightResult {
  const fight = new SimulatedFight(teams, play);
  const { stage } = fight;
  const tactics = fight.rules.tactics.filter(({ action }) => !stage.rules.asks.has(action));
  if (!play.game.encounters?.turns) return alternate(fight, tactics);

  const [reactions, own] = [true, false].map((anyTime) =>
    tactics.filter(({ any_time = false }) => any_time === anyTime),
  );
  let [turn, taken] = ["", 0];
  for (;;) {
    answerPrompts(fight);
    const { round, actors } = fight.state;
    const winners = winnersOf(fight);
    const id = actors.find(
      (actor) =>
        hasTurn(stage, actor) && (fight.state.current.length > 0 || !fight.isOut(actor.id)),
    )?.id;
    if (winners || !id || round > SIMULATION_LIMITS.rounds) {
      return fight.outcome(Math.min(round, SIMULATION_LIMITS.rounds), winners ?? []);
    }
    [turn, taken] = [`${round} ${id}`, turn === `${round} ${id}` ? taken + 1 : 1];
    const hasActed =
      taken <= MOST_ACTIONS &&
      (actors.some((actor) => takeTactic(fight, actor.id, reactions ?? [])) ||
        (!fight.isOut(id) && takeTactic(fight, id, own ?? [])));
    // A move costs no budget, so it is the whole turn.
    const isOver = !hasActed || (hasActed !== true && hasActed.rulings !== undefined);
    if (isOver) answerPrompts(fight);
    if (isOver && hasTurn(stage, actorOf(stage, id))) fight.advance(id);
  }
}
