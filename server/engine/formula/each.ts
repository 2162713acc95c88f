import type { FormulaSource } from "../format/common.ts";
import { type Entries, entriesOf } from "./entries.ts";
import { BROKEN_EXPR, type Expr } from "./expr.ts";
import { type Iteration, iteration } from "./lambda.ts";
import type { Scope } from "./scope.ts";
import type { Site } from "./site.ts";
import { BROKEN } from "./types.ts";

export interface Each extends Iteration, Pick<Entries, "list"> {
  source: Expr;
}

/** An `each`: a list, table or map, whose entries are then read as `it` and `key`. */
export function compileEach(formula: FormulaSource, scope: Scope, site: Site): Each {
  const source = site.formula(formula, scope);
  const entries =
    source === BROKEN_EXPR ? undefined : site.attempt(() => entriesOf(source, '"each"'));
  const types = entries ?? { valueType: BROKEN, keyType: BROKEN };
  return { ...iteration(scope, types), source, list: entries?.list ?? (() => []) };
}
