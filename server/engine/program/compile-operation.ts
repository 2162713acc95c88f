import { type ConstraintProgram, compileConstraints } from "../constraints.ts";
import { compileFields, type FieldFormulas } from "../fields/field-formulas.ts";
import { fieldsType } from "../fields/field-type.ts";
import {
  bindFigures,
  declareFigures,
  declareNames,
  type FigureProgram,
  readAs,
} from "../figures.ts";
import type { WithId } from "../format/common.ts";
import type { Declaration, Game } from "../format/game.ts";
import type { CheckUse, Operation } from "../format/operation.ts";
import { present } from "../formula/env.ts";
import { BROKEN_EXPR, combine, type Expr, fact } from "../formula/expr.ts";
import { unknownName } from "../formula/mistake.ts";
import { definition, extend, type Scope } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { NUMBER, optional, type RecordType } from "../formula/types.ts";
import { resultValues, rollCheck } from "../rolling/roll.ts";
import { mapEntries, member, type Values } from "../values.ts";
import { type CheckProgram, inputBinding } from "./compile-check.ts";
import type { SheetProgram } from "./compile-sheet.ts";
import { compileEffect, type EffectProgram } from "./effects.ts";

export interface CheckUseProgram {
  id: string;
  check: CheckProgram;
  /** Empty when the check is not made. */
  input: () => Expr;
}

export interface OperationProgram {
  source: WithId<Operation>;
  input: RecordType;
  figures: FigureProgram[];
  checks: CheckUseProgram[];
  requires: ConstraintProgram[];
  cost: Record<string, Expr>;
  rewards: Record<string, Expr>;
  effects: EffectProgram[];
  summary: Expr | undefined;
  /** For a move with `targets`: the input of the move that is made on each. */
  targetInput?: Expr;
  /** What its formulas can read. */
  scope: Scope;
}

export interface OperationContext {
  formulas: FieldFormulas;
  sheet: SheetProgram;
  checks: Map<string, CheckProgram>;
  currencies: string[];
}

export function compileOperation(
  source: WithId<Operation> & Pick<Declaration<"moves">, "rewards">,
  context: OperationContext,
  site: Site,
): OperationProgram {
  const { formulas, sheet, currencies } = context;
  const input = fieldsType(
    source.input,
    { tables: formulas.tables, sheet: sheet.types },
    site.at("input"),
  );
  const today = fact(NUMBER, "today", (env) => present(env.today, NUMBER, "today"));
  const dated = extend(sheet.scope, [["today", () => today]]);
  compileFields(source.input, input, dated, formulas, site.at("input"));

  const figures = declareFigures(source.values, () => scope, site.at("values"));
  const uses = Object.entries(source.checks ?? {}).map(([id, use]) =>
    declareCheckUse(id, use, () => scope, context, site.at("checks", id)),
  );
  const given = extend(dated, [inputBinding(input)]);
  const results = uses.map(({ id, result }): [string, () => Expr] => [id, result]);
  const withChecks = declareNames(given, results, site.at("checks"));
  const scope: Scope = declareNames(withChecks, bindFigures(figures), site.at("values"));
  for (const figure of figures) figure.expr();
  for (const use of uses) use.result();

  const formFields = Object.keys(source.input ?? {});
  return {
    source,
    input,
    scope,
    figures: figures.filter((figure) => figure.label !== undefined),
    checks: uses.flatMap(({ program }) => program ?? []),
    requires: compileConstraints(
      Object.entries(source.requires ?? {}),
      scope,
      formFields,
      site.at("requires"),
    ),
    cost: mapEntries(source.cost, (price, id) => {
      const at = site.at("cost", id);
      if (!currencies.includes(id))
        at.report(unknownName(`There is no currency "${id}".`, id, currencies));
      const amount = at.formula(price, scope, NUMBER);
      if (amount.rolled)
        at.report('A price cannot depend on dice. To pay out what was rolled, use "rewards".');
      return amount;
    }),
    rewards: mapEntries(source.rewards, (amount, id) =>
      site.at("rewards", id).formula(amount, scope, NUMBER),
    ),
    effects: (source.effects ?? []).flatMap(
      (effect, index) => compileEffect(effect, sheet, scope, site.at("effects", index)) ?? [],
    ),
    summary:
      source.summary === undefined ? undefined : site.at("summary").template(source.summary, scope),
  };
}

/** Done once all moves are compiled, since one gives another its input. */
export function compileTargets(moves: Map<string, OperationProgram>, game: Game, site: Site): void {
  for (const { id, targets } of game.moves) {
    const [own, imposed] = [moves.get(id), moves.get(targets?.move ?? "")];
    if (!own || !imposed) continue;
    const at = targets?.with ? site.at(id, "targets", "with") : site.at(id, "targets");
    own.targetInput = at.value(targets?.with ?? {}, own.scope, imposed.input);
  }
}

interface DeclaredUse {
  id: string;
  result: () => Expr;
  program?: CheckUseProgram;
}

function declareCheckUse(
  id: string,
  use: CheckUse,
  scope: () => Scope,
  { checks }: OperationContext,
  site: Site,
): DeclaredUse {
  const check = checks.get(use.check);
  if (!check) {
    site
      .at("check")
      .report(unknownName(`There is no check "${use.check}".`, use.check, checks.keys()));
    return { id, result: () => BROKEN_EXPR };
  }
  const input = definition(id, () => {
    const when = site.condition(use.when, scope());
    const given = site.at("with").value(use.with, scope(), check.input);
    return site.expr(() =>
      combine(check.input, [when, given], (env) => (when.run(env) ? given.run(env) : undefined)),
    );
  });
  const type = optional(resultType(check), use.when !== undefined);
  const result = definition(id, () => {
    const given = input();
    const expr = site.expr(() =>
      combine(type, [given], (env) => {
        const values = given.run(env) as Values | undefined;
        // A check without dice can be worked out at any time, as a form's live prices are.
        return (
          values && (member(env.rolled, id) ?? resultValues(rollCheck(check, values, undefined)))
        );
      }),
    );
    return { ...readAs(id, expr), rolled: expr.rolled || check.dice.length > 0 };
  });
  return { id, result, program: { id, check, input } };
}

export function resultType({ figures, outcome }: CheckProgram): RecordType {
  const fields = Object.fromEntries(figures.map((figure) => [figure.id, figure.expr().type]));
  return { kind: "record", fields: { ...fields, outcome: outcome.type } };
}
