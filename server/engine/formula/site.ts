import { readDice } from "../dice.ts";
import type { FormulaSource, ValueSource } from "../format/common.ts";
import { nearest } from "../nearest.ts";
import { mapEntries } from "../values.ts";
import { compileFormula } from "./compile.ts";
import { BROKEN_EXPR, combine, constant, type Expr, expectType } from "./expr.ts";
import { asPlain } from "./members.ts";
import {
  FollowOnMistake,
  Mismatch,
  Mistake,
  NeededName,
  requireRow,
  type SettingUse,
  UnknownName,
  unknownName,
} from "./mistake.ts";
import type { Scope } from "./scope.ts";
import { compileTemplate } from "./template.ts";
import { describeType, FLAG, mayBeOmitted, type RuleTable, type ValueType } from "./types.ts";

export interface RuleProblem {
  /** The file's name, then the keys down to the value. */
  path: (string | number)[];
  message: string;
  /** The word to point at, inside the value. */
  near?: string | undefined;
  suggestion?: string | undefined;
  /** The name that is used here, and declared nowhere. */
  missing?: string | undefined;
  /** This is where `missing` should be declared. */
  needed?: true | undefined;
  /** The setting that is not of the kind that is needed here. */
  setting?: SettingUse | undefined;
}

/** Is shown each formula as it is compiled, and gives what is run in its place. */
export type Watcher = (expr: Expr, path: RuleProblem["path"], scope?: Scope) => Expr;

/** A place in the rules. Compiling through it notes mistakes and carries on, to find them all. */
export class Site {
  readonly problems: RuleProblem[];
  readonly path: RuleProblem["path"];
  readonly #watcher: Watcher | undefined;

  constructor(problems: RuleProblem[], path: RuleProblem["path"] = [], watcher?: Watcher) {
    this.problems = problems;
    this.path = path;
    this.#watcher = watcher;
  }

  at(...keys: RuleProblem["path"]): Site {
    return new Site(this.problems, [...this.path, ...keys], this.#watcher);
  }

  /** The same place, where each formula that is compiled is also shown to `see`. */
  watchedBy(see: (expr: Expr) => void): Site {
    return new Site(this.problems, this.path, (expr, path, scope) => {
      see(expr);
      return this.#watcher?.(expr, path, scope) ?? expr;
    });
  }

  report(mistake: Mistake | string): void {
    const { message, near, suggestion } =
      typeof mistake === "string" ? new Mistake(mistake) : mistake;
    const missing = mistake instanceof UnknownName ? near : undefined;
    const setting = mistake instanceof Mismatch ? mistake.setting : undefined;
    const needed = mistake instanceof NeededName || undefined;
    this.problems.push({ path: this.path, message, near, suggestion, missing, needed, setting });
  }

  attempt<Result>(build: () => Result): Result | undefined {
    try {
      return build();
    } catch (error) {
      if (error instanceof Mistake) this.report(error);
      else if (!(error instanceof FollowOnMistake)) throw error;
      return undefined;
    }
  }

  expr(build: () => Expr, scope?: Scope): Expr {
    const expr = this.attempt(build);
    if (!expr) return BROKEN_EXPR;
    return this.#watcher?.(expr, this.path, scope) ?? expr;
  }

  formula(source: FormulaSource, scope: Scope, wanted?: ValueType): Expr {
    return this.expr(() => {
      const expr = compileFormula(source, scope);
      return wanted ? asPlain(expectType(expr, wanted, "This formula"), wanted) : expr;
    }, scope);
  }

  /** A `when`, which holds unless one is written. */
  condition(source: FormulaSource | undefined, scope: Scope): Expr {
    return this.at("when").formula(source ?? true, scope, FLAG);
  }

  template(source: string, scope: Scope): Expr {
    return this.expr(() => compileTemplate(source, scope), scope);
  }

  /** A formula, a row's bare id, or a value for each field of a record. */
  value(source: ValueSource, scope: Scope, wanted: ValueType): Expr {
    if (wanted.kind === "broken") return BROKEN_EXPR;
    if (typeof source === "object") return this.expr(() => this.record(source, scope, wanted));
    if (wanted.kind === "text" && wanted.dice && readDice(String(source))) {
      return constant(wanted, String(source));
    }
    const isId = wanted.kind === "row" && wanted.table.byId.has(String(source));
    if (isId && !namesRow(String(source), scope)) return constant(wanted, source);
    if (wanted.kind === "row" && isSlipForRow(String(source), scope, wanted)) {
      this.attempt(() => requireRow(wanted.table, String(source)));
      return BROKEN_EXPR;
    }
    return this.formula(source, scope, wanted);
  }

  private record(source: Record<string, ValueSource>, scope: Scope, wanted: ValueType): Expr {
    if (wanted.kind !== "record") {
      throw new Mistake(`This must be ${describeType(wanted)}, not a record.`);
    }
    const parts = mapEntries(source, (part, name) => {
      const type = Object.hasOwn(wanted.fields, name) ? wanted.fields[name] : undefined;
      if (type) return this.at(name).value(part, scope, type);
      const known = Object.keys(wanted.fields);
      this.at(name).report(unknownName(`There is no field "${name}" to fill in.`, name, known));
      return BROKEN_EXPR;
    });
    for (const [name, type] of Object.entries(wanted.fields)) {
      const isAssigned = name === "id";
      if (!parts[name] && !mayBeOmitted(type) && !isAssigned)
        this.report(`"${name}" needs a value.`);
    }
    return combine(wanted, Object.values(parts), (env) =>
      mapEntries(parts, (part) => part.run(env)),
    );
  }
}

/** A word that is no fitting formula, and is nearly a row's id. */
function isSlipForRow(
  word: string,
  scope: Scope,
  wanted: ValueType & { table: RuleTable },
): boolean {
  if (!/^\w+$/.test(word) || wanted.table.byId.has(word)) return false;
  const isFormula = new Site([]).formula(word, scope, wanted) !== BROKEN_EXPR;
  return !isFormula && nearest(word, wanted.table.byId.keys()) !== undefined;
}

function namesRow(name: string, scope: Scope): boolean {
  if (scope.locals.get(name)?.type.kind === "row") return true;
  const binding = scope.names.get(name);
  return typeof binding === "function" && binding().type.kind === "row";
}
