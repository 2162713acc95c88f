import { type ConstraintProgram, compileConstraints } from "../constraints.ts";
import { compileFields, type FieldFormulas } from "../fields/field-formulas.ts";
import { fieldsType } from "../fields/field-type.ts";
import { bindFigures, declareFigures, declareNames, type FigureProgram } from "../figures.ts";
import type { Declaration } from "../format/game.ts";
import { present } from "../formula/env.ts";
import { BROKEN_EXPR, combine, constant, type Expr, fact } from "../formula/expr.ts";
import { Mistake } from "../formula/mistake.ts";
import { type Binding, definition, extend, type Scope } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { type DiceRead, NONE, NUMBER, type ValueType } from "../formula/types.ts";
import { createTable } from "../tables.ts";
import { member } from "../values.ts";

type Check = Declaration<"checks">;

export interface DiceProgram {
  id: string;
  label: string;
  sides: number;
  colour: string | undefined;
  count: Expr;
  /** Every way in which the check looks at these dice. */
  reads: DiceRead[];
}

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

  const groups = Object.entries(check.dice ?? {}).map(([id, group]) => {
    return { id, ...group, reads: [] as DiceRead[] };
  });
  // Everyone sees the dice, and so a value that is the number of them.
  const figures = declareFigures(check.values, () => scope, site.at("values")).map((figure) =>
    groups.some(({ count }) => count === figure.id) ? { ...figure, revealed: true } : figure,
  );
  const outcome = definition("outcome", () => compileOutcome(check, scope, site));
  // Everyone sees the outcome, so reading it gives no hidden input away.
  const openOutcome = (): Expr => ({ ...outcome(), reads: new Set() });
  const given = extend(fields.base, [inputBinding(input), ["outcome", openOutcome]]);
  const withDice = declareNames(given, groups.map(diceBinding), site.at("dice"));
  const scope: Scope = declareNames(withDice, bindFigures(figures), site.at("values"));

  for (const figure of figures) figure.expr();
  const dice = groups.map(({ id, label, sides, colour, count, reads }) => {
    const at = site.at("dice", id, "count");
    const compiled = at.formula(count, scope, NUMBER);
    if (compiled.rolled) at.report("The number of dice cannot depend on dice.");
    return { id, label, sides, colour, count: compiled, reads };
  });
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

function diceBinding({ id, reads }: Pick<DiceProgram, "id" | "reads">): [string, Binding] {
  const type: ValueType = { kind: "dice", reads };
  const faces = combine(type, [], (env) => present(member(env.rolled, id), type, id));
  return [id, () => ({ ...faces, rolled: true })];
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
