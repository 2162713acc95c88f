import { orRefusal, RuleError } from "../errors.ts";
import type { Game } from "../format/game.ts";
import { createEnv, type Env } from "../formula/env.ts";
import type { Expr } from "../formula/expr.ts";
import type { DiceRead } from "../formula/types.ts";
import { checkProgram } from "../program.ts";
import type { Values } from "../values.ts";
import type { CheckProgram, DiceProgram } from "./compile-check.ts";
import { countDice } from "./roll.ts";

const MAX_STEPS = 20_000_000;
/** What tallying one roll costs, in formula steps. */
const STEPS_PER_TALLY = 50;

export interface OutcomeOdds {
  id: string;
  label: string;
  chance: number;
}

/** All the rolls of a group that the check cannot tell apart. */
interface RollClass {
  /** What each of the check's reads gives. */
  tally: number[];
  /** One of those rolls, to stand for all. */
  faces: number[];
  ways: bigint;
}

type Spend = (steps: number) => void;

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
  const counts = countDice(check, env);
  const groups = check.dice.map((group, index) => {
    return { id: group.id, classes: rollClasses(group, counts[index] ?? 0, env, spend) };
  });
  spend(groups.reduce((product, group) => product * group.classes.length, STEPS_PER_TALLY));

  const waysByOutcome = new Map<string, bigint>();
  const visit = (index: number, rolled: Values, ways: bigint): void => {
    const group = groups[index];
    if (group) {
      for (const roll of group.classes) {
        visit(index + 1, { ...rolled, [group.id]: roll.faces }, ways * roll.ways);
      }
      return;
    }
    const attempt = createEnv({ input, rolled });
    const id = String(subject.expr.run(attempt));
    spend(attempt.steps);
    waysByOutcome.set(id, (waysByOutcome.get(id) ?? 0n) + ways);
  };
  visit(0, {}, 1n);

  const total = [...waysByOutcome.values()].reduce((sum, ways) => sum + ways, 0n);
  return subject.results([...waysByOutcome.keys()]).map(({ id, label }) => ({
    id,
    label,
    chance: Number(waysByOutcome.get(id) ?? 0n) / Number(total),
  }));
}

function workLimit(label: string): Spend {
  let spent = 0;
  return (steps) => {
    spent += steps;
    if (spent <= MAX_STEPS) return;
    throw new RuleError(`${label} has too many different rolls to count exactly. Try fewer dice.`);
  };
}

/** Adds one die at a time, merging the rolls that read the same so far. */
function rollClasses(group: DiceProgram, count: number, env: Env, spend: Spend): RollClass[] {
  const reads = distinctReads(group.reads);
  const singles = Array.from({ length: group.sides }, (_, index): RollClass => {
    const face = index + 1;
    return { tally: reads.map((read) => readFace(read, face, env)), faces: [face], ways: 1n };
  });
  const die = merge(singles);
  let classes = count === 0 ? [{ tally: [], faces: [], ways: 1n }] : die;
  for (let rolled = 1; rolled < count; rolled++) {
    spend(classes.length * die.length * (STEPS_PER_TALLY + reads.length));
    classes = merge(classes.flatMap((before) => die.map((face) => together(reads, before, face))));
  }
  return classes;
}

function distinctReads(reads: DiceRead[]): DiceRead[] {
  return reads.filter(
    (read, index) => read.by === "count" || reads.findIndex(({ by }) => by === read.by) === index,
  );
}

function readFace(read: DiceRead, face: number, env: Env): number {
  if (read.by !== "count") return face;
  // A test that cannot be made for this input stands in a branch that is not taken.
  return orRefusal(() => read.test(env, face)) === true ? 1 : 0;
}

function together(reads: DiceRead[], left: RollClass, right: RollClass): RollClass {
  const tally = reads.map(({ by }, index) => {
    const [first, second] = [left.tally[index] ?? 0, right.tally[index] ?? 0];
    if (by === "highest") return Math.max(first, second);
    return by === "lowest" ? Math.min(first, second) : first + second;
  });
  return { tally, faces: left.faces.concat(right.faces), ways: left.ways * right.ways };
}

function merge(rolls: RollClass[]): RollClass[] {
  const classes = new Map<string, RollClass>();
  for (const roll of rolls) {
    const key = roll.tally.join();
    const known = classes.get(key);
    if (known) known.ways += roll.ways;
    else classes.set(key, roll);
  }
  return [...classes.values()];
}
