import type { Figure, Term } from "./format/check.ts";
import type { FormulaSource } from "./format/common.ts";
import { compileEach } from "./formula/each.ts";
import { type Env, spend } from "./formula/env.ts";
import { BROKEN_EXPR, combine, type Expr } from "./formula/expr.ts";
import { FollowOnMistake, Mistake } from "./formula/mistake.ts";
import { finite } from "./formula/operators.ts";
import { print } from "./formula/print.ts";
import { type Binding, definition, RESERVED_NAMES, type Scope } from "./formula/scope.ts";
import type { Site } from "./formula/site.ts";
import { printable } from "./formula/template.ts";
import { NUMBER, optional, type ValueType } from "./formula/types.ts";
import type { Value } from "./values.ts";

/** A labelled value that can explain itself. */
export interface FigureResult {
  id: string;
  label: string;
  value: Value;
  /** The value as people read it. */
  text: string;
  /** The terms that apply and are not 0. */
  terms: { id: string; label: string; value: number }[];
}

interface TermProgram {
  id: string;
  label: Expr;
  amount: Expr;
}

export interface FigureProgram {
  id: string;
  /** Absent for a shorthand, which is not shown. */
  label: string | undefined;
  expr: () => Expr;
  terms: TermProgram[];
  /** Whoever sees the roll may know it, whatever it rests on. */
  revealed: boolean;
}

/** The scope comes late, because it holds the figures themselves. */
export function declareFigure(
  id: string,
  source: FormulaSource | (Figure & { each?: FormulaSource }),
  scope: () => Scope,
  site: Site,
): FigureProgram {
  const terms: TermProgram[] = [];
  const build = (): Expr => {
    if (typeof source !== "object") return site.formula(source, scope());
    if ((source.value === undefined) === (source.terms === undefined)) {
      site.report('Give either "value" or "terms".');
      return BROKEN_EXPR;
    }
    if (source.each !== undefined) return compileMap(source.each, source.value, scope(), site);
    if (source.value !== undefined) {
      const expr = site.at("value").formula(source.value, scope());
      return expr.type.kind === "broken" ? expr : site.at("value").expr(() => printable(expr));
    }
    for (const [termId, term] of Object.entries(source.terms ?? {})) {
      terms.push(compileTerm(termId, term, scope(), site.at("terms", termId)));
    }
    return site.expr(() => sumOf(terms.map((term) => term.amount)));
  };
  const label = typeof source === "object" ? source.label : undefined;
  const revealed = typeof source === "object" && source.revealed === true;
  return { id, label, expr: definition(id, build), terms, revealed };
}

function compileMap(
  over: FormulaSource,
  formula: FormulaSource | undefined,
  scope: Scope,
  site: Site,
): Expr {
  const { source, list, enter, scope: inner } = compileEach(over, scope, site.at("each"));
  const value = site.at("value").formula(formula ?? 0, inner);
  return site.at("each").expr(() => {
    const { type } = source;
    if (type.kind === "broken" || value.type.kind === "broken") throw new FollowOnMistake();
    if ((type.kind !== "map" && type.kind !== "table") || formula === undefined) {
      throw new Mistake('"each" takes a table or a map, and goes with a "value".');
    }
    const isSparse = type.kind === "map" && type.of.optional;
    const map: ValueType = {
      kind: "map",
      table: type.table,
      of: optional(value.type, isSparse || value.type.optional === true),
    };
    return printable(
      combine(map, [source, value], (env) => {
        const entries = list(env).map((entry) => {
          enter(entry);
          spend(env, value.size);
          return [type.kind === "map" ? entry[1] : entry[0], value.run(env)];
        });
        return Object.fromEntries(entries);
      }),
    );
  });
}

function compileTerm(id: string, term: Term, scope: Scope, site: Site): TermProgram {
  const when = site.condition(term.when, scope);
  const value = site.at("value").formula(term.value, scope, NUMBER);
  return {
    id,
    label: site.at("label").template(term.label, scope),
    amount: site.expr(() =>
      combine(NUMBER, [when, value], (env) => (when.run(env) ? value.run(env) : 0)),
    ),
  };
}

function sumOf(amounts: Expr[]): Expr {
  return combine(NUMBER, amounts, (env) =>
    finite(amounts.reduce((total, amount) => total + (amount.run(env) as number), 0)),
  );
}

export function declareFigures(
  sources: Record<string, FormulaSource | Figure> | undefined,
  scope: () => Scope,
  site: Site,
): FigureProgram[] {
  return Object.entries(sources ?? {}).map(([id, source]) =>
    declareFigure(id, source, scope, site.at(id)),
  );
}

/** Marks a read of a check's result or of a revealed value, which is not followed like a fact. */
export const WORKED_OUT = "#";

/** The same formula, which those who use it read by its name in place of what it rests on. */
export function readAs(name: string, expr: Expr): Expr {
  const path = WORKED_OUT + name;
  return { ...expr, path, reads: new Set([path]) };
}

export function bindFigures(figures: FigureProgram[]): [string, () => Expr][] {
  return figures.map(({ id, expr, revealed }) => [id, revealed ? () => readAs(id, expr()) : expr]);
}

/** Adds names to a scope, and reports those that would hide another. */
export function declareNames(scope: Scope, names: [string, Binding][], site: Site): Scope {
  const all = new Map(scope.names);
  for (const [name, binding] of names) {
    if (all.has(name) || RESERVED_NAMES.has(name)) {
      site.at(name).report(`"${name}" already means something else here. Choose another name.`);
    } else {
      all.set(name, binding);
    }
  }
  return { ...scope, names: all };
}

export function explain(figure: FigureProgram, env: Env): FigureResult {
  const { run, type } = figure.expr();
  const value = run(env);
  const terms = figure.terms.flatMap(({ id, label, amount }) => {
    const added = amount.run(env) as number;
    return added === 0 ? [] : [{ id, label: label.run(env) as string, value: added }];
  });
  return {
    id: figure.id,
    label: figure.label ?? figure.id,
    value,
    text: print(type, value),
    terms,
  };
}

/** A figure's value alone, for a roll that nobody will read. */
export function valueOnly({ id, expr }: FigureProgram, env: Env): FigureResult {
  return { id, label: id, value: expr().run(env), text: "", terms: [] };
}
