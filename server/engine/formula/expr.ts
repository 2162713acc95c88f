import { orRefusal, RuleError } from "../errors.ts";
import type { Value } from "../values.ts";
import { createEnv, type Env } from "./env.ts";
import { Mismatch, Mistake, requireRow } from "./mistake.ts";
import { BROKEN, describeType, fits, mayBeOmitted, optional, type ValueType } from "./types.ts";

export const MAX_DEPTH = 200;
export const TOO_DEEP = `This is nested more than ${MAX_DEPTH} deep, counting the values it uses.`;

/** A checked formula. */
export interface Expr {
  type: ValueType;
  run: (env: Env) => Value;
  /** The facts it depends on, such as `input.attacker.stats`, so that privacy can follow them. */
  reads: ReadonlySet<string>;
  /** Whether it depends on dice. */
  rolled: boolean;
  depth: number;
  /** The steps that one run takes, apart from named values and steps through lists. */
  size: number;
  /** Set where it is exactly one fact, so that a member of it is a narrower read. */
  path?: string | undefined;
  /** Set where all its texts are written out, so that they can be checked as ids. */
  literals?: string[] | undefined;
  /** Whether a number in it can have a fraction, as far as the formula alone tells. */
  fractional?: boolean;
  /** Whether it holds a division by something that the rules give as 0. */
  dividesByZero?: boolean;
  /** Set where it is a cell of a column that has a 0 in it. */
  cell?: (env: Env) => TableCell;
}

export type TableCell = [table: string, row: string, column: string];

export function constant(type: ValueType, value: Value): Expr {
  const fractional = typeof value === "number" && !Number.isInteger(value);
  return { ...combine(type, [], () => value), fractional };
}

export const BROKEN_EXPR = combine(BROKEN, [], () => {
  throw new RuleError("A formula in the rules has a mistake.");
});

/** What a formula comes to, if that depends on nothing but the rules. */
export function fixedValue(expr: Expr): Value {
  if (expr.reads.size > 0 || expr.rolled) return undefined;
  const value = orRefusal(() => expr.run(createEnv({})));
  return value instanceof RuleError ? undefined : value;
}

export function fact(type: ValueType, path: string, run: Expr["run"]): Expr {
  return { type, run, reads: new Set([path]), rolled: false, depth: 1, size: 1, path };
}

export function combine(type: ValueType, parts: Expr[], run: Expr["run"]): Expr {
  const depth = 1 + Math.max(0, ...parts.map((part) => part.depth));
  if (depth > MAX_DEPTH) throw new Mistake(TOO_DEEP);
  const reads = new Set(parts.flatMap((part) => [...part.reads]));
  const size = parts.reduce((total, part) => total + part.size, 1);
  const rolled = parts.some((part) => part.rolled);
  const holdsNumbers = ["number", "list", "record"].includes(type.kind);
  const fractional = holdsNumbers && parts.some((part) => part.fractional);
  const dividesByZero = parts.some((part) => part.dividesByZero);
  return { type, run, reads, depth, size, rolled, fractional, dividesByZero };
}

/** Written-out texts stand for rows, once each is known to be an id. */
export function accepts(wanted: ValueType, given: Expr): boolean {
  const entry = wanted.kind === "list" ? wanted.of : wanted;
  const sameShape = (wanted.kind === "list") === (given.type.kind === "list");
  if (entry.kind !== "row" || !given.literals || !sameShape) return fits(given.type, wanted);
  for (const id of given.literals) requireRow(entry.table, id);
  return true;
}

export function expectType(expr: Expr, wanted: ValueType, role: string): Expr {
  if (!accepts(wanted, expr)) {
    const found = describeType(expr.type);
    const message = `${role} must be ${describeType(wanted)}, but it is ${found}.`;
    throw new Mismatch(message, [wanted, expr.type]);
  }
  if (expr.type.optional && !mayBeOmitted(wanted)) {
    throw new Mistake(`${role} can be empty. Say what to use then, as in "x ?? 0".`);
  }
  return expr;
}

/** The one type of several alternatives, and their written-out texts if that is all they are. */
export function unify(alternatives: Expr[]): Pick<Expr, "type" | "literals"> {
  const real = alternatives.filter((expr) => expr.type.kind !== "none");
  const ranked = [...real.filter((expr) => !expr.literals), ...real];
  const widest = ranked.find((expr) => real.every((other) => accepts(expr.type, other)));
  if (real.length > 0 && !widest) {
    const kinds = new Set(real.map((expr) => describeType(expr.type)));
    const message = `These values must be of one kind, not ${[...kinds].join(" and ")}.`;
    throw new Mismatch(
      message,
      real.map((expr) => expr.type),
    );
  }
  const canBeEmpty = alternatives.some((expr) => expr.type.optional);
  const allWritten = real.every((expr) => expr.literals);
  const type = optional(widest?.type ?? { kind: "none" }, canBeEmpty);
  const settings = [...new Set(real.flatMap((expr) => expr.type.settings ?? []))];
  return {
    type: settings.length > 0 ? { ...type, settings } : type,
    literals: allWritten ? real.flatMap((expr) => expr.literals ?? []) : undefined,
  };
}
