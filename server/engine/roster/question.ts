// A formula that a viewer asks of every sheet, to filter or sort the roster.

import { orRefusal, RuleError } from "../errors.ts";
import { deepVisibility, maySee, strictest, visibleValues } from "../fields/visibility.ts";
import { fold } from "../fold.ts";
import type { Fields } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { compileFormula } from "../formula/compile.ts";
import { createEnv, type Env } from "../formula/env.ts";
import { type Expr, expectType, fact } from "../formula/expr.ts";
import { Mistake } from "../formula/mistake.ts";
import { type Binding, extend, type Scope } from "../formula/scope.ts";
import { describeType, FLAG, NUMBER, optional, type ValueType } from "../formula/types.ts";
import { currencyVisibility } from "../program/figure-visibility.ts";
import { programOf } from "../program/index.ts";
import type { Visibility } from "../rules/platform.ts";
import { derivedVisibility } from "../sheet/derive.ts";
import type { CharacterState } from "../sheet/standing.ts";
import { asList, type Balances, member, type Value } from "../values.ts";

/** What a sheet's history adds up to. Days count as `today` does. */
export type Activity = {
  last_played?: number | undefined;
  last_seen?: number | undefined;
  earned: Balances;
  spent: Balances;
};

export interface Question<Answer> {
  /** The parts of an `Activity` that it reads. */
  activity: string[];
  /** Undefined where a sheet cannot give it. */
  ask(state: CharacterState, activity?: Activity): Answer | undefined;
}

export interface Asker {
  game: Game;
  /** What they may see on every sheet. */
  clearance: Visibility;
  today: number;
}

/** It runs for every sheet, so it gets far less than a rule does. */
const MAX_STEPS = 10_000;
const DAYS = ["last_played", "last_seen"];
const TOTALS = ["earned", "spent"];

/** A field or a kind of group keeps its name, if it has one of these. */
export function isActivityFree(game: Game, name: string): boolean {
  return !programOf(game).sheet.scope.names.has(name);
}

function isActivity(game: Game, name: string): boolean {
  return [...DAYS, ...TOTALS].includes(name) && isActivityFree(game, name);
}

export function visibilityOfRead(game: Game, read: string): Visibility {
  const [root = "", name = ""] = read.split(".");
  const field = programOf(game).sheet.fields[root];
  if (field) return deepVisibility(field);
  if (root === "derived") return derivedVisibility(game, name);
  if (root === "balances") return currencyVisibility(game, name);
  if (!isActivity(game, root)) return "public";
  return strictest(["owner_and_staff", name ? currencyVisibility(game, name) : undefined]);
}

/** `whole` gives the sheet with nothing taken out. */
function scopeOf({ game, today }: Asker, whole: () => Env): Scope {
  const { scope, derived } = programOf(game).sheet;
  const read = (type: ValueType, ...path: string[]): (() => Expr) => {
    return () => fact(type, path.join("."), (env) => path.reduce<Value>(member, env.input));
  };
  const activity: [string, Binding][] = [
    ["last_played", read(NUMBER, "last_played")],
    ["last_seen", read(optional(NUMBER), "last_seen")],
    ...TOTALS.map((name): [string, Binding] => [
      name,
      new Map(game.currencies.map(({ id }) => [id, read(NUMBER, name, id)])),
    ]),
  ];
  const figures = derived.map(({ id, source, expr }): [string, () => Expr] => {
    function build(): Expr {
      const { type, reads, run } = expr();
      const path = `derived.${id}`;
      // One that says who sees it is shown to them whatever goes into it.
      if (source.visibility) return fact(type, path, () => run(whole()));
      return { ...expr(), path: undefined, reads: new Set([path, ...reads]) };
    }
    return [id, build];
  });
  return extend(scope, [
    ...activity.filter(([name]) => isActivityFree(game, name)),
    ["derived", new Map(figures)],
    ["today", () => fact(NUMBER, "today", () => today)],
  ]);
}

/** Throws a `Mistake` if it does not compile, reads what the asker may not see, or runs too long. */
function compileQuestion(asker: Asker, source: string): Question<Value> & { expr: Expr } {
  const { game, clearance } = asker;
  let current: CharacterState;
  const expr = compileFormula(
    source,
    scopeOf(asker, () => createEnv(current)),
  );
  const hidden = [...expr.reads].find((read) => !maySee(clearance, visibilityOfRead(game, read)));
  if (hidden) {
    throw new Mistake(`You cannot see "${hidden}" on every sheet, so you cannot ask about it.`);
  }
  const roots = [...expr.reads].map((read) => read.split(".")[0] ?? "");
  // A list that the asker may see can still hold entries that they may not.
  const lists: Fields = Object.fromEntries(
    game.sheet.flatMap((field) =>
      roots.includes(field.id) && holdsRecords(field) ? [[field.id, field]] : [],
    ),
  );
  const listIds = Object.keys(lists);
  return {
    expr,
    activity: roots.filter((root) => isActivity(game, root)),
    ask(state, activity) {
      current = state;
      const sheet = listIds.length > 0 ? { ...state.sheet } : state.sheet;
      const shown = visibleValues(lists, state.sheet, clearance);
      for (const id of listIds) sheet[id] = shown[id];
      const env = createEnv({ sheet, balances: state.balances, input: activity });
      const value = orRefusal(() => expr.run(env));
      if (env.steps > MAX_STEPS) {
        throw new Mistake(`It needs more than ${MAX_STEPS} steps for one sheet.`);
      }
      return value instanceof RuleError ? undefined : value;
    },
  };
}

function holdsRecords(field: Fields[string]): boolean {
  return field.type === "record" || ("of" in field && holdsRecords(field.of));
}

export function compileFilter(asker: Asker, source: string): Question<Value> {
  const question = compileQuestion(asker, source);
  expectType(question.expr, optional(FLAG), "The formula");
  return question;
}

export type SortKey = number | string;

/** Rows sort as their table has them, and lists by their length. */
function keyReaderFor(type: ValueType): (value: Value) => SortKey | undefined {
  switch (type.kind) {
    case "number":
    case "flag":
      return Number;
    case "text":
      return (value) => fold(String(value));
    case "row":
      return (id) => type.table.byId.get(String(id))?.position as number | undefined;
    case "list":
      return (entries) => asList(entries).length;
    default:
      throw new Mistake(`It is ${describeType(type)}, which has no order.`);
  }
}

export function compileSort(asker: Asker, source: string): Question<SortKey> {
  const { expr, activity: parts, ask } = compileQuestion(asker, source);
  const keyOf = keyReaderFor(expr.type);
  return {
    activity: parts,
    ask(state, activity) {
      const value = ask(state, activity);
      return value === undefined ? undefined : keyOf(value);
    },
  };
}
