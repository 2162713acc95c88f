import { type ConstraintProgram, compileConstraints } from "../constraints.ts";
import { compileFields, type FieldFormulas } from "../fields/field-formulas.ts";
import { fieldsType } from "../fields/field-type.ts";
import { declareFigures, declareNames, type FigureProgram, WORKED_OUT } from "../figures.ts";
import type { Declaration } from "../format/game.ts";
import { present } from "../formula/env.ts";
import { BROKEN_EXPR, combine, constant, type Expr, fact } from "../formula/expr.ts";
import { Mistake } from "../formula/mistake.ts";
import { type Binding, definition, extend, type Scope } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { NONE, type ValueType } from "../formula/types.ts";
import { DICE_READ, type DiceProgram, declareGroup } from "../rolling/dice-group.ts";
import { createTable } from "../tables.ts";

type Check = Declaration<"checks">;

export interface CheckProgram {
  id: string;
  label: string;
  input: ValueType;
  dice: DiceProgram[];
  /** The labelled values. */
  figures: FigureProgram[];
  requires: ConstraintProgram[];
  outcome: Expr;
  /** What its formulas can read. */
  scope: Scope;
}

export function inputBinding(type: ValueType): [string, Binding] {
  return ["input", () => fact(type, "input", (env) => present(env.input, type, "input"))];
}

export function compileCheck(check: Check, fields: FieldFormulas, site: Site): CheckProgram {
  const input = fieldsType(check.input, { tables: fields.tables }, site.at("input"));
  compileFields(check.input, input, fields.base, fields, site.at("input"));
  if (check.input.dice) site.at("input", "dice").report('"dice" is kept for the faces rolled.');

  const sources = Object.entries(check.dice ?? {});
  const groups = sources.map(([id, group]) =>
    declareGroup(id, group, () => scope, site.at("dice", id)),
  );
  // Everyone sees the dice, and so a value that is the number of them.
  const figures = declareFigures(check.values, () => scope, site.at("values")).map((figure) =>
    sources.some(([, { count }]) => count === figure.id) ? { ...figure, revealed: true } : figure,
  );
  const outcome = definition("outcome", () => compileOutcome(check, scope, site));
  // Everyone sees the outcome, so reading it gives no hidden input away.
  const openOutcome = (): Expr => openly("outcome", outcome());
  const given = extend(fields.base, [inputBinding(input), ["outcome", openOutcome]]);
  const withDice = declareNames(
    given,
    groups.map(({ binding }) => binding),
    site.at("dice"),
  );
  const values = figures.map(({ id, expr, revealed }): [string, Binding] => [
    id,
    revealed ? () => openly(id, expr()) : expr,
  ]);
  const scope: Scope = declareNames(withDice, values, site.at("values"));

  for (const figure of figures) figure.expr();
  const dice = groups.map(({ compile }, index) =>
    compile(sources.slice(0, index).map(([id]) => id)),
  );
  const shown = figures.filter((figure) => figure.label !== undefined);
  const rules = Object.entries(check.requires ?? {});
  const requires = compileConstraints(rules, scope, Object.keys(check.input), site.at("requires"));
  return {
    id: check.id,
    label: check.label,
    input,
    dice,
    figures: shown,
    requires,
    outcome: outcome(),
    scope,
  };
}

/** Reading it rests on no input, and still on the dice that decide it. */
function openly(name: string, expr: Expr): Expr {
  const dice = [...expr.reads].filter((read) => read.startsWith(DICE_READ));
  return { ...expr, path: undefined, reads: new Set([WORKED_OUT + name, ...dice]) };
}

function compileOutcome(check: Check, scope: Scope, site: Site): Expr {
  if (check.outcome === undefined) {
    return check.outcomes
      ? compileLadder(check, scope, site.at("outcomes"))
      : constant(NONE, undefined);
  }
  if (check.outcomes) site.at("outcome").report('Give either "outcome" or "outcomes".');
  const expr = site.at("outcome").formula(check.outcome, scope);
  if (expr.type.kind === "broken" || (expr.type.kind === "row" && !expr.type.optional)) return expr;
  site.at("outcome").report("This formula must always give a row of a table.");
  return BROKEN_EXPR;
}

function compileLadder(check: Check, scope: Scope, site: Site): Expr {
  const rows = Object.entries(check.outcomes ?? {}).map(([id, row]) => ({ id, ...row }));
  const rungs = rows.map(({ id, when }, index) => {
    const isLast = index === rows.length - 1;
    if (isLast && when !== undefined) {
      site.at(id, "when").report('The last outcome takes whatever is left, so it has no "when".');
    }
    if (!isLast && when === undefined) site.at(id).report('Only the last outcome has no "when".');
    return { id, test: site.at(id).condition(when, scope) };
  });
  const table = createTable(`${check.id} outcomes`, "Outcomes", rows);
  const tests = rungs.map((rung) => rung.test);
  return site.expr(() => {
    if (rungs.length === 0) throw new Mistake("List at least one outcome.");
    return combine(
      { kind: "row", table },
      tests,
      (env) => rungs.find(({ test }) => test.run(env))?.id,
    );
  });
}
