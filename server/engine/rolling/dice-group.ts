import { NOT_DICE, readDice } from "../dice.ts";
import { orRefusal, RuleError } from "../errors.ts";
import type { DiceGroup } from "../format/check.ts";
import { createEnv, type Env, present } from "../formula/env.ts";
import { combine, constant, type Expr, fact } from "../formula/expr.ts";
import { type Binding, definition, type Scope } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { type DiceRead, NUMBER, type ValueType } from "../formula/types.ts";
import { member } from "../values.ts";

export const MAX_DICE = 100;
export const MAX_EXPLOSIONS = 10;
const MAX_SIDES = 1000;
const MAX_BONUS_DICE = 5;

/** What one group rolls this time. */
export interface DicePlan {
  count: number;
  sides: number;
  keep?: { count: number; highest: boolean } | undefined;
  /** The lowest face that explodes. */
  explodes?: number | undefined;
  /** Set for percentile dice. */
  bonusDice?: number | undefined;
}

export interface DiceProgram {
  id: string;
  label: string;
  colour: string | undefined;
  /** Every way in which the check looks at these dice. */
  reads: DiceRead[];
  /** Whether its plan depends on earlier dice. */
  rolled: boolean;
  plan(env: Env): DicePlan;
}

interface DeclaredGroup {
  binding: [string, Binding];
  /** `earlier` are the groups that are rolled before it. */
  compile(earlier: string[]): DiceProgram;
}

const NUMBERS = [
  "count",
  "sides",
  "times",
  "keep_highest",
  "keep_lowest",
  "explodes",
  "bonus_dice",
] as const;

/** How a formula's `reads` name a group of dice. */
export const DICE_READ = "dice.";

function writtenDice(text: unknown, label: string): NonNullable<ReturnType<typeof readDice>> {
  const dice = readDice(String(text));
  if (!dice) throw new RuleError(`${label} ${NOT_DICE}.`);
  return dice;
}

/** The scope comes late, because it holds the groups themselves. */
export function declareGroup(
  id: string,
  source: DiceGroup,
  scope: () => Scope,
  site: Site,
): DeclaredGroup {
  const { label, colour, roll } = source;
  const reads: DiceRead[] = [];
  const written = definition(id, () =>
    site.at("roll").value(roll ?? 0, scope(), { kind: "text", dice: true }),
  );
  const bonus = (): Expr =>
    roll === undefined
      ? constant(NUMBER, 0)
      : combine(NUMBER, [written()], (env) => writtenDice(written().run(env), label).bonus);
  const type: ValueType = { kind: "dice", reads, bonus };
  const faces = fact(type, DICE_READ + id, (env) => present(member(env.rolled, id), type, id));

  function compile(earlier: string[]): DiceProgram {
    checkKeys(source, site);
    const parts = new Map<keyof DiceGroup, Expr>(roll === undefined ? [] : [["roll", written()]]);
    for (const key of NUMBERS) {
      if (source[key] !== undefined)
        parts.set(key, site.at(key).formula(source[key], scope(), NUMBER));
    }
    for (const [key, { reads }] of parts) {
      const groups = [...reads].filter((read) => read.startsWith(DICE_READ));
      if (groups.every((read) => earlier.includes(read.slice(DICE_READ.length)))) continue;
      site.at(key).report("Dice can depend only on the groups that are listed above them.");
    }
    const plan = (env: Env): DicePlan => planOf(label, (key) => parts.get(key)?.run(env));
    const isFixed = [...parts.values()].every(
      (part) => part.reads.size === 0 && part.type.kind !== "broken",
    );
    const fault = isFixed && orRefusal(() => refuseUnrollable(label, plan(createEnv({}))));
    if (fault instanceof RuleError && parts.size > 1) site.report(fault.message);
    const rolled = [...parts.values()].some((part) => part.rolled);
    return { id, label, colour, reads, rolled, plan };
  }
  return { binding: [id, () => ({ ...faces, rolled: true })], compile };
}

function checkKeys(source: DiceGroup, site: Site): void {
  const given = (...keys: (keyof DiceGroup)[]): number =>
    keys.filter((key) => key in source).length;
  if (given("count", "sides") !== (given("roll") ? 0 : 2)) {
    site.report('Give "count" and "sides", or else "roll".');
  }
  if (given("keep_highest", "keep_lowest") > 1)
    site.report("Keep the highest or the lowest, not both.");
  const isPercentile = source.count === 1 && source.sides === 100;
  if (
    given("bonus_dice") &&
    (!isPercentile || given("times", "keep_highest", "keep_lowest", "explodes"))
  ) {
    site
      .at("bonus_dice")
      .report('Bonus dice go with "count: 1" and "sides: 100", and nothing else.');
  }
}

function planOf(label: string, read: (key: keyof DiceGroup) => unknown): DicePlan {
  const number = (key: keyof DiceGroup): number | undefined => read(key) as number | undefined;
  const text = read("roll");
  const { count = 0, sides = 2 } =
    text === undefined
      ? { count: number("count"), sides: number("sides") }
      : writtenDice(text, label);
  const highest = number("keep_highest");
  const kept = highest ?? number("keep_lowest");
  return {
    count: count * (number("times") ?? 1),
    sides,
    keep: kept === undefined ? undefined : { count: kept, highest: highest !== undefined },
    explodes: number("explodes"),
    bonusDice: number("bonus_dice"),
  };
}

function whole(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.floor(value)));
}

/** The nearest plan that can be rolled, with at most `room` dice. */
export function rollable(
  { count, sides, keep, explodes, bonusDice }: DicePlan,
  room: number,
): DicePlan {
  return {
    count: whole(count, 0, room),
    sides: whole(sides, 2, MAX_SIDES),
    keep: keep && { ...keep, count: whole(keep.count, 0, Infinity) },
    explodes,
    bonusDice:
      bonusDice === undefined ? undefined : whole(bonusDice, -MAX_BONUS_DICE, MAX_BONUS_DICE),
  };
}

export function refuseUnrollable(label: string, plan: DicePlan): void {
  const { count, sides, keep, bonusDice } = rollable(plan, Infinity);
  if (count !== plan.count) throw new RuleError(`${label}: ${plan.count} is not a number of dice.`);
  if (sides !== plan.sides) {
    throw new RuleError(`${label}: a die has from 2 to ${MAX_SIDES} sides, not ${plan.sides}.`);
  }
  if (keep?.count !== plan.keep?.count) {
    throw new RuleError(`${label}: ${plan.keep?.count} is not a number of dice to keep.`);
  }
  if (bonusDice !== plan.bonusDice) {
    throw new RuleError(
      `${label}: there are up to ${MAX_BONUS_DICE} bonus dice, not ${plan.bonusDice}.`,
    );
  }
}
