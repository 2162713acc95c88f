import type { Value } from "../values.ts";
import { type Env, spend } from "./env.ts";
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
export interface LoopVariable {
  value: Value;
}

export function withLocal(scope: Scope, name: string, type: ValueType, cell: LoopVariable): Scope {
  const local = combine(type, [], () => cell.value);
  return { ...scope, locals: new Map([...scope.locals, [name, local]]) };
}

/** Compiles something once, in whatever order it is needed, and refuses it if it needs itself. */
export function onDemand<Compiled>(name: string, build: () => Compiled): () => Compiled {
  let compiled: Compiled | undefined;
  let building = false;
  return () => {
    if (compiled) return compiled;
    if (building) throw new Mistake(`"${name}" depends on itself, through this formula.`, name);
    building = true;
    compiled = build();
    return compiled;
  };
}

/** A named value, which is evaluated once for each env. */
export function definition(name: string, build: () => Expr): () => Expr {
  return onDemand(name, () => memoized(build()));
}

/** It remembers only the latest env, which is the one that a formula asks for again and again. */
function memoized(expr: Expr): Expr {
  let latest: Env | undefined;
  let known: Value;
  return {
    ...expr,
    size: 1,
    run(env) {
      if (env === latest) return known;
      spend(env, expr.size);
      known = expr.run(env);
      latest = env;
      return known;
    },
  };
}
