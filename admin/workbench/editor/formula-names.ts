import type { Completion } from "@codemirror/autocomplete";
import { maxBy, minBy } from "es-toolkit";
import { chapterScope, ruleAddresses } from "../../../server/engine/book/index.ts";
import { COLLECTORS } from "../../../server/engine/formula/collections.ts";
import { entriesOf } from "../../../server/engine/formula/entries.ts";
import { FUNCTIONS } from "../../../server/engine/formula/functions.ts";
import { iteration } from "../../../server/engine/formula/lambda.ts";
import type { Binding, Scope } from "../../../server/engine/formula/scope.ts";
import { Site } from "../../../server/engine/formula/site.ts";
import { describeType, type ValueType } from "../../../server/engine/formula/types.ts";
import type { Game } from "../../../server/engine/index.ts";
import { playRulesOf } from "../../../server/engine/procedure/index.ts";
import { programOf, watchedCopy } from "../../../server/engine/program/index.ts";
import { ITEM } from "./yaml-place.ts";

/** What stands before a final dot, such as `tables.weapons[x]`. */
const HOLDER = /((?:\w+(?:\[[^\]]*\])?\.)*\w+(?:\[[^\]]*\])?)\.$/;
const LONGEST_HOLDER = 200;

/** A call that names each entry, such as `count(weapons, weapon =>`. */
const LAMBDA = /\(([\w.[\]]+), *\(?(\w+)(?:, *(\w+)\))? *=>/g;
const LONGEST_FORMULA = 1000;

/** By their paths, the scopes in which a game's formulas were compiled. */
const scopes = new WeakMap<Game, [path: string[], scope: Scope][]>();

function scopesOf(game: Game): [path: string[], scope: Scope][] {
  const found = scopes.get(game) ?? [];
  if (scopes.has(game)) return found;
  const watched = watchedCopy(game, (expr, path, scope) => {
    if (scope) found.push([path.map((step) => (typeof step === "number" ? ITEM : step)), scope]);
    return expr;
  });
  playRulesOf(watched);
  scopes.set(game, found);
  return found;
}

/** That of the nearest formula. An entry that the game does not have yet gets what all of its kind share. */
function scopeAt(game: Game, path: string[]): Scope {
  const shared = ([other]: [string[], Scope]): number => {
    const parting = path.findIndex((step, depth) => step !== other[depth]);
    return parting < 0 ? path.length : parting;
  };
  const depth = Math.max(0, ...scopesOf(game).map(shared));
  const nearest = scopesOf(game).filter((each) => shared(each) === depth);
  // A name such as `it` belongs to one formula, and its neighbours lack it.
  const plain = nearest.filter(([, { locals }]) => locals.size === 0);
  const candidates = plain.length > 0 ? plain : nearest;
  const size = ([, { names }]: [string[], Scope]): number => names.size;
  const entryDepth = ["encounters", "group_sheets"].includes(path[0] ?? "") ? 3 : 2;
  const found =
    depth >= entryDepth ? maxBy(candidates, size) : entryDepth === 3 && minBy(candidates, size);
  const { base, sheet } = programOf(game);
  if (found && depth > 0) return found[1];
  return path[0] === "checks" || path[0] === "tables" ? base : sheet.scope;
}

function withLambdas(outer: Scope, formula: string): Scope {
  return [...formula.matchAll(LAMBDA)].reduce((scope, [, list = "", ...names]) => {
    const site = new Site([]);
    const entries = site.attempt(() => entriesOf(site.formula(list, scope), list));
    return entries ? iteration(scope, entries, names).scope : scope;
  }, outer);
}

function named([label, binding]: [string, Binding]): Completion {
  const expr = binding instanceof Map ? undefined : new Site([]).attempt(binding);
  return { label, detail: expr && describeType(expr.type) };
}

function membersOf(type: ValueType): Completion[] {
  if (type.kind === "table" || type.kind === "map") {
    return type.table.rows.map(({ id, label }) => ({ label: id, detail: label }));
  }
  const members = type.kind === "row" ? type.table.columns : type.kind === "record" && type.fields;
  return Object.entries(members).map(([label, part]) => ({ label, detail: describeType(part) }));
}

function namesAfter(outer: Scope, text: string): Completion[] {
  const scope = withLambdas(outer, text.slice(-LONGEST_FORMULA).split(/\w: /).at(-1) ?? "");
  const names = [...scope.names].map(named);
  if (!text.endsWith(".")) {
    const functions = [...FUNCTIONS.keys(), ...COLLECTORS.keys()];
    return [
      ...[...scope.locals].map(([label, expr]) => named([label, () => expr])),
      ...names,
      ...functions.map((label) => ({ label, detail: "function", boost: -1 })),
    ];
  }
  const holder = HOLDER.exec(text.slice(-LONGEST_HOLDER))?.[1] ?? "";
  const group = scope.names.get(holder);
  if (group instanceof Map) return [...group].map(named);
  const { type } = new Site([]).formula(holder, scope);
  if (!("member" in type)) return membersOf(type);
  // An actor has what the one who acts has by bare name.
  const last = scope.names.get(holder.split(".").at(-1) ?? "");
  const candidates = type.kind === "group" && last instanceof Map ? [...last].map(named) : names;
  return candidates.filter(
    ({ label }) => new Site([]).formula(`${holder}.${label}`, scope).type.kind !== "broken",
  );
}

/** The names that a formula at this path could go on with, after this text. */
export function formulaNames(game: Game, path: string[], text: string): Completion[] {
  return namesAfter(scopeAt(game, path), text);
}

/** The same for a chapter, inside its braces or a link to a rule. */
export function chapterNames(game: Game, text: string): Completion[] {
  const line = text.slice(text.lastIndexOf("\n") + 1);
  if (/\{\{ *odds $/.test(line))
    return game.examples.map(({ id, label }) => ({ label: id, detail: label }));
  const start = /(?:\{\{ *show |\]\(#)([\w.]*)$/.exec(line)?.[1];
  if (start === undefined)
    return /\{\{[^{}]*$/.test(line) ? namesAfter(chapterScope(game), line) : [];
  const steps = ruleAddresses(game)
    .filter((address) => address.startsWith(start))
    .map((address) => address.slice(start.length).split(".")[0] ?? "");
  return [...new Set(steps)].map((label) => ({ label }));
}
