import { lift, loseStunnedAction } from "./conditions.ts";
import { type Fight, fighterOf, named, say } from "./fight.ts";
import { fallen } from "./fighter.ts";
import { injure, injuryLabel, meetFate } from "./injuries.ts";
import { row } from "./rules.ts";
import type { Fighter } from "./state.ts";

/** Gives the turn to whoever is at this place in the order. Past the end, a new round begins. */
export function beginTurn(fight: Fight, place: number): void {
  const { state } = fight;
  if (place >= state.fighters.length) beginRound(fight);
  const fighter = state.fighters[place] ?? state.fighters[0];
  state.turn += 1;
  state.current_id = fighter?.id ?? null;
  if (!fighter) return;

  fighter.used = { reaction: fighter.used.reaction ?? 0 };
  for (const other of state.fighters) {
    if (other.guard_id === fighter.id) other.guard_id = null;
    if (other.provoked && other.provoked.turn < state.turn - 1) other.provoked = null;
  }
  if (fighter.fate === "dead") return;
  const isDown = fallen(fight.game, fighter) !== null;
  say(fight, "turn", [named(fighter), isDown ? " cannot act this turn." : " has the turn."]);
  loseStunnedAction(fight, fighter);
}

function beginRound(fight: Fight): void {
  fight.state.round += 1;
  for (const fighter of fight.state.fighters) {
    fighter.used.reaction = 0;
    fighter.overwhelm = 0;
  }
  say(fight, "round", [`Round ${fight.state.round} begins.`]);
}

export function passTurn(fight: Fight): void {
  const fighter = fighterOf(fight, fight.state.current_id);
  tickConditions(fight, fighter);
  beginTurn(fight, fight.state.fighters.indexOf(fighter) + 1);
}

function tickConditions(fight: Fight, fighter: Fighter): void {
  for (const { kind, severity } of [...fighter.conditions]) {
    if (!severity) continue;
    const { label } = row(fight.game, "conditions", kind);
    const injury = injuryLabel(fight.game, { severity });
    say(fight, "injury", [named(fighter), " takes a ", { strong: injury }, ` from ${label}.`]);
    injure(fight, fighter, { severity }, [label]);
  }
  for (const condition of [...fighter.conditions]) {
    if (condition.turns_left === undefined || condition.turn === fight.state.turn) continue;
    condition.turns_left -= 1;
    if (condition.turns_left > 0 || fighter.fate === "dead") continue;
    if (condition.kind === "dying") meetFate(fight, fighter, fight.risk.death ? "dead" : "stable");
    else lift(fight, fighter, condition);
  }
}

/**
 * Runs after every step. The fallen guard nobody, and their turns pass by themselves. When all have
 * fallen the turns wait, or the Dying would die in one request before anyone could step in.
 */
export function moveOn(fight: Fight): void {
  const { game, state } = fight;
  const isStanding = (id: string | null): boolean =>
    state.fighters.some((fighter) => fighter.id === id && !fallen(game, fighter));
  const anyoneStands = (): boolean => state.fighters.some(({ id }) => isStanding(id));
  while (!state.pending && !isStanding(state.current_id) && anyoneStands()) passTurn(fight);
  for (const fighter of state.fighters) {
    if (fighter.guard_id && !isStanding(fighter.guard_id)) fighter.guard_id = null;
  }
}
