import { asList, type Value } from "../values.ts";
import { compileFormula } from "./compile.ts";
import { combine, constant, type Expr } from "./expr.ts";
import { Mistake } from "./mistake.ts";
import type { Scope } from "./scope.ts";
import { describeType, isScalar, TEXT, type ValueType } from "./types.ts";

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
  if (isScalar(expr.type.kind === "list" ? expr.type.of : expr.type)) return expr;
  throw new Mistake(`This is ${describeType(expr.type)}, which cannot be shown as text.`);
}

/** A value as people read it. */
export function print(type: ValueType, value: Value): string {
  if (value === undefined) return "";
  if (type.kind === "row") return type.table.byId.get(value as string)?.label ?? String(value);
  if (type.kind === "list") {
    const items = asList(value).map((item) => print(type.of, item));
    return items.length > 0 ? items.join(", ") : "none";
  }
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return String(typeof value === "number" ? Math.round(value * 100) / 100 : value);
}
