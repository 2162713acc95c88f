import { findBroken } from "../constraints.ts";
import type { Dice } from "../dice.ts";
import { MissingValue, RuleError, refuse } from "../errors.ts";
import { explain, type FigureResult } from "../figures.ts";
import { createEnv, type Env } from "../formula/env.ts";
import { print } from "../formula/template.ts";
import type { Values } from "../values.ts";
import type { CheckProgram } from "./compile-check.ts";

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
export function countDice(check: CheckProgram, env: Env): number[] {
  refuse(findBroken(check.requires, env));
  const counts = check.dice.map(({ label, count }) => {
    const wanted = count.run(env) as number;
    if (!Number.isInteger(wanted) || wanted < 0) {
      throw new RuleError(`${label}: ${wanted} is not a number of dice.`);
    }
    return wanted;
  });
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total > MAX_DICE)
    throw new RuleError(`A check rolls at most ${MAX_DICE} dice, not ${total}.`);
  return counts;
}

/** Without dice, only a check that needs none has a result. */
export function rollCheck(check: CheckProgram, input: Values, dice: Dice | undefined): CheckResult {
  const rolled: Values = {};
  const env = createEnv({ input, rolled });
  const counts = countDice(check, env);
  const groups = check.dice.map(({ id, label, sides, colour }, index) => {
    const faces = Array.from({ length: counts[index] ?? 0 }, () => {
      if (!dice) throw new MissingValue(`${check.label} has not been rolled.`);
      return dice.roll(sides);
    });
    rolled[id] = faces;
    return { id, label, sides, colour, faces };
  });
  const outcome = check.outcome.run(env) as string | undefined;
  return {
    check: check.id,
    label: check.label,
    outcome: outcome ?? null,
    outcome_label: outcome === undefined ? null : print(check.outcome.type, outcome),
    dice: groups.filter((group) => group.faces.length > 0),
    figures: check.figures.map((figure) => explain(figure, env)),
  };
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
