import { createEnv, type Env, spend } from "../formula/env.ts";
import { combine, type Expr } from "../formula/expr.ts";
import { extend, type Scope } from "../formula/scope.ts";
import type { ValueType } from "../formula/types.ts";
import type { SheetProgram } from "../sheet/compile-sheet.ts";
import type { CharacterState } from "../sheet/standing.ts";
import { mapEntries, member, type Values } from "../values.ts";

/** What a simulation's formulas read besides the fighter's own sheet. */
export interface Surroundings {
  /** The fighter as it joined. */
  before: CharacterState;
  opponent?: CharacterState | undefined;
  roll?: Values | undefined;
}

export function tacticEnv(fighter: CharacterState, { before, opponent, roll }: Surroundings): Env {
  const others = { before: { ...before }, opponent: opponent && { ...opponent } };
  return createEnv({ ...fighter, rolled: { ...others, roll } });
}

function derivedRecord({ derived }: SheetProgram): Expr {
  const parts = Object.fromEntries(derived.map(({ id, expr }) => [id, expr()]));
  const fields = mapEntries(parts, ({ type }) => type);
  return combine({ kind: "record", fields }, Object.values(parts), (env) =>
    mapEntries(parts, (part) => part.run(env)),
  );
}

/** Brings in another sheet, which is read as `NAME.FIELD` and `NAME.derived.VALUE`. */
export function withSheet(scope: Scope, name: "before" | "opponent", sheet: SheetProgram): Scope {
  const elsewhere = (expr: Expr): Expr =>
    combine(expr.type, [expr], (env) => {
      const other = createEnv(member(env.rolled, name) as Values);
      const value = expr.run(other);
      spend(env, other.steps);
      return value;
    });
  const members = new Map([["derived", (): Expr => elsewhere(derivedRecord(sheet))]]);
  for (const id of Object.keys(sheet.fields)) {
    const field = sheet.scope.names.get(id);
    if (typeof field === "function") members.set(id, () => elsewhere(field()));
  }
  return extend(scope, [[name, members]]);
}

export function withRoll(scope: Scope, type: ValueType): Scope {
  return extend(scope, [["roll", () => combine(type, [], (env) => member(env.rolled, "roll"))]]);
}
