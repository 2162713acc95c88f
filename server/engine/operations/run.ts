import { clamp } from "es-toolkit";
import { findBroken } from "../constraints.ts";
import { type Dice, givenDice } from "../dice.ts";
import { orRefusal, RuleError, refuse, type Violation } from "../errors.ts";
import { findViolations } from "../fields/violations.ts";
import { explain, type FigureResult, valueOnly } from "../figures.ts";
import type { Game } from "../format/game.ts";
import type { CheckProgram } from "../program/compile-check.ts";
import type { EffectProgram } from "../program/effects.ts";
import { type OperationKind, operationProgram, programOf } from "../program/index.ts";
import { attemptFigures, type CheckResult, resultValues, rollCheck } from "../rolling/roll.ts";
import {
  type Fallible,
  type Held,
  HIGHEST_DICE,
  LOWEST_DICE,
  MAY_REFUSE,
  Roller,
} from "../rolling/roller.ts";
import type { CharacterState } from "../sheet/standing.ts";
import { type Balances, mapEntries, type Sheet, type Value, type Values } from "../values.ts";
import { type AppliedEffects, applyEffects, applyUnjudged, rehearse, type Work } from "./apply.ts";
import { holdEffects } from "./hold.ts";
import { findUnofferedChoices } from "./input.ts";
import { readsOfRule } from "./rule-reads.ts";
import { type RefusalReader, tellFaults } from "./secrecy.ts";

import { environment, findShortfalls, price } from "./terms.ts";

const MAX_REWARD = 1_000_000;

export interface OperationRequest extends CharacterState {
  kind: OperationKind;
  id: string;
  /** Without one, only what does not depend on the input is known. */
  input?: Values | undefined;
  /** Days since 1970 in the game's time zone. An encounter keeps no date. */
  today: number | undefined;
  /** Results that it reads without making them, as a follow-up does its `roll`. */
  rolled?: Values | undefined;
  /** What a follow-up adds to the input of one of its checks. */
  added?: { check: string; amounts: Record<string, number> } | undefined;
  /** Who is told of a refusal. Without one, it may quote anything. */
  reader?: RefusalReader | undefined;
}

export interface MadeCheck {
  id: string;
  input: Values;
  result: CheckResult;
}

export interface OperationResult extends AppliedEffects {
  /** What it costs, by currency. A refund is below 0, and 0 is left out. */
  cost: Balances;
  checks: MadeCheck[];
  figures: FigureResult[];
  summary: string;
  /** What had to give way after the dice, when it was too late to refuse. */
  held: Held[];
  /** For a move with `targets`: the input of the move that is then made on each. */
  targetInput?: Values | undefined;
}

export interface Tools {
  newId: () => string;
  dice?: Dice | undefined;
  /** It follows from dice that were drawn for something else, so only its `requires` can refuse it. */
  afterDice?: boolean;
  /** For a trial, whose dice bind nobody: it refuses after them too. */
  strict?: boolean;
  /** Nobody will read it, so its figures go unexplained and it has no summary. */
  unwatched?: boolean | undefined;
  /** It is one of several that are made together, so the caller judges the sheet after the last. */
  unjudged?: boolean | undefined;
}

/**
 * Works out a purchase, approval, move, correction or outcome, and changes nothing. It throws a
 * RuleError only before its first die.
 */
export function runOperation(game: Game, request: OperationRequest, tools: Tools): OperationResult {
  const result = orRefusal(() => carryOut(admit(game, request), request, tools));
  if (!(result instanceof RuleError)) return result;
  throw request.reader ? new RuleError(tellFaults(game, request, result.violations)) : result;
}

/** Works out what was allowed and priced on an earlier sheet, which dice have changed since. */
export function runAgreed(
  game: Game,
  request: OperationRequest,
  agreed: { sheet: Sheet; cost: Balances },
  tools: Tools,
): OperationResult {
  const program = operationProgram(game, request.kind, request.id);
  const now = orRefusal(() => environment(program, request));
  // An entry that was picked may be gone.
  const env = now instanceof RuleError ? environment(program, request, agreed.sheet) : now;
  const work = { game, program, env, before: request, cost: agreed.cost };
  return carryOut(work, request, { ...tools, afterDice: true });
}

function admit(game: Game, request: OperationRequest): Work {
  const program = operationProgram(game, request.kind, request.id);
  const { source } = program;
  const input = request.input ?? {};
  if (source.retired) throw new RuleError(`${source.label} is retired from the rules.`);
  refuse(findViolations(programOf(game).tables, source.input ?? {}, input));

  const env = environment(program, request.input ? request : { ...request, input });
  // The game's own message comes before the general one.
  refuse(findBroken(program.requires, env));
  refuse(findUnofferedChoices(game, source.input ?? {}, input, request));
  const cost = price(program, env);
  refuse(findShortfalls(game, cost, request.balances));
  return { game, program, env, before: request, cost };
}

function carryOut(work: Work, request: OperationRequest, tools: Tools): OperationResult {
  const { program, env } = work;
  const lastCall = tools.afterDice ? undefined : () => refuseBeforeDice(work, request);
  const roller = tools.strict ? undefined : new Roller(tools.dice ?? givenDice([]), lastCall);
  const about = (reads: Iterable<string> = []): Fallible => roller?.about(reads) ?? MAY_REFUSE;

  const explainer = tools.unwatched ? valueOnly : explain;
  const checks = makeChecks(
    work,
    request.added,
    tools.dice && (roller ?? tools.dice),
    about,
    explainer,
  );
  const applyWhole = tools.unjudged ? applyUnjudged : applyEffects;
  const applied = roller?.hasDrawn
    ? holdEffects(work, program.effects, tools.newId, (...why) =>
        roller.held.push(heldNote(work, ...why)),
      )
    : applyWhole(work, program.effects, tools.newId);
  const figures = attemptFigures(
    program.figures,
    env,
    (figure) => about(figure.expr().reads),
    explainer,
  );
  const cost = { ...work.cost };
  for (const [id, reward] of Object.entries(program.rewards)) {
    const amount = about(reward.reads)(() => reward.run(env) as number, "The reward was left out.");
    cost[id] = (cost[id] ?? 0) - clamp(Math.floor(amount ?? 0), 0, MAX_REWARD);
  }
  const summary = about(program.summary?.reads)(
    () => (tools.unwatched ? undefined : (program.summary?.run(env) as string | undefined)),
    "The summary was left out.",
  );
  const targetInput =
    program.targetInput &&
    about(program.targetInput.reads)(
      () => program.targetInput?.run(env) as Values,
      "Its targets were left out.",
    );
  const held = roller?.held ?? [];
  const { sheet, edits, ending } = applied;
  return {
    sheet,
    edits,
    ending,
    cost,
    checks,
    figures,
    summary: summary ?? program.source.label,
    held,
    targetInput,
  };
}

function heldNote(
  { game, program }: Work,
  effect: EffectProgram,
  violations: Violation[],
  instead: string,
): Held {
  const reasons = new Set(violations.map(({ message }) => message));
  const rules = violations.flatMap(({ rule }) => readsOfRule(game, program, rule) ?? []);
  return { text: [...reasons, instead].join(" "), reads: [...effect.reads, ...rules] };
}

/** Refuses what cannot be done whatever the dice show, such as paying with what one does not have. */
function refuseBeforeDice(work: Work, request: OperationRequest): void {
  const refusal = orRefusal(() => rehearse(work));
  if (!(refusal instanceof RuleError)) return;
  // An effect of the dice may always make good one that does not depend on them.
  const failsWith = (dice: Dice): boolean => {
    const trial = { dice, newId: (): string => "draft", strict: true };
    return orRefusal(() => runOperation(work.game, request, trial)) instanceof RuleError;
  };
  if ([LOWEST_DICE, HIGHEST_DICE].some(failsWith)) throw refusal;
}

function withAdded(
  { input: type }: CheckProgram,
  input: Values,
  amounts: Record<string, number>,
): Values {
  const fallbackOf = (name: string): Value =>
    type.kind === "record" ? type.fields[name]?.fallback : 0;
  const sums = mapEntries(
    amounts,
    (amount, name) => Number(input[name] ?? fallbackOf(name) ?? 0) + amount,
  );
  return { ...input, ...sums };
}

function makeChecks(
  { program, env }: Work,
  added: OperationRequest["added"],
  dice: Dice | undefined,
  about: (reads: Iterable<string>) => Fallible,
  explainer: typeof explain,
): MadeCheck[] {
  const made: MadeCheck[] = [];
  const rolled = env.rolled as Values;
  for (const { id, check, input } of program.checks) {
    const attempt = about(input().reads);
    const make = (): void => {
      const own = input().run(env) as Values | undefined;
      if (!own) return;
      const given = added?.check === check.id ? withAdded(check, own, added.amounts) : own;
      const result = rollCheck(check, given, dice, attempt, explainer);
      rolled[id] = resultValues(result);
      made.push({ id, input: given, result });
    };
    attempt(make, `${check.label} was not made.`);
  }
  return made;
}
