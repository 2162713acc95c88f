import { compileFormula } from "./compile.ts";
import { combine, constant, type Expr } from "./expr.ts";
import { FollowOnMistake, Mistake } from "./mistake.ts";
import { print } from "./print.ts";
import type { Scope } from "./scope.ts";
import { describeType, isScalar, TEXT } from "./types.ts";

/** Text with `{formulas}` in it. */
export function compileTemplate(source: string, scope: Scope): Expr {
  const parts = source.split(/\{([^{}]*)\}/).map((part, index) => {
    if (index % 2 === 1) return printable(compileFormula(part, scope));
    if (/[{}]/.test(part)) throw new Mistake("A brace in this text has no partner.");
    return constant(TEXT, part);
  });
  return combine(TEXT, parts, (env) =>
    parts.map((part) => print(part.type, part.run(env))).join(""),
  );
}

export function printable(expr: Expr): Expr {
  const shown = "of" in expr.type ? expr.type.of : expr.type;
  if (shown.kind === "broken") throw new FollowOnMistake();
  if (isScalar(shown)) return expr;
  throw new Mistake(`This is ${describeType(expr.type)}, which cannot be shown as text.`);
}
