import { ifKnown, MissingValue, orRefusal, RuleError, type Violation } from "./errors.ts";
import type { Constraint } from "./format/constraint.ts";
import { compileEach, type Each } from "./formula/each.ts";
import type { Env } from "./formula/env.ts";
import { combine, type Expr } from "./formula/expr.ts";
import { unknownName } from "./formula/mistake.ts";
import type { Scope } from "./formula/scope.ts";
import type { Site } from "./formula/site.ts";
import { FLAG, NUMBER } from "./formula/types.ts";

/** "143 of 150 points" */
export interface PointBudget {
  id: string;
  label: string;
  field: string | null;
  spent: number;
  limit: number;
  exact: boolean;
}

export interface ConstraintProgram {
  id: string;
  label: string;
  field: string | null;
  holds: Expr;
  message: Expr;
  budget: { spent: Expr; limit: Expr; exact: boolean } | undefined;
  each: Each | undefined;
  /** The names at the root of all that it reads. */
  roots: string[];
}

export function compileConstraints(
  sources: Iterable<[string, Constraint]>,
  scope: Scope,
  formFields: string[],
  site: Site,
): ConstraintProgram[] {
  const live = [...sources].filter(([, source]) => !source.retired);
  return live.map(([id, source]) => {
    const [root] = source.field?.split(".") ?? [];
    if (root !== undefined && !formFields.includes(root)) {
      site
        .at(id, "field")
        .report(unknownName(`The form has no field "${root}".`, root, formFields));
    }
    return compileConstraint(id, source, scope, site.at(id));
  });
}

function compileConstraint(
  id: string,
  source: Constraint,
  outer: Scope,
  site: Site,
): ConstraintProgram {
  const each =
    source.each === undefined ? undefined : compileEach(source.each, outer, site.at("each"));
  const scope = each?.scope ?? outer;
  const isBudget = source.spent !== undefined && source.limit !== undefined && !each;
  if (isBudget === (source.rule !== undefined)) {
    site.report('Give either "rule", or "spent" and "limit" without "each".');
  }
  const budget = isBudget ? compileBudget(source, scope, site) : undefined;
  const holds = budget
    ? site.expr(() => withinBudget(budget))
    : site.at("rule").formula(source.rule ?? true, scope, FLAG);
  const message = site.at("message").template(source.message, scope);
  if (holds.rolled || message.rolled) site.report("A rule that can refuse cannot depend on dice.");
  return {
    id,
    label: source.label ?? id,
    field: source.field ?? null,
    holds,
    message,
    budget,
    each,
    roots: [
      ...new Set(
        [...holds.reads, ...(each?.source.reads ?? [])].map((read) => read.replace(/\..*/, "")),
      ),
    ],
  };
}

type BudgetProgram = NonNullable<ConstraintProgram["budget"]>;

function compileBudget(source: Constraint, scope: Scope, site: Site): BudgetProgram {
  return {
    spent: site.at("spent").formula(source.spent ?? 0, scope, NUMBER),
    limit: site.at("limit").formula(source.limit ?? 0, scope, NUMBER),
    exact: source.exact === true,
  };
}

function withinBudget({ spent, limit, exact }: BudgetProgram): Expr {
  return combine(FLAG, [spent, limit], (env) => {
    const left = (limit.run(env) as number) - (spent.run(env) as number);
    return exact ? left === 0 : left >= 0;
  });
}

/** While a form is `unfinished`, a rule that needs an unfilled value waits. Otherwise it is broken. */
export function findBroken(
  constraints: ConstraintProgram[],
  env: Env,
  unfinished = false,
): Violation[] {
  const broken: Violation[] = [];
  for (const constraint of constraints) {
    const found = orRefusal(() => brokenParts(constraint, env));
    if (!(found instanceof RuleError)) broken.push(...found);
    else if (!(unfinished && found instanceof MissingValue)) {
      broken.push({ rule: constraint.id, field: constraint.field, message: found.message });
    }
  }
  return broken;
}

function brokenParts(
  { id, field, holds, message, each }: ConstraintProgram,
  env: Env,
): Violation[] {
  const at = (path: string | null): Violation => ({
    rule: id,
    field: path,
    message: message.run(env) as string,
  });
  if (!each) return holds.run(env) ? [] : [at(field)];
  const broken: Violation[] = [];
  for (const entry of each.list(env)) {
    each.enter(entry);
    if (!holds.run(env)) broken.push(at(field && `${field}.${entry[1]}`));
  }
  return broken;
}

/** The budgets whose figures are known so far. */
export function findBudgets(constraints: ConstraintProgram[], env: Env): PointBudget[] {
  return constraints.flatMap(({ id, label, field, budget }) => {
    if (!budget) return [];
    const figures = ifKnown(() => ({
      spent: budget.spent.run(env) as number,
      limit: budget.limit.run(env) as number,
    }));
    return figures ? [{ id, label, field, exact: budget.exact, ...figures }] : [];
  });
}
