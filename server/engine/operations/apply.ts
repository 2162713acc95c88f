import { rehearseCheck } from "../checks/roll.ts";
import { refuse, type Violation } from "../errors.ts";
import type { Declaration, Game } from "../format/game.ts";
import type { Env } from "../formula/env.ts";
import { applyEdit, type SheetEdit } from "../sheet/edits.ts";
import {
  type CharacterState,
  findEnding,
  findNewViolations,
  fitTracks,
} from "../sheet/standing.ts";
import { type Balances, mapEntries, type Sheet, type Values } from "../values.ts";
import type { OperationProgram } from "./compile-operation.ts";
import type { EffectProgram } from "./effects.ts";

/** An operation that has been allowed and priced. */
export interface Work {
  game: Game;
  program: OperationProgram;
  env: Env;
  before: CharacterState;
  cost: Balances;
}

/** A sheet, and the edits that led to it. */
export interface Edited {
  sheet: Sheet;
  edits: SheetEdit[];
}

export interface Applied extends Edited {
  ending: Declaration<"endings"> | undefined;
}

export function withEdits(done: Edited, more: SheetEdit[]): Edited {
  return { sheet: more.reduce(applyEdit, done.sheet), edits: [...done.edits, ...more] };
}

export function balancesAfter({ before, cost }: Work): Balances {
  const paid = mapEntries(cost, (amount, id) => (before.balances[id] ?? 0) - amount);
  return { ...before.balances, ...paid };
}

/** Fits the tracks of an edited sheet, and finds the standing rules that it would newly break. */
export function judge(work: Work, edited: Edited): Applied & { violations: Violation[] } {
  const { game, before } = work;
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

/** Applies these effects whole, or refuses them. */
export function applyEffects(work: Work, effects: EffectProgram[], newId: () => string): Applied {
  let done: Edited = { sheet: work.before.sheet, edits: [] };
  for (const effect of effects) done = withEdits(done, effect.edits(work.env, done.sheet, newId));
  const { violations, ...applied } = judge(work, done);
  // A gate names a field of the sheet, which this form does not have.
  refuse(violations.map((violation) => ({ ...violation, field: null })));
  return applied;
}

/** Works out every part that does not depend on dice, and throws what those parts refuse. */
export function rehearse(work: Work): void {
  const { program, env } = work;
  for (const { check, input } of program.checks) {
    const given = !input().rolled && (input().run(env) as Values | undefined);
    if (given) rehearseCheck(check, given);
  }
  const certain = program.effects.filter(({ rolled }) => !rolled);
  applyEffects(work, certain, () => "draft");
  for (const expr of [program.summary, ...program.figures.map((figure) => figure.expr())]) {
    if (expr && !expr.rolled) expr.run(env);
  }
}
