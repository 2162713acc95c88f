import type { Secret } from "../encounters/secrets.ts";
import { MissingValue, RuleError } from "../errors.ts";
import type { Balances, Sheet, Value, Values } from "../values.ts";
import type { ValueType } from "./types.ts";

const MAX_STEPS = 1_000_000;

/** All that a formula can reach. */
export interface Facts {
  sheet?: Sheet | undefined;
  balances?: Balances | undefined;
  input?: Values | undefined;
  today?: number | undefined;
  /** Faces by group of dice in a check; results by check in an operation. */
  rolled?: Values | undefined;
}

export interface Env extends Facts {
  steps: number;
  /** In an encounter: the secrets that have been read, where those are being gathered. */
  secrets?: Secret[] | undefined;
}

export function createEnv(facts: Facts): Env {
  const { sheet, balances, input, today, rolled } = facts;
  return { sheet, balances, input, today, rolled, steps: 0 };
}

export function spend(env: Env, steps: number): void {
  env.steps += steps;
  if (env.steps > MAX_STEPS) {
    throw new RuleError(`The rules' formulas need more than ${MAX_STEPS} steps for this.`);
  }
}

/** An absent value is its declared default, or empty where that is allowed. It is never just 0. */
export function present(value: Value, type: ValueType, name: string): Value {
  const found = value ?? type.fallback;
  if (found === undefined && !type.optional) throw new MissingValue(`"${name}" has no value.`);
  return found;
}
