import { type CheckResult, resultValues, rollCheck } from "../checks/roll.ts";
import { type Budget, findBroken, findBudgets } from "../constraints.ts";
import type { Dice } from "../dice.ts";
import { ifKnown, MissingValue, orRefusal, RuleError, refuse, type Violation } from "../errors.ts";
import { findViolations } from "../fields/violations.ts";
import { explain, type FigureResult } from "../figures.ts";
import type { Declaration, Game } from "../format/game.ts";
import { createEnv, type Env } from "../formula/env.ts";
import { type OperationKind, operationProgram, programOf } from "../program.ts";
import { applyEdit, type SheetEdit } from "../sheet/edits.ts";
import {
  type CharacterState,
  findEnding,
  findNewViolations,
  fitTracks,
} from "../sheet/standing.ts";
import { type Balances, mapEntries, type Sheet, type Values } from "../values.ts";
import type { OperationProgram } from "./compile-operation.ts";
import { findUnofferedChoices, readInput } from "./input.ts";

export interface OperationRequest extends CharacterState {
  kind: OperationKind;
  id: string;
  /** Without one, only what does not depend on the input is known. */
  input?: Values | undefined;
  /** Days since 1970 in the game's time zone. An encounter keeps no date. */
  today: number | undefined;
  /** Results that it reads without making them, as a follow-up does its `roll`. */
  rolled?: Values | undefined;
}

export interface MadeCheck {
  id: string;
  input: Values;
  result: CheckResult;
}

export interface OperationResult {
  sheet: Sheet;
  edits: SheetEdit[];
  /** What it costs, by currency. A refund is below 0, and 0 is left out. */
  cost: Balances;
  checks: MadeCheck[];
  figures: FigureResult[];
  summary: string;
  ending: Declaration<"endings"> | undefined;
}

export interface Tools {
  newId: () => string;
  dice?: Dice | undefined;
}

/** Works out a purchase, approval, move, correction or outcome, or throws a RuleError. Changes nothing. */
export function runOperation(game: Game, request: OperationRequest, tools: Tools): OperationResult {
  const program = operationProgram(game, request.kind, request.id);
  const { source } = program;
  const input = request.input ?? {};
  if (source.retired) throw new RuleError(`${source.label} is retired from the rules.`);
  refuse(findViolations(programOf(game).tables, source.input ?? {}, input));

  const env = environment(program, { ...request, input });
  // The game's own message comes before the general one.
  refuse(findBroken(program.requires, env));
  refuse(findUnofferedChoices(game, source.input ?? {}, input, request));
  const cost = price(program, env);
  refuse(findShortfalls(game, cost, request.balances));
  const checks = makeChecks(program, env, tools.dice);
  return {
    ...applyEffects(game, program, env, { ...request, cost }, tools.newId),
    cost,
    checks,
    figures: program.figures.map((figure) => explain(figure, env)),
    summary: (program.summary?.run(env) as string | undefined) ?? source.label,
  };
}

/** What is known before the form is finished or the dice are rolled. */
export interface Inspection {
  violations: Violation[];
  budgets: Budget[];
  cost: Balances | null;
  summary?: string | undefined;
  figures: FigureResult[];
  /** Each check's input, with its result where it needs no dice. */
  checks: (Omit<MadeCheck, "result"> & { check: string; result: CheckResult | null })[];
}

export function inspectOperation(game: Game, request: OperationRequest): Inspection {
  const program = operationProgram(game, request.kind, request.id);
  const inspection = orRefusal(() => inspect(game, program, request));
  if (!(inspection instanceof RuleError)) return inspection;
  return {
    violations: inspection.violations,
    budgets: [],
    cost: null,
    figures: [],
    checks: [],
  };
}

function inspect(game: Game, program: OperationProgram, request: OperationRequest): Inspection {
  const env = environment(program, request);
  const cost = ifKnown(() => price(program, env));
  const violations = findBroken(program.requires, env, true);
  if (cost && violations.length === 0) {
    const changed = orRefusal(() =>
      applyEffects(game, program, env, { ...request, cost }, () => "draft"),
    );
    const isFinished =
      findViolations(programOf(game).tables, program.source.input ?? {}, request.input).length ===
      0;
    const isRefused =
      changed instanceof RuleError && !(changed instanceof MissingValue) && isFinished;
    const shortfalls = findShortfalls(game, cost, request.balances);
    violations.push(...(isRefused && shortfalls.length === 0 ? changed.violations : shortfalls));
  }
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

function environment({ source }: OperationProgram, request: OperationRequest): Env {
  const input = request.input && readInput(source.input ?? {}, request.input, request.sheet);
  return createEnv({ ...request, input, rolled: { ...request.rolled } });
}

function price(program: OperationProgram, env: Env): Balances {
  const amounts = Object.entries(mapEntries(program.cost, (amount) => amount.run(env) as number));
  for (const [, amount] of amounts) {
    if (!Number.isInteger(amount))
      throw new RuleError(`The rules price this at ${amount}, which is not whole.`);
  }
  return Object.fromEntries(amounts.filter(([, amount]) => amount !== 0));
}

function findShortfalls(game: Game, cost: Balances, balances: Balances): Violation[] {
  return game.currencies.flatMap(({ id, label }) => {
    const [needed, held] = [cost[id] ?? 0, balances[id] ?? 0];
    const message = `This costs ${needed} ${label}, and the character has ${held}.`;
    return needed > held ? [{ rule: "balance", field: null, message }] : [];
  });
}

function makeChecks(program: OperationProgram, env: Env, dice: Dice | undefined): MadeCheck[] {
  return program.checks.flatMap(({ id, check, input }) => {
    const given = input().run(env) as Values | undefined;
    if (!given) return [];
    const result = rollCheck(check, given, dice);
    env.rolled = { ...env.rolled, [id]: resultValues(result) };
    return [{ id, input: given, result }];
  });
}

function applyEffects(
  game: Game,
  program: OperationProgram,
  env: Env,
  before: CharacterState & { cost: Balances },
  newId: () => string,
): Pick<OperationResult, "sheet" | "edits" | "ending"> {
  let { sheet } = before;
  const edits: SheetEdit[] = [];
  for (const effect of program.effects) {
    const made = effect(env, sheet, newId);
    sheet = made.reduce(applyEdit, sheet);
    edits.push(...made);
  }
  const paid = mapEntries(before.cost, (amount, id) => (before.balances[id] ?? 0) - amount);
  const balances = { ...before.balances, ...paid };
  const fitted = fitTracks(game, { sheet, balances });
  const after = { sheet: fitted.sheet, balances };
  // A gate names a field of the sheet, which this form does not have.
  refuse(
    findNewViolations(game, before, after).map((violation) => ({ ...violation, field: null })),
  );
  return {
    sheet: after.sheet,
    edits: [...edits, ...fitted.edits],
    ending: findEnding(game, after),
  };
}
