import { type Entrant, type Play, withWording } from "../engine/encounters/index.ts";
import { SIMULATION_LIMITS } from "../engine/encounters/simulation-limits.ts";
import { RuleError, resultValues } from "../engine/index.ts";
import type { TacticProgram } from "../engine/procedure/compile/simulation.ts";
import { takeDefault } from "../engine/procedure/index.ts";
import { askOf } from "../engine/procedure/prompts.ts";
import { actorOf } from "../engine/procedure/stage.ts";
import { hasTurn } from "../engine/procedure/turns.ts";
import type { Outcome } from "./arena.ts";
import { Bout } from "./bout.ts";
import { rerollIfWanted } from "./rerolls.ts";
import { attemptsOf } from "./tactics.ts";

/** A tactic that costs nothing would otherwise be taken for ever. */
const MOST_ACTIONS = 20;

/** The referee rules on a move that has just been made. */
function followMove(
  bout: Bout,
  id: string,
  opponent: string,
  tactic: TacticProgram,
  earlier: number,
): void {
  const hasRolled = (actorOf(bout.stage, id).roll?.number ?? 0) > earlier;
  if (hasRolled) rerollIfWanted(bout, id);
  const results = (hasRolled && actorOf(bout.stage, id).roll?.results) || [];
  const roll = results.map(withWording).find(({ check }) => check === tactic.check);
  // A check that was not made leaves nothing to rule on.
  if (tactic.check && !roll) return;
  // Every ruling reads the sheets as the move left them.
  const frame = bout.frameOf(id, opponent, roll && resultValues(roll));
  const due = (tactic.rulings ?? []).filter(({ when }) => when.run(frame));
  for (const attempt of due.map((plan) => ({ plan, input: plan.input(frame) }))) {
    const target_id = attempt.plan.on === "self" ? id : opponent;
    bout.insist(id, [attempt], ({ plan, input }) =>
      bout.act(null, plan.action, { ...input, target_id }),
    );
  }
}

/** Takes the first of these tactics that fits and is allowed, and gives it. */
function takeTactic(bout: Bout, id: string, tactics: TacticProgram[]): TacticProgram | undefined {
  const opponent = tactics.length > 0 && bout.opponentOf(id);
  if (!opponent) return undefined;
  const earlier = bout.state.last_number;
  const attempts = attemptsOf(tactics, bout.frameOf(id, opponent));
  const tactic = bout.follow(attempts, ({ plan, input }) => bout.act(id, plan.action, input));
  // With turns, a fighter goes on until the rules stop it. Without, a refusal is a fault in the tactics.
  if (tactic instanceof RuleError && !bout.play.game.encounters?.turns)
    throw bout.stuck(id, tactic.message);
  if (!tactic || tactic instanceof RuleError) return undefined;
  if (tactic.rulings) followMove(bout, id, opponent, tactic, earlier);
  return tactic;
}

/** Each prompt is answered by a tactic, or else by its default. One that holds nothing up may be left. */
function answerPrompts(bout: Bout): void {
  for (let count = 0; count < SIMULATION_LIMITS.rounds; count++) {
    const prompt = bout.state.prompts.find((each) => askOf(bout.stage, each).holds);
    if (!prompt) return;
    const { id, actor_id, action } = prompt;
    const tactics = bout.rules.tactics.filter((tactic) => tactic.action === action);
    if (actor_id && takeTactic(bout, actor_id, tactics)) continue;
    const { hasDefaults, to } = askOf(bout.stage, prompt);
    if (!hasDefaults) throw bout.stuck(actor_id ?? prompt.me ?? "", `Nothing says how to ${to}.`);
    bout.take(takeDefault(bout.state, `prompt ${id}`, bout.play));
  }
}

/** Null while it goes on. Sides that get there together have drawn. */
function winnersOf(bout: Bout): string[] | null {
  const goal = bout.rules.goal ?? bout.stage.rules.won;
  const arrived = goal
    ? bout.teams.filter((team) => team.some(({ id }) => goal.run(bout.frameOf(id))))
    : [];
  if (arrived.length > 1) return [];
  const left =
    arrived.length > 0
      ? arrived
      : bout.teams.filter((team) => !team.every(({ id }) => bout.isOut(id)));
  return left.length > 1 ? null : left.flat().map(({ id }) => id);
}

/** Without `turns` actors go in any order, so the sides alternate, a turn each. */
function alternate(bout: Bout, tactics: TacticProgram[]): Outcome {
  const { teams } = bout;
  const places = Math.max(...teams.map((team) => team.length));
  const order = Array.from({ length: places }, (_, place) =>
    teams.flatMap((team) => team[place] ?? []),
  ).flat();
  let winners = winnersOf(bout);
  let round = 0;
  while (!winners && round < SIMULATION_LIMITS.rounds) {
    round += 1;
    for (const { id } of order) {
      if (winners || bout.isOut(id)) continue;
      takeTactic(bout, id, tactics);
      answerPrompts(bout);
      winners = winnersOf(bout);
    }
  }
  return bout.outcome(round, winners ?? []);
}

export function takeTurns(teams: Entrant[][], play: Play): Outcome {
  const bout = new Bout(teams, play);
  const { stage } = bout;
  const tactics = bout.rules.tactics.filter(({ action }) => !stage.rules.asks.has(action));
  if (!play.game.encounters?.turns) return alternate(bout, tactics);

  const [reactions, own] = [true, false].map((anyTime) =>
    tactics.filter(({ any_time = false }) => any_time === anyTime),
  );
  let [turn, taken] = ["", 0];
  for (;;) {
    answerPrompts(bout);
    const { round, actors } = bout.state;
    const winners = winnersOf(bout);
    const id = actors.find(
      (actor) => hasTurn(stage, actor) && (bout.state.current.length > 0 || !bout.isOut(actor.id)),
    )?.id;
    if (winners || !id || round > SIMULATION_LIMITS.rounds) {
      return bout.outcome(Math.min(round, SIMULATION_LIMITS.rounds), winners ?? []);
    }
    [turn, taken] = [`${round} ${id}`, turn === `${round} ${id}` ? taken + 1 : 1];
    const hasActed =
      taken <= MOST_ACTIONS &&
      (actors.some((actor) => takeTactic(bout, actor.id, reactions ?? [])) ||
        (!bout.isOut(id) && takeTactic(bout, id, own ?? [])));
    // A move costs no budget, so it is the whole turn.
    const isOver = !hasActed || (hasActed !== true && hasActed.rulings !== undefined);
    if (isOver) answerPrompts(bout);
    if (isOver && hasTurn(stage, actorOf(stage, id))) bout.advance(id);
  }
}
