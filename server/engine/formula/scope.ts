import type { Value } from "../values.ts";
import { spend } from "./env.ts";
import { combine, type Expr } from "./expr.ts";
import { Mistake } from "./mistake.ts";
import type { ValueType } from "./types.ts";

/** A value, or a group of them such as `derived`. Values are built on first use. */
export type Binding = (() => Expr) | Map<string, () => Expr>;

export interface Scope {
  names: ReadonlyMap<string, Binding>;
  /** The names that `x => ...` and `it` bring in. */
  locals: ReadonlyMap<string, Expr>;
}

export const RESERVED_NAMES = new Set(
  "tables settings derived balances input outcome today it key none and or not in true false null this".split(
    " ",
  ),
);

export function extend(scope: Scope, names: Iterable<[string, Binding]>): Scope {
  return { ...scope, names: new Map([...scope.names, ...names]) };
}

/** Holds the entry in hand. Formulas cannot recurse, so one cell for each name is enough. */
export interface Cell {
  value: Value;
}

export function withLocal(scope: Scope, name: string, type: ValueType, cell: Cell): Scope {
  const local = combine(type, [], () => cell.value);
  return { ...scope, locals: new Map([...scope.locals, [name, local]]) };
}

/** A named value: compiled once, in whatever order it is needed, and evaluated once for each env. */
export function definition(name: string, build: () => Expr): () => Expr {
  let compiled: Expr | undefined;
  let building = false;
  return () => {
    if (compiled) return compiled;
    if (building) throw new Mistake(`"${name}" depends on itself, through this formula.`, name);
    building = true;
    compiled = memoized(build());
    return compiled;
  };
}

function memoized(expr: Expr): Expr {
  return {
    ...expr,
    size: 1,
    run(env) {
      if (env.memo.has(expr)) return env.memo.get(expr);
      spend(env, expr.size);
      const value = expr.run(env);
      env.memo.set(expr, value);
      return value;
    },
  };
}
