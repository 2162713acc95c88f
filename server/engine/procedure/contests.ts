import { form, type Part } from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import type { Contests } from "../format/encounter.ts";
import { openFor, score } from "./follow-ups.ts";
import { contenders, dropVoidIntents, inputOf } from "./intents.ts";
import { imposeMove, makeMove, moveOf, takeTerms } from "./moves.ts";
import { whyOut } from "./sheets.ts";
import { type Actor, type Deed, named, type Session, say, type Table } from "./state.ts";

/** Who meets whom, the one who aims first. Two who aim at each other meet once. */
function pairings({ state: { actors } }: Table): [Actor, Actor][] {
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
export function isUndecided(table: Table, actor: Actor): boolean {
  const { intent } = actor;
  if (table.state.conclusion) return false;
  if (!table.state.rolled) return !intent && !whyOut(table, actor);
  if (!intent?.result || intent.kept) return false;
  return openFor(table, actor).some(({ dice, blocked }) => dice && !blocked);
}

/** Why a manager cannot move the round on without those whom it waits for. */
export function whyNotOnward(table: Table): string | null {
  if (table.state.conclusion) return table.state.conclusion.text;
  if (table.state.rolled) return null;
  const silent = pairings(table).find(([, target]) => !target.intent)?.[1];
  return silent ? `${table.nameOf(silent.id)} is a target, and has yet to declare.` : null;
}

function rollAll(session: Session, contests: Contests): void {
  const involved = pairings(session).flat();
  const move = moveOf(session.game, contests.move);
  for (const actor of session.state.actors) {
    // An earlier roll has had its chance.
    actor.roll = null;
    if (!actor.intent || !involved.includes(actor)) continue;
    const input = inputOf(session, move.id, actor.intent.input);
    score(session, actor, makeMove(session, actor, move, input));
    const terms = Object.entries(takeTerms(actor, moveOf(session.game, contests.defeat)));
    // Leave to do a kind of harm does not oblige anyone to do it.
    const imposed = terms.filter(([name]) => !contests.reserved?.[name]);
    Object.assign(actor.intent.harm ?? {}, Object.fromEntries(imposed));
  }
  session.state.rolled = true;
}

function withManner(actor: Actor, manner: string): Part[] {
  return manner ? [named(actor), " (", { strong: manner }, ")"] : [named(actor)];
}

function settle(session: Session, contests: Contests, [actor, target]: [Actor, Actor]): void {
  const lead = (actor.intent?.result?.score ?? 0) - (target.intent?.result?.score ?? 0);
  if (lead === 0 && (aimsAt(target, actor) || !contests.actor_wins_ties)) {
    say(session, "contest", named(actor), " and ", named(target), " tie.");
    return;
  }
  const [winner, loser] = lead >= 0 ? [actor, target] : [target, actor];
  const { wins } = session.state;
  if (winner.side && winner.side !== loser.side) wins[winner.side] = (wins[winner.side] ?? 0) + 1;
  const margin = Math.abs(lead);
  say(
    session,
    "contest",
    ...withManner(winner, winner.intent?.result?.won ?? ""),
    " beats ",
    ...withManner(loser, loser.intent?.result?.lost ?? ""),
    margin > 0 ? ` by ${margin}.` : " on a tie.",
  );
  const harm = aimsAt(winner, loser) && winner.intent?.harm;
  if (!harm || margin === 0) return;
  const input = { ...inputOf(session, contests.defeat, harm), [contests.margin]: margin };
  imposeMove(session, loser, moveOf(session.game, contests.defeat), input);
}

/** The rolls were made at once, so one who falls still lands its blow. */
function settleAll(session: Session, contests: Contests): void {
  const { state } = session;
  const standing = contenders(session);
  for (const pair of pairings(session)) settle(session, contests, pair);
  for (const actor of state.actors) {
    const out = standing.includes(actor) && whyOut(session, actor);
    if (out) say(session, "status", named(actor), ": ", { strong: out });
    actor.intent = null;
    actor.roll = null;
  }
  state.rolled = false;
  state.round += 1;
}

/** Rolls and settles as soon as nobody is awaited. */
export function moveOn(session: Session, contests: Contests): void {
  const { state } = session;
  if (!state.rolled) dropVoidIntents(session, contests);
  const waits = (): boolean => state.actors.some((actor) => isUndecided(session, actor));
  const hasIntents = state.actors.some(({ intent }) => intent);
  if (!state.rolled && hasIntents && !waits()) rollAll(session, contests);
  if (state.rolled && !waits()) settleAll(session, contests);
}

export function pushOn(session: Session, contests: Contests): void {
  const blocked = whyNotOnward(session);
  if (blocked) throw new RuleError(blocked);
  if (session.state.rolled) settleAll(session, contests);
  else rollAll(session, contests);
}

/** A round that is rolled counts, so it is settled as it stands before anyone in it leaves. */
export function settleBeforeLeaving(session: Session, actorIds: string[]): void {
  const contests = session.game.encounters?.contests;
  if (!contests || !session.state.rolled) return;
  const involved = pairings(session).flat();
  if (involved.some(({ id }) => actorIds.includes(id))) settleAll(session, contests);
}

export function keepRoll(table: Table, actor: Actor): Deed[] {
  const { intent } = actor;
  if (!intent || !table.state.rolled || !isUndecided(table, actor)) return [];
  const deed: Deed = {
    action: "keep_roll",
    label: "Keep the roll",
    description: "It then stands as it fell.",
    form: form({}),
    prominence: "prompt",
    run(session) {
      intent.kept = true;
      actor.roll = null;
      say(session, "intent", named(actor), " keeps the roll.");
    },
  };
  return [deed];
}
