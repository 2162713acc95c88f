import { RuleError } from "../errors.ts";
import type { Game } from "../format/game.ts";
import { createEnv } from "../formula/env.ts";
import type { Expr } from "../formula/expr.ts";
import type { CheckProgram } from "../program/compile-check.ts";
import { checkProgram } from "../program/index.ts";
import type { DicePlan, DiceProgram } from "../rolling/dice-group.ts";
import { admitCheck, countPlanned, planDice } from "../rolling/roll.ts";
import { type Fallible, LOWEST_DICE, Roller } from "../rolling/roller.ts";
import type { Values } from "../values.ts";
import { type RollClass, rollClasses, type Spend, STEPS_PER_TALLY } from "./roll-classes.ts";

const MAX_STEPS = 20_000_000;
const NUMBER_BITS = 1000;

export interface OutcomeOdds {
  id: string;
  label: string;
  chance: number;
}

/** The rolls that lead to one point of the count. */
interface Branch {
  ways: bigint;
  outOf: bigint;
  /** How many dice are planned so far. */
  drawn: number;
}

/** What is counted: a formula, and the results to list for the values that it was seen to give. */
interface Subject {
  expr: Expr;
  results(seen: string[]): Omit<OutcomeOdds, "chance">[];
}

/** A check without outcomes is counted by its first labelled number that the dice decide. */
function subjectOf({ label, outcome, figures }: CheckProgram): Subject {
  if (outcome.type.kind === "row") {
    const { rows } = outcome.type.table;
    return {
      expr: outcome,
      results: (seen) => rows.filter(({ id, retired }) => !retired || seen.includes(id)),
    };
  }
  const figure = figures.find(({ expr }) => {
    const { rolled, type } = expr();
    return rolled && type.kind === "number" && !type.optional;
  });
  if (!figure) throw new RuleError(`${label} has no outcomes to count.`);
  return {
    expr: figure.expr(),
    results: (seen) =>
      seen
        .toSorted((one, other) => Number(one) - Number(other))
        .map((id) => ({ id, label: `${figure.label}: ${id}` })),
  };
}

/** The chance of each outcome, counted over every possible roll, in the order of the ladder. */
export function exactOdds(game: Game, checkId: string, input: Values): OutcomeOdds[] {
  const check = checkProgram(game, checkId);
  const subject = subjectOf(check);

  const spend = workLimit(check.label);
  const env = createEnv({ input });
  const plans = admitCheck(check, env);
  const known = new Map<string, RollClass[]>();
  function classesOf(group: DiceProgram, plan: DicePlan): RollClass[] {
    const key = JSON.stringify([group.id, plan]);
    const classes = known.get(key) ?? rollClasses(group, plan, env, spend);
    known.set(key, classes);
    return classes;
  }
  const fixed = check.dice.map((group, index) => plans[index] && classesOf(group, plans[index]));
  spend(fixed.reduce((product, classes) => product * (classes?.length ?? 1), STEPS_PER_TALLY));

  // By the number of all ways, which differs where dice depend on dice, and then by outcome.
  const tallies = new Map<bigint, Map<string, bigint>>();
  function visit(index: number, rolled: Values, { ways, outOf, drawn }: Branch): void {
    const attempt = createEnv({ input, rolled });
    const group = check.dice[index];
    if (!group) {
      const id = String(subject.expr.run(attempt));
      spend(attempt.steps);
      const tally = tallies.get(outOf) ?? new Map<string, bigint>();
      tallies.set(outOf, tally.set(id, (tally.get(id) ?? 0n) + ways));
      return;
    }
    const plan = plans[index] ?? planDice(group, attempt, drawn, asIfRolled());
    const classes = fixed[index] ?? classesOf(group, plan);
    if (group.rolled) spend(classes.length * STEPS_PER_TALLY);
    const next = {
      outOf: outOf * classes.reduce((sum, roll) => sum + roll.ways, 0n),
      drawn: drawn + (group.rolled ? plan.count : 0),
    };
    for (const roll of classes) {
      visit(index + 1, { ...rolled, [group.id]: roll.faces }, { ...next, ways: ways * roll.ways });
    }
  }
  visit(0, {}, { ways: 1n, outOf: 1n, drawn: countPlanned(plans) });

  const all = [...tallies.keys()].reduce(leastCommonMultiple);
  const waysTo = (id: string): bigint =>
    [...tallies].reduce((sum, [outOf, tally]) => sum + (tally.get(id) ?? 0n) * (all / outOf), 0n);
  const seen = new Set([...tallies.values()].flatMap((tally) => [...tally.keys()]));
  return subject
    .results([...seen])
    .map(({ id, label }) => ({ id, label, chance: ratio(waysTo(id), all) }));
}

/** After the first die, a plan that cannot be rolled gives way to the nearest that can. */
function asIfRolled(): Fallible {
  return new Roller(LOWEST_DICE).about([]);
}

function leastCommonMultiple(one: bigint, other: bigint): bigint {
  let [divisor, rest] = [one, other];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return (one / divisor) * other;
}

function ratio(part: bigint, whole: bigint): number {
  // Exploding dice have more ways than a number can hold.
  const excess = BigInt(Math.max(0, whole.toString(2).length - NUMBER_BITS));
  return Number(part >> excess) / Number(whole >> excess);
}

function workLimit(label: string): Spend {
  let spent = 0;
  return (steps) => {
    spent += steps;
    if (spent <= MAX_STEPS) return;
    throw new RuleError(`${label} has too many different rolls to count exactly. Try fewer dice.`);
  };
}
