import type { Moment, Turns } from "../format/turns.ts";
import { countStep } from "./attempts.ts";
import type { BudgetProgram } from "./compile/rules.ts";
import { countDown, hasAny, isOut, liftLapsed, whyOut } from "./conditions.ts";
import { frameOf, orElse } from "./frame.ts";
import { actorOf, type LiveStage, named, type Stage, say, teamOf } from "./stage.ts";
import type { Actor, Prompt } from "./state.ts";

/** Picks who has the next turn, among those who have not had one this round. */
type Order = (waiting: [Actor, ...Actor[]], stage: Stage) => Actor[];

const ORDERS: Record<Turns["order"], Order> = {
  initiative: ([first]) => [first],
  sides: (waiting) => waiting.filter((actor) => teamOf(actor) === teamOf(waiting[0])),
  together: (waiting) => waiting,
  // Whoever acts first takes the turn. Those who are out come last.
  any: (waiting, stage) => (waiting.every((actor) => isOut(stage, actor)) ? [waiting[0]] : []),
};

/** Runs the steps of a moment. They happen by themselves, so they cannot refuse. */
export function runMoment(live: LiveStage, moment: Moment, actor?: Actor): void {
  const steps = live.rules.moments[moment];
  if (!steps) return;
  const { mayRefuse, log } = live;
  const logged = log.length;
  live.mayRefuse = false;
  steps(frameOf(live, actor?.id, {}, ["the rules"]));
  live.mayRefuse = mayRefuse && !log.slice(logged).some(({ checks }) => checks);
}

export function holdingPrompts({ state, rules }: Stage): Prompt[] {
  return state.prompts.filter(({ action }) => rules.asks.get(action)?.holds);
}

export function budgetLeft(stage: Stage, actor: Actor, { id, amount }: BudgetProgram): number {
  const total = orElse(() => amount().run(frameOf(stage, actor.id)) as number, 0);
  return Math.max(0, total - (actor.used[id] ?? 0));
}

export function spend(actor: Actor, id: string, amount: number): void {
  actor.used = { ...actor.used, [id]: (actor.used[id] ?? 0) + amount };
}

function renew({ rules }: Stage, actor: Actor, isDue: (budget: BudgetProgram) => boolean): void {
  const used: Actor["used"] = {};
  for (const budget of rules.budgets.values()) {
    const spent = actor.used[budget.id];
    if (spent && (budget.renews === "never" || !isDue(budget))) used[budget.id] = spent;
  }
  actor.used = used;
}

/** Whether it has the turn, or could take it by acting. */
export function hasTurn({ game, state }: Stage, { id }: Actor): boolean {
  const order = game.encounters?.turns?.order;
  if (order === undefined || state.current.includes(id)) return true;
  return order === "any" && state.current.length === 0 && !state.done.includes(id);
}

/** Why an actor cannot do something that takes its turn. */
export function whyNotItsTurn(stage: Stage, actor: Actor): string | null {
  return hasTurn(stage, actor) ? null : `It is not ${stage.nameOf(actor.id)}'s turn.`;
}

export function whyCannotAct(stage: Stage, actor: Actor): string | null {
  return isOut(stage, actor)
    ? `${stage.nameOf(actor.id)} cannot act: ${whyOut(stage, actor)}.`
    : null;
}

/** Sorting is stable, so a full tie stays in the order of joining. */
export function sortActors(live: LiveStage): void {
  const { rules, state } = live;
  if (rules.sortBy.length === 0) return;
  const ranked = state.actors.map((actor) => {
    const frame = frameOf(live, actor.id);
    return { actor, ranks: rules.sortBy.map(({ run }) => orElse(() => run(frame) as number, 0)) };
  });
  ranked.sort((one, other) =>
    one.ranks.reduce((lead, rank, at) => lead || (other.ranks[at] ?? 0) - rank, 0),
  );
  state.actors = ranked.map(({ actor }) => actor);
}

export function nextRound(live: LiveStage): void {
  const { state, game } = live;
  if (state.round > 0) {
    runMoment(live, "round_ends");
    countDown(live, "round_ends");
  }
  state.round += 1;
  state.done = [];
  for (const actor of state.actors) {
    renew(live, actor, ({ renews, anyTime }) => renews === "round" || !anyTime);
  }
  if (game.encounters?.turns) say(live, "round", `Round ${state.round} begins.`);
  runMoment(live, "round_starts");
  sortActors(live);
}

function beginTurn(live: LiveStage, actors: Actor[]): void {
  live.state.turn += 1;
  live.state.current = actors.map(({ id }) => id);
  for (const actor of actors) {
    renew(live, actor, ({ renews }) => renews === "turn");
    countDown(live, "turn_starts", actor.id);
    if (hasAny(live, actor, "dead")) continue;
    say(
      live,
      "turn",
      named(actor),
      isOut(live, actor) ? " cannot act this turn." : " has the turn.",
    );
    runMoment(live, "turn_starts", actor);
  }
}

/** Where actors go in any order, the turn begins with its first action. */
export function claimTurn(live: LiveStage, actor: Actor): void {
  const isFree = live.game.encounters?.turns && live.state.current.length === 0;
  if (isFree && hasTurn(live, actor)) beginTurn(live, [actor]);
}

export function endTurn(live: LiveStage, actor: Actor): void {
  const { state } = live;
  runMoment(live, "turn_ends", actor);
  countDown(live, "turn_ends", actor.id);
  state.current = state.current.filter((id) => id !== actor.id);
  state.done = [...state.done, actor.id];
}

/** A latecomer whose place in the order has passed first acts next round. */
export function placeLatecomer({ game, state }: LiveStage, actor: Actor): void {
  const order = game.encounters?.turns?.order;
  const isTeam = (id: string): boolean =>
    state.actors.some((other) => other.id === id && teamOf(other) === teamOf(actor));
  const later = state.actors.slice(state.actors.indexOf(actor));
  const hasPassed = {
    initiative: later.some(({ id }) => state.current.includes(id)),
    sides: [...state.done, ...state.current].some(isTeam),
    together: true,
    any: false,
  };
  if (order && hasPassed[order]) state.done = [...state.done, actor.id];
}

/**
 * Passes turns until someone can act. When all are out the turns wait, or the dying would die in one
 * request before anyone could step in.
 */
export function passTurns(live: LiveStage, { order }: Turns): void {
  const { state } = live;
  const anyoneStands = (): boolean => state.actors.some((actor) => !isOut(live, actor));
  while (holdingPrompts(live).length === 0 && state.actors.length > 0 && countStep(live)) {
    if (state.current.length > 0) {
      const fallen = state.current.map((id) => actorOf(live, id)).find((each) => isOut(live, each));
      if (!fallen || !anyoneStands()) return;
      endTurn(live, fallen);
    } else {
      const [first, ...others] = state.actors.filter(({ id }) => !state.done.includes(id));
      const next = first && ORDERS[order]([first, ...others], live);
      if (next?.length === 0) return;
      if (next) beginTurn(live, next);
      else nextRound(live);
    }
    liftLapsed(live);
  }
}
