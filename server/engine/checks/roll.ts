import { findBroken } from "../constraints.ts";
import type { Dice } from "../dice.ts";
import { MissingValue, RuleError, refuse } from "../errors.ts";
import { explain, type FigureProgram, type FigureResult } from "../figures.ts";
import { createEnv, type Env } from "../formula/env.ts";
import { print } from "../formula/template.ts";
import type { Values } from "../values.ts";
import type { CheckProgram } from "./compile-check.ts";
import { type Attempt, MAY_REFUSE } from "./roller.ts";

const MAX_DICE = 100;

export interface RolledGroup {
  id: string;
  label: string;
  sides: number;
  colour?: string | undefined;
  faces: number[];
}

export interface CheckResult {
  check: string;
  label: string;
  outcome: string | null;
  outcome_label: string | null;
  dice: RolledGroup[];
  figures: FigureResult[];
}

/** How many dice each group rolls. Refuses an input that the check does not allow. */
export function countDice(check: CheckProgram, env: Env, attempt = MAY_REFUSE): number[] {
  refuse(findBroken(check.requires, env));
  const wanted = check.dice.map(({ count }) => count.run(env) as number);
  attempt(() => refuseCounts(check, wanted), "The nearest number was rolled.");
  let room = MAX_DICE;
  return wanted.map((count) => {
    const nearest = Math.min(room, Math.max(0, Math.floor(count)));
    room -= nearest;
    return nearest;
  });
}

function refuseCounts(check: CheckProgram, counts: number[]): void {
  for (const [index, count] of counts.entries()) {
    if (Number.isInteger(count) && count >= 0) continue;
    throw new RuleError(`${check.dice[index]?.label}: ${count} is not a number of dice.`);
  }
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total > MAX_DICE)
    throw new RuleError(`A check rolls at most ${MAX_DICE} dice, not ${total}.`);
}

/** Throws what the check would refuse whatever its dice showed. */
export function rehearseCheck(check: CheckProgram, input: Values): void {
  const env = createEnv({ input });
  countDice(check, env);
  for (const expr of [check.outcome, ...check.figures.map((figure) => figure.expr())]) {
    if (!expr.rolled) expr.run(env);
  }
}

/** Without dice, only a check that needs none has a result. */
export function rollCheck(
  check: CheckProgram,
  input: Values,
  dice: Dice | undefined,
  attempt = MAY_REFUSE,
): CheckResult {
  const rolled: Values = {};
  const env = createEnv({ input, rolled });
  const counts = countDice(check, env, attempt);
  const groups = check.dice.map(({ id, label, sides, colour }, index) => {
    const faces = Array.from({ length: counts[index] ?? 0 }, () => {
      if (!dice) throw new MissingValue(`${check.label} has not been rolled.`);
      return dice.roll(sides);
    });
    rolled[id] = faces;
    return { id, label, sides, colour, faces };
  });
  const outcome = attempt(
    () => check.outcome.run(env) as string | undefined,
    `${check.label} has no outcome.`,
  );
  return {
    check: check.id,
    label: check.label,
    outcome: outcome ?? null,
    outcome_label: outcome === undefined ? null : print(check.outcome.type, outcome),
    dice: groups.filter((group) => group.faces.length > 0),
    figures: check.figures.flatMap((figure) => attemptFigure(figure, env, attempt)),
  };
}

/** A figure that cannot be worked out is left out, and never taken for 0. */
export function attemptFigure(figure: FigureProgram, env: Env, attempt: Attempt): FigureResult[] {
  return attempt(() => [explain(figure, env)], `${figure.label} has no value.`) ?? [];
}

/** The labelled values and the outcome, by name. */
export function resultValues({ figures, outcome }: CheckResult): Values {
  const values = Object.fromEntries(figures.map((figure) => [figure.id, figure.value]));
  return { ...values, outcome: outcome ?? undefined };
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
