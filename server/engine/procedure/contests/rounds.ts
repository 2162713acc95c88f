import { type Awaited, form, type Part } from "../../encounters/index.ts";
import { RuleError } from "../../errors.ts";
import type { Contests } from "../../format/encounter.ts";
import { remakesRoll } from "../../program/compile-follow-up.ts";
import { isOut, outLabel } from "../conditions.ts";
import { openFor, score } from "../moves/follow-ups.ts";
import { imposeMove, makeMove, moveOf, takeTerms } from "../moves/make.ts";
import { type LiveStage, named, type Playable, type Stage, say } from "../stage.ts";
import type { Actor } from "../state.ts";
import { nextRound } from "../turns.ts";
import { isOverdue } from "./conclusion.ts";
import { contenders, dropVoidIntents, inputOf } from "./intents.ts";

/** Who meets whom, the one who aims first. Two who aim at each other meet once. */
function pairings({ state: { actors } }: Stage): [Actor, Actor][] {
  return actors.flatMap((actor, index): [Actor, Actor][] => {
    const target = actors.find(({ id }) => id === actor.intent?.target_id);
    const isCounted = target && aimsAt(target, actor) && actors.indexOf(target) < index;
    return target && !isCounted ? [[actor, target]] : [];
  });
}

function aimsAt({ intent }: Actor, other: Actor): boolean {
  return intent?.target_id === other.id;
}

/** Whether the round waits for it: to declare, or once it is rolled, to keep or re-roll. */
function isUndecided(stage: Stage, actor: Actor): boolean {
  const { intent } = actor;
  if (stage.state.conclusion) return false;
  if (!stage.state.rolled) return !intent && !isOut(stage, actor);
  if (!intent?.result || intent.kept) return false;
  return openFor(stage, actor).some(
    ({ source, whyBlocked }) => remakesRoll(source) && !whyBlocked(),
  );
}

export function contestWaits(stage: Stage): Awaited[] {
  const { game, state } = stage;
  if (!game.encounters?.contests) return [];
  const remakes = game.follow_ups.filter(remakesRoll).map(({ id }) => id);
  const wait = state.rolled
    ? {
        what: "choice to keep or re-roll",
        to: "keep or re-roll",
        answers: ["keep_roll", ...remakes],
        has_default: true,
      }
    : { what: "intent", to: "declare an intent", answers: ["declare"] };
  const waits = state.actors
    .filter((actor) => isUndecided(stage, actor))
    .map(
      ({ id }): Awaited => ({ key: `${wait.what} ${state.round} ${id}`, actor_id: id, ...wait }),
    );
  const [what, to] = state.conclusion
    ? ["word to end it", "end it"]
    : ["conclusion", "conclude it"];
  const isDue = state.conclusion !== null || isOverdue(stage);
  return isDue ? [...waits, { key: what, actor_id: null, what, to, answers: [] }] : waits;
}

/** Why a manager cannot move the round on without those whom it waits for. */
export function whyNotOnward(stage: Stage): string | null {
  if (stage.state.conclusion) return stage.state.conclusion.text;
  if (stage.state.rolled) return null;
  const silent = pairings(stage).find(([, target]) => !target.intent)?.[1];
  return silent ? `${stage.nameOf(silent.id)} is a target, and has yet to declare.` : null;
}

function rollAll(live: LiveStage, contests: Contests): void {
  const involved = pairings(live).flat();
  const move = moveOf(live.game, contests.move);
  for (const actor of live.state.actors) {
    // An earlier roll has had its chance.
    actor.roll = null;
    if (!actor.intent || !involved.includes(actor)) continue;
    const input = inputOf(live, move.id, actor.intent.input);
    // Its intent was rehearsed, and others may have rolled already.
    score(live, actor, makeMove(live, actor, move, input, { afterDice: true }));
    const terms = Object.entries(takeTerms(actor, moveOf(live.game, contests.defeat)));
    // Permission to do a kind of harm does not oblige anyone to do it.
    const imposed = terms.filter(([name]) => !contests.reserved?.[name]);
    const { harm } = actor.intent;
    actor.intent = { ...actor.intent, harm: harm && { ...harm, ...Object.fromEntries(imposed) } };
  }
  live.state.rolled = true;
}

function withManner(actor: Actor, manner: string): Part[] {
  return manner ? [named(actor), " (", { strong: manner }, ")"] : [named(actor)];
}

function settle(live: LiveStage, contests: Contests, [actor, target]: [Actor, Actor]): void {
  const lead = (actor.intent?.result?.score ?? 0) - (target.intent?.result?.score ?? 0);
  if (lead === 0 && (aimsAt(target, actor) || !contests.actor_wins_ties)) {
    say(live, "contest", named(actor), " and ", named(target), " tie.");
    return;
  }
  const [winner, loser] = lead >= 0 ? [actor, target] : [target, actor];
  const [{ wins }, { side }] = [live.state, winner];
  if (side && side !== loser.side) live.state.wins = { ...wins, [side]: (wins[side] ?? 0) + 1 };
  const margin = Math.abs(lead);
  say(
    live,
    "contest",
    ...withManner(winner, winner.intent?.result?.won ?? ""),
    " beats ",
    ...withManner(loser, loser.intent?.result?.lost ?? ""),
    margin > 0 ? ` by ${margin}.` : " on a tie.",
  );
  const harm = aimsAt(winner, loser) && winner.intent?.harm;
  if (!harm || margin === 0) return;
  const input = inputOf(live, contests.defeat, harm);
  input[contests.margin] = margin;
  imposeMove(live, loser, moveOf(live.game, contests.defeat), input);
}

/** The rolls were made at once, so one who falls still lands its blow. */
function settleAll(live: LiveStage, contests: Contests): void {
  const { state } = live;
  const standing = contenders(live);
  for (const pair of pairings(live)) settle(live, contests, pair);
  for (const actor of state.actors) {
    const out = standing.includes(actor) && outLabel(live, actor);
    if (out) say(live, "status", named(actor), ": ", ...out.map((strong) => ({ strong })));
    actor.intent = null;
    actor.roll = null;
  }
  state.rolled = false;
  nextRound(live);
}

/** Rolls and settles as soon as nobody is awaited. */
export function playContests(live: LiveStage, contests: Contests): void {
  const { state } = live;
  if (!state.rolled) dropVoidIntents(live, contests);
  const waits = (): boolean => state.actors.some((actor) => isUndecided(live, actor));
  const hasIntents = state.actors.some(({ intent }) => intent);
  if (!state.rolled && hasIntents && !waits()) rollAll(live, contests);
  if (state.rolled && !waits()) settleAll(live, contests);
}

export function pushOn(live: LiveStage, contests: Contests): void {
  const blocked = whyNotOnward(live);
  if (blocked) throw new RuleError(blocked);
  if (live.state.rolled) settleAll(live, contests);
  else rollAll(live, contests);
}

/** A round that is rolled counts, so it is settled as it stands before anyone in it leaves. */
export function settleBeforeLeaving(live: LiveStage, actorIds: string[]): void {
  const contests = live.game.encounters?.contests;
  if (!contests || !live.state.rolled) return;
  const involved = pairings(live).flat();
  if (involved.some(({ id }) => actorIds.includes(id))) settleAll(live, contests);
}

export function* keepRoll(stage: Stage, actor: Actor): Generator<Playable> {
  const { intent } = actor;
  if (!intent || !stage.state.rolled || !isUndecided(stage, actor)) return;
  yield {
    action: "keep_roll",
    show: () => ({
      label: "Keep the roll",
      description: "It then stands as it fell.",
      form: form({}),
      prominence: "prompt",
    }),
    run(live) {
      actor.intent = { ...intent, kept: true };
      actor.roll = null;
      say(live, "intent", named(actor), " keeps the roll.");
    },
  };
}
