// A drawn die is never taken back. So steps may refuse only until their first die, and after it a
// step that cannot be taken is left out.

import type { Dice } from "../dice.ts";
import { orRefusal, RuleError } from "../errors.ts";
import { type LiveStage, type Stage, say } from "./stage.ts";
import { copyOf } from "./state.ts";

export const MAX_STEPS = 10_000;

/** A refusal that rests on what the one who acts may not know. The action then comes to nothing. */
export class HiddenRefusal extends RuleError {}

/** So much work of formulas counts as one more step. */
export const WORK_PER_STEP = 200;

/** Counts a step, and says whether the request may still take it. */
export function countStep(live: LiveStage): boolean {
  live.steps += 1;
  if (live.steps <= MAX_STEPS) return true;
  if (live.steps === Infinity) return false;
  const message = `The rules need more than ${MAX_STEPS} steps for this.`;
  if (live.mayRefuse) throw new RuleError(message);
  say(live, "ruling", `${message} A manager rules on the rest.`);
  live.steps = Infinity;
  return false;
}

/** Passes a refusal on while that is allowed, and otherwise tells the log. */
export function leaveOut(live: LiveStage, error: unknown): void {
  if (live.mayRefuse || !(error instanceof RuleError)) throw error;
  const secret = { actor_id: "", visibility: "staff_only" } as const;
  const why = { secret, parts: [` ${error.message}`], otherwise: "" };
  say(live, "ruling", "The rules cannot work out one step. A manager rules on it.", why);
}

/** Lets some work refuse until its own first die, and takes it back if it does. */
export function attempt(live: LiveStage, work: () => void): RuleError | undefined {
  const { state, log, mayRefuse } = live;
  const [before, logged, actors] = [copyOf(state), log.length, state.actors];
  live.mayRefuse = true;
  const refusal = orRefusal(work);
  live.mayRefuse &&= mayRefuse;
  if (!(refusal instanceof RuleError)) return undefined;
  for (const [place, actor] of actors.entries()) Object.assign(actor, before.actors[place]);
  Object.assign(state, before, { actors });
  log.length = logged;
  return refusal;
}

const FIRST_DIE = Symbol("first die");

export function stopRehearsal(): never {
  throw FIRST_DIE;
}

const NO_DICE: Dice = { roll: stopRehearsal };

/** Tries work on a copy of the encounter, as far as its first die, and gives its refusal. */
export function rehearse(stage: Stage, work: (live: LiveStage) => void): RuleError | undefined {
  const state = copyOf(stage.state);
  try {
    work({ ...stage, state, dice: NO_DICE, log: [], mayRefuse: true, steps: 0 });
  } catch (error) {
    if (error instanceof RuleError) return error;
    if (error !== FIRST_DIE) throw error;
  }
  return undefined;
}
