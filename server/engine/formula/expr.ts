import type { Value } from "../values.ts";
import type { Env } from "./env.ts";
import { Mistake, requireRow } from "./mistake.ts";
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
  path?: string;
  /** Set where all its texts are written out, so that they can be checked as ids. */
  literals?: string[] | undefined;
}

export function constant(type: ValueType, value: Value): Expr {
  return combine(type, [], () => value);
}

export const BROKEN_EXPR = constant(BROKEN, undefined);

export function fact(type: ValueType, path: string, run: Expr["run"]): Expr {
  return { type, run, reads: new Set([path]), rolled: false, depth: 1, size: 1, path };
}

export function combine(type: ValueType, parts: Expr[], run: Expr["run"]): Expr {
  const depth = 1 + Math.max(0, ...parts.map((part) => part.depth));
  if (depth > MAX_DEPTH) throw new Mistake(TOO_DEEP);
  const reads = new Set(parts.flatMap((part) => [...part.reads]));
  const size = parts.reduce((total, part) => total + part.size, 1);
  return { type, run, reads, depth, size, rolled: parts.some((part) => part.rolled) };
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
    throw new Mistake(`${role} must be ${describeType(wanted)}, but it is ${found}.`);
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
    throw new Mistake(`These values must be of one kind, not ${[...kinds].join(" and ")}.`);
  }
  const canBeEmpty = alternatives.some((expr) => expr.type.optional);
  const allWritten = real.every((expr) => expr.literals);
  return {
    type: optional(widest?.type ?? { kind: "none" }, canBeEmpty),
    literals: allWritten ? real.flatMap((expr) => expr.literals ?? []) : undefined,
  };
}
