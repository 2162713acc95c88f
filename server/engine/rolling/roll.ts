import { findBroken } from "../constraints.ts";
import type { Dice } from "../dice.ts";
import { MissingValue, orRefusal, RuleError, refuse } from "../errors.ts";
import { explain, type FigureProgram, type FigureResult, valueOnly } from "../figures.ts";
import { createEnv, type Env } from "../formula/env.ts";
import { print } from "../formula/print.ts";
import type { CheckProgram } from "../program/compile-check.ts";
import type { Values } from "../values.ts";
import {
  type DicePlan,
  type DiceProgram,
  MAX_DICE,
  refuseUnrollable,
  rollable,
} from "./dice-group.ts";
import { drawGroup, type RolledGroup } from "./draw.ts";
import { type Fallible, MAY_REFUSE, Roller } from "./roller.ts";

const NO_DICE: DicePlan = { count: 0, sides: 2 };

export interface CheckResult {
  check: string;
  label: string;
  outcome: string | null;
  outcome_label: string | null;
  dice: RolledGroup[];
  figures: FigureResult[];
}

/** What a group rolls, with this many dice drawn before it. */
export function planDice(
  group: DiceProgram,
  env: Env,
  drawn: number,
  attempt = MAY_REFUSE,
): DicePlan {
  const wanted = attempt(() => group.plan(env), `${group.label} was not rolled.`) ?? NO_DICE;
  attempt(() => {
    refuseUnrollable(group.label, wanted);
    const total = drawn + wanted.count;
    if (total > MAX_DICE)
      throw new RuleError(`A check rolls at most ${MAX_DICE} dice, not ${total}.`);
  }, "The nearest number was rolled.");
  return rollable(wanted, MAX_DICE - drawn);
}

/** Refuses an input that the check does not allow. Gives the plans that depend on no dice. */
export function admitCheck(
  check: CheckProgram,
  env: Env,
  attempt = MAY_REFUSE,
): (DicePlan | undefined)[] {
  refuse(findBroken(check.requires, env));
  let count = 0;
  return check.dice.map((group) => {
    const plan = group.rolled ? undefined : planDice(group, env, count, attempt);
    count += plan?.count ?? 0;
    return plan;
  });
}

function workOutCertain({ outcome, figures }: CheckProgram, env: Env): void {
  for (const expr of [outcome, ...figures.map((figure) => figure.expr())]) {
    if (!expr.rolled) expr.run(env);
  }
}

/** Throws what the check would refuse whatever its dice showed. */
export function rehearseCheck(check: CheckProgram, input: Values): void {
  const env = createEnv({ input });
  admitCheck(check, env);
  workOutCertain(check, env);
}

/** For dice that count: it refuses only before them, and leaves out what cannot be worked out after. */
export function playCheck(
  check: CheckProgram,
  input: Values,
  dice: Dice,
  explainer = explain,
): { result: CheckResult; isWhole: boolean } {
  const env = createEnv({ input });
  const roller = new Roller(dice, () => workOutCertain(check, env));
  const result = rollIn(env, check, roller, roller.about([]), explainer);
  return { result, isWhole: roller.held.length === 0 };
}

export function countPlanned(plans: (DicePlan | undefined)[]): number {
  return plans.reduce((count, plan) => count + (plan?.count ?? 0), 0);
}

const MOST_REMEMBERED = 2000;

/** By input. A simulation asks a check without dice for the same few sums millions of times. */
const remembered = new WeakMap<CheckProgram, Map<string, CheckResult>>();

function rememberedResult(check: CheckProgram, input: Values): CheckResult | RuleError {
  const results = remembered.get(check) ?? new Map<string, CheckResult>();
  const key = JSON.stringify(input);
  const known = results.get(key);
  if (known) return known;
  const result = orRefusal(() =>
    rollIn(createEnv({ input }), check, undefined, MAY_REFUSE, valueOnly),
  );
  if (!(result instanceof RuleError) && results.size < MOST_REMEMBERED) {
    remembered.set(check, results.set(key, result));
  }
  return result;
}

/** Without dice, only a check that needs none has a result. */
export function rollCheck(
  check: CheckProgram,
  input: Values,
  dice: Dice | undefined,
  attempt = MAY_REFUSE,
  explainer = explain,
): CheckResult {
  const known =
    explainer === valueOnly && check.dice.length === 0 && rememberedResult(check, input);
  if (known && !(known instanceof RuleError)) return known;
  return rollIn(createEnv({ input }), check, dice, attempt, explainer);
}

function rollIn(
  env: Env,
  check: CheckProgram,
  dice: Dice | undefined,
  attempt: Fallible,
  explainer: typeof explain,
): CheckResult {
  const rolled: Values = {};
  env.rolled = rolled;
  const plans = admitCheck(check, env, attempt);
  function draw(groupId: string, sides: number): number {
    if (!dice) throw new MissingValue(`${check.label} has not been rolled.`);
    return dice.roll(sides, `${check.id} ${groupId}`);
  }
  const groups: RolledGroup[] = [];
  for (const [index, group] of check.dice.entries()) {
    const plan = plans[index] ?? planDice(group, env, countPlanned(plans), attempt);
    plans[index] = plan;
    const drawn = drawGroup(group, plan, draw);
    rolled[group.id] = drawn.counted;
    if (plan.count > 0) groups.push(...drawn.groups);
  }
  const outcome = attempt(
    () => check.outcome.run(env) as string | undefined,
    `${check.label} has no outcome.`,
  );
  return {
    check: check.id,
    label: check.label,
    outcome: outcome ?? null,
    outcome_label: outcome === undefined ? null : print(check.outcome.type, outcome),
    dice: groups,
    figures: attemptFigures(check.figures, env, () => attempt, explainer),
  };
}

/** A figure that cannot be worked out is left out, and never taken for 0. */
export function attemptFigures(
  figures: FigureProgram[],
  env: Env,
  attemptAt: (figure: FigureProgram) => Fallible,
  explainer = explain,
): FigureResult[] {
  const results: FigureResult[] = [];
  for (const figure of figures) {
    const result = attemptAt(figure)(() => explainer(figure, env), `${figure.label} has no value.`);
    if (result) results.push(result);
  }
  return results;
}

/** The labelled values and the outcome, by name. */
export function resultValues({ figures, outcome }: CheckResult): Values {
  const values: Values = {};
  for (const { id, value } of figures) values[id] = value;
  values.outcome = outcome ?? undefined;
  return values;
}

/** A result on one line, as `try` prints it. */
export function flatResult(result: CheckResult): Values {
  const sums = result.figures.filter((figure) => figure.terms.length > 0);
  const terms = sums.map(({ id, terms }) => [
    id,
    terms.map(({ label, value }) => ({ label, value })),
  ]);
  return {
    ...resultValues(result),
    dice: result.dice.flatMap((group) => group.faces),
    terms: Object.fromEntries(terms),
  };
}
