import { findBroken, findBudgets, type PointBudget } from "../constraints.ts";
import { ifKnown, MissingValue, orRefusal, RuleError, type Violation } from "../errors.ts";
import { findViolations } from "../fields/violations.ts";
import { explain, type FigureResult } from "../figures.ts";
import type { Game } from "../format/game.ts";
import type { Env } from "../formula/env.ts";
import type { OperationProgram } from "../program/compile-operation.ts";
import { operationProgram, programOf } from "../program/index.ts";
import { type CheckResult, rollCheck } from "../rolling/roll.ts";
import type { Balances, Values } from "../values.ts";
import { applyEffects } from "./apply.ts";
import type { MadeCheck, OperationRequest } from "./run.ts";
import { tellFaults } from "./secrecy.ts";
import { environment, findShortfalls, price } from "./terms.ts";

/** What is known before the form is finished or the dice are rolled. */
export interface Inspection {
  violations: Violation[];
  budgets: PointBudget[];
  cost: Balances | null;
  summary?: string | undefined;
  figures: FigureResult[];
  /** Each check's input, with its result where it needs no dice. */
  checks: (Omit<MadeCheck, "result"> & { check: string; result: CheckResult | null })[];
}

export function inspectOperation(game: Game, request: OperationRequest): Inspection {
  const program = operationProgram(game, request.kind, request.id);
  const inspection = orRefusal(() => inspect(game, program, request));
  const violations = tellFaults(game, request, inspection.violations);
  if (!(inspection instanceof RuleError)) return { ...inspection, violations };
  return { violations, budgets: [], cost: null, figures: [], checks: [] };
}

/** What speaks against it so far: an inspection without its figures. */
export function findObjections(game: Game, request: OperationRequest): Violation[] {
  const program = operationProgram(game, request.kind, request.id);
  const found = orRefusal(() =>
    objectionsTo(game, program, request, environment(program, request)),
  );
  return tellFaults(game, request, found.violations);
}

function objectionsTo(
  game: Game,
  program: OperationProgram,
  request: OperationRequest,
  env: Env,
): { violations: Violation[]; cost: Balances | undefined } {
  const cost = ifKnown(() => price(program, env));
  const violations = findBroken(program.requires, env, true);
  if (!cost || violations.length > 0) return { violations, cost };
  const shortfalls = findShortfalls(game, cost, request.balances);
  const faults = findViolations(programOf(game).tables, program.source.input ?? {}, request.input);
  if (shortfalls.length > 0 || faults.length > 0) return { violations: shortfalls, cost };
  const changed = orRefusal(() =>
    applyEffects({ game, env, before: request, cost }, program.effects, () => "draft"),
  );
  const isRefused = changed instanceof RuleError && !(changed instanceof MissingValue);
  return { violations: isRefused ? changed.violations : [], cost };
}

function inspect(game: Game, program: OperationProgram, request: OperationRequest): Inspection {
  const env = environment(program, request);
  const { violations, cost } = objectionsTo(game, program, request, env);
  const checks = program.checks.flatMap(({ id, check, input }) => {
    const given = ifKnown(() => input().run(env)) as Values | undefined;
    if (!given) return [];
    const result = ifKnown(() => rollCheck(check, given, undefined)) ?? null;
    return [{ id, check: check.id, input: given, result }];
  });
  const figures = program.figures.flatMap((figure) => ifKnown(() => explain(figure, env)) ?? []);
  return {
    violations,
    budgets: findBudgets(program.requires, env),
    cost: cost ?? null,
    summary: ifKnown(() => program.summary?.run(env) as string | undefined),
    figures,
    checks,
  };
}
