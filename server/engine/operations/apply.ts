import { applyEdit, type SheetEdit } from "../edits.ts";
import { refuse, type Violation } from "../errors.ts";
import type { Declaration, Game } from "../format/game.ts";
import type { Env } from "../formula/env.ts";
import type { OperationProgram } from "../program/compile-operation.ts";
import type { EffectProgram } from "../program/effects.ts";
import { rehearseCheck } from "../rolling/roll.ts";
import {
  type CharacterState,
  findEnding,
  findNewViolations,
  fitTracks,
} from "../sheet/standing.ts";
import { type Balances, mapEntries, type Sheet, type Values } from "../values.ts";

/** A sheet that is about to be changed. */
export interface PendingChange {
  game: Game;
  env: Env;
  before: CharacterState;
  cost: Balances;
}

/** An operation that has been allowed and priced. */
export interface Work extends PendingChange {
  program: OperationProgram;
}

/** A sheet, and the edits that led to it. */
export interface Edited {
  sheet: Sheet;
  edits: SheetEdit[];
}

export interface AppliedEffects extends Edited {
  ending: Declaration<"endings"> | undefined;
}

export function withEdits(done: Edited, more: SheetEdit[]): Edited {
  if (more.length === 0) return done;
  return { sheet: more.reduce(applyEdit, done.sheet), edits: [...done.edits, ...more] };
}

export function balancesAfter({ before, cost }: PendingChange): Balances {
  if (Object.keys(cost).length === 0) return before.balances;
  const paid = mapEntries(cost, (amount, id) => (before.balances[id] ?? 0) - amount);
  return { ...before.balances, ...paid };
}

/** Fits the tracks of an edited sheet, and finds the standing rules that it would newly break. */
export function judge(
  work: PendingChange,
  edited: Edited,
): AppliedEffects & { violations: Violation[] } {
  const { game, before } = work;
  if (edited.edits.length === 0 && Object.keys(work.cost).length === 0) {
    return { sheet: edited.sheet, edits: [], ending: findEnding(game, before), violations: [] };
  }
  const balances = balancesAfter(work);
  const fitted = fitTracks(game, { sheet: edited.sheet, balances }, before);
  const after = { sheet: fitted.sheet, balances };
  const violations = findNewViolations(game, before, after);
  return {
    sheet: fitted.sheet,
    edits: [...edited.edits, ...fitted.edits],
    ending: violations.length === 0 ? findEnding(game, after) : undefined,
    violations,
  };
}

/** Applies these effects as they are, with no track fitted and no rule judged. */
export function applyUnjudged(
  work: PendingChange,
  effects: EffectProgram[],
  newId: () => string,
): AppliedEffects {
  let done: Edited = { sheet: work.before.sheet, edits: [] };
  for (const effect of effects) done = withEdits(done, effect.edits(work.env, done.sheet, newId));
  return { ...done, ending: undefined };
}

/** Applies these effects whole, or refuses them. */
export function applyEffects(
  work: PendingChange,
  effects: EffectProgram[],
  newId: () => string,
): AppliedEffects {
  const judged = judge(work, applyUnjudged(work, effects, newId));
  // A gate names a field of the sheet, which this form does not have.
  refuse(judged.violations.map((violation) => ({ ...violation, field: null })));
  return judged;
}

/** Works out every part that does not depend on dice, and throws what those parts refuse. */
export function rehearse(work: Work): void {
  const { program, env } = work;
  for (const { id, check, input } of program.checks) {
    const given = !env.rolled?.[id] && !input().rolled && (input().run(env) as Values | undefined);
    if (given) rehearseCheck(check, given);
  }
  const certain = program.effects.filter(({ rolled }) => !rolled);
  applyEffects(work, certain, () => "draft");
  for (const expr of [program.summary, ...program.figures.map((figure) => figure.expr())]) {
    if (expr && !expr.rolled) expr.run(env);
  }
}
