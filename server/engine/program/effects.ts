import { applyEdit, indexOfEntry, readAt, type SheetEdit } from "../edits.ts";
import { normalize, normalizeEntry } from "../fields/normalize.ts";
import type { Field } from "../format/field.ts";
import type { Effect } from "../format/operation.ts";
import { compileEach } from "../formula/each.ts";
import type { Env } from "../formula/env.ts";
import type { Expr } from "../formula/expr.ts";
import { iteration } from "../formula/lambda.ts";
import { Mistake } from "../formula/mistake.ts";
import { parse } from "../formula/parse.ts";
import type { Scope } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { FLAG, NUMBER, optional, type ValueType } from "../formula/types.ts";
import { asList, isValues, type Sheet, sameValue, type Value } from "../values.ts";
import { compilePlace, entryField, type Places, type SheetPlace } from "./places.ts";

/** Formulas read `env`, the sheet as it was. Edits fit `sheet`, which earlier effects have changed. */
type Editor = (env: Env, sheet: Sheet, newId: () => string) => SheetEdit[];

export interface EffectProgram {
  edits: Editor;
  /** The field of the place that it changes, and the top field that holds that. */
  root: string;
  field: Field;
  /** Whether it depends on dice. */
  rolled: boolean;
  /** What its formulas read, and the place itself. */
  reads: string[];
}

interface Draft {
  effect: Effect;
  place: SheetPlace;
  scope: Scope;
  site: Site;
  /** Gathers its formulas as they are compiled. */
  formulas: Expr[];
}

const VERBS = { set: compileSet, add: compileAdd, append: compileAppend, remove: compileRemove };

export function compileEffect(
  effect: Effect,
  sheet: Places,
  scope: Scope,
  site: Site,
): EffectProgram | undefined {
  const each =
    effect.each === undefined ? undefined : compileEach(effect.each, scope, site.at("each"));
  const once = compileOnce(effect, sheet, each?.scope ?? scope, site);
  if (!each || !once) return once;
  return {
    ...once,
    rolled: once.rolled || each.source.rolled,
    reads: [...once.reads, ...each.source.reads],
    edits(env, start, newId) {
      let current = start;
      return each.list(env).flatMap((entry) => {
        each.enter(entry);
        const edits = once.edits(env, current, newId);
        current = edits.reduce(applyEdit, current);
        return edits;
      });
    },
  };
}

function compileOnce(
  effect: Effect,
  sheet: Places,
  scope: Scope,
  site: Site,
): EffectProgram | undefined {
  const [verb, ...others] = (Object.keys(VERBS) as (keyof typeof VERBS)[]).filter(
    (key) => key in effect,
  );
  if (!verb || others.length > 0) {
    site.report('An effect has one of "set", "add", "append" and "remove".');
    return undefined;
  }
  const hasWhere = effect.where !== undefined;
  if (hasWhere === (effect.value !== undefined) || (hasWhere && verb !== "remove")) {
    site.report(
      verb === "remove" ? 'Give either "value" or "where".' : 'Give a "value", and no "where".',
    );
    return undefined;
  }
  const when = site.condition(effect.when, scope);
  return site.at(verb).attempt((): EffectProgram => {
    const place = compilePlace(parse(effect[verb] ?? ""), sheet, scope);
    const formulas = [when, ...place.keys];
    const change = VERBS[verb]({ effect, place, scope, site, formulas });
    return {
      edits: (env, current, newId) => (when.run(env) ? change(env, current, newId) : []),
      root: place.root,
      field: place.field,
      rolled: formulas.some(({ rolled }) => rolled),
      reads: [place.root, ...formulas.flatMap(({ reads }) => [...reads])],
    };
  });
}

function compileValue(draft: Draft, wanted: ValueType): (env: Env) => Value {
  const { effect, scope, site, formulas } = draft;
  const value = site.at("value").value(effect.value ?? "none", scope, wanted);
  formulas.push(value);
  return value.run;
}

function compileSet(draft: Draft): Editor {
  const { place } = draft;
  const value = compileValue(draft, place.type);
  return (env, sheet, newId) => {
    const path = place.path(env);
    const before = readAt(sheet, path);
    const given = normalize(place.field, value(env), newId);
    const step = path.at(-1);
    // A record that is replaced keeps its id.
    const after = typeof step === "object" && isValues(given) ? { ...step, ...given } : given;
    return sameValue(before, after) ? [] : [{ op: "set", path, before, after }];
  };
}

function compileAdd(draft: Draft): Editor {
  const { place } = draft;
  if (place.type.kind !== "number") throw new Mistake('"add" needs a number on the sheet.');
  const value = compileValue(draft, NUMBER);
  return (env, sheet) => {
    const [path, amount] = [place.path(env), value(env) as number];
    if (amount === 0) return [];
    // An entry that was left at its default has to be written out before it can be added to.
    const unwritten = readAt(sheet, path) === undefined && place.type.fallback;
    const start: SheetEdit[] = unwritten ? [{ op: "add", path, amount: unwritten as number }] : [];
    return [...start, { op: "add", path, amount }];
  };
}

function listEntry({ place }: Draft): ValueType {
  if (place.type.kind !== "list") throw new Mistake("This needs a list on the sheet.");
  return place.type.of;
}

function compileAppend(draft: Draft): Editor {
  const { place } = draft;
  const value = compileValue(draft, optional(listEntry(draft)));
  const field = entryField(place.field);
  return (env, _sheet, newId) => {
    const given = value(env);
    if (given === undefined || !field) return [];
    return [{ op: "append", path: place.path(env), value: normalizeEntry(field, given, newId) }];
  };
}

function compileRemove(draft: Draft): Editor {
  const { effect, place, scope, site } = draft;
  const valueType = listEntry(draft);
  const each = iteration(scope, { valueType, keyType: NUMBER });
  const where =
    effect.where === undefined
      ? undefined
      : site.at("where").formula(effect.where, each.scope, FLAG);
  if (where) draft.formulas.push(where);
  const value = compileValue(draft, optional(valueType));
  return (env, sheet) => {
    const path = place.path(env);
    const list = asList(readAt(sheet, path));
    const only = where ? undefined : indexOfEntry(list, value(env));
    const removals = list.flatMap((entry, index): SheetEdit[] => {
      each.enter([entry, index]);
      const taken = where ? where.run(env) : index === only;
      return taken ? [{ op: "remove", path, value: entry, index }] : [];
    });
    // From the end, so that each index still holds when its turn comes.
    return removals.toReversed();
  };
}
