import { range } from "es-toolkit";
import { orRefusal } from "../errors.ts";
import type { Env } from "../formula/env.ts";
import type { DiceRead } from "../formula/types.ts";
import { type DicePlan, type DiceProgram, MAX_EXPLOSIONS } from "../rolling/dice-group.ts";
import { percentileOf } from "../rolling/draw.ts";

/** What tallying one roll costs, in formula steps. */
export const STEPS_PER_TALLY = 50;

export type Spend = (steps: number) => void;

/** All the rolls of a group that the check cannot tell apart. */
export interface RollClass {
  /** What they have in common. */
  tally: number[];
  /** One of those rolls, to stand for all. */
  faces: number[];
  ways: bigint;
}

type Roll = Omit<RollClass, "ways">;
type Join = (one: Roll, other: Roll) => Roll;

const NOTHING: RollClass = { tally: [], faces: [], ways: 1n };

export function rollClasses(
  group: DiceProgram,
  plan: DicePlan,
  env: Env,
  spend: Spend,
): RollClass[] {
  const reads = distinctReads(group.reads);
  const byReads: Join = (one, other) => ({
    tally: together(reads, one, other),
    faces: one.faces.concat(other.faces),
  });
  const read = (face: number): RollClass => ({
    tally: reads.map((each) => readFace(each, face, env)),
    faces: [face],
    ways: 1n,
  });
  const product = (left: RollClass[], right: RollClass[], join: Join): RollClass[] => {
    spend(left.length * right.length * (STEPS_PER_TALLY + reads.length));
    return merge(
      left.flatMap((one) =>
        right.map((other) => ({ ...join(one, other), ways: one.ways * other.ways })),
      ),
    );
  };
  const repeated = (die: RollClass[], join: Join): RollClass[] =>
    range(plan.count).reduce((classes) => product(classes, die, join), [NOTHING]);
  const asRead = (rolls: RollClass[]): RollClass[] =>
    merge(
      rolls.map(({ faces, ways }) => ({
        ...faces.map(read).reduce(byReads, NOTHING),
        ways,
      })),
    );

  /** One die, with those that it brings. Each way to stop early stands for all that it did not roll. */
  function chainOf(single: (face: number) => RollClass, join: Join): RollClass[] {
    const { sides, explodes = Infinity } = plan;
    const faces = range(1, sides + 1);
    const stopping = merge(faces.filter((face) => face < explodes).map(single));
    const going = merge(faces.filter((face) => face >= explodes).map(single));
    let chain = merge(faces.map(single));
    for (let depth = 1; going.length > 0 && depth <= MAX_EXPLOSIONS; depth++) {
      const unrolled = BigInt(sides) ** BigInt(depth);
      const stopped = stopping.map((roll) => ({ ...roll, ways: roll.ways * unrolled }));
      chain = merge([...stopped, ...product(going, chain, join)]);
    }
    return chain;
  }

  const { keep, bonusDice } = plan;
  if (bonusDice !== undefined) return asRead(percentileRolls(bonusDice));
  if (!keep) return repeated(chainOf(read, byReads), byReads);
  const addUp: Join = (one, other) => exactly([(one.faces[0] ?? 0) + (other.faces[0] ?? 0)]);
  const keepBest: Join = (one, other) => {
    const ranked = one.faces.concat(other.faces).sort((a, b) => (keep.highest ? b - a : a - b));
    return exactly(ranked.slice(0, keep.count));
  };
  return asRead(
    repeated(
      chainOf((face) => exactly([face]), addUp),
      keepBest,
    ),
  );
}

/** A roll that is told apart from every other. */
function exactly(faces: number[], ways = 1n): RollClass {
  return { tally: faces, faces, ways };
}

function percentileRolls(bonusDice: number): RollClass[] {
  const tensDice = BigInt(1 + Math.abs(bonusDice));
  return range(1, 11).flatMap((units) => {
    const values = range(1, 11).map((tens) => percentileOf(tens, units));
    values.sort((one, other) => (bonusDice < 0 ? one - other : other - one));
    // A value counts when every tens die gives it or one before it, and not all give one before it.
    return values.map((value, place) =>
      exactly([value], BigInt(place + 1) ** tensDice - BigInt(place) ** tensDice),
    );
  });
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

function together(reads: DiceRead[], left: Roll, right: Roll): number[] {
  if (left.faces.length === 0) return right.tally;
  return reads.map(({ by }, index) => {
    const [first, second] = [left.tally[index] ?? 0, right.tally[index] ?? 0];
    if (by === "highest") return Math.max(first, second);
    return by === "lowest" ? Math.min(first, second) : first + second;
  });
}

function merge(rolls: RollClass[]): RollClass[] {
  const classes = new Map<string, RollClass>();
  for (const roll of rolls) {
    const key = roll.tally.join();
    const known = classes.get(key);
    classes.set(key, known ? { ...known, ways: known.ways + roll.ways } : roll);
  }
  return [...classes.values()];
}
