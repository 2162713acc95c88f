// After a die is drawn it is too late to refuse, so each effect goes as far as the rules let it.

import type { SheetEdit } from "../edits.ts";
import { orRefusal, RuleError, type Violation } from "../errors.ts";
import { boundsOf } from "../fields/limits.ts";
import { trackContent } from "../fields/violations.ts";
import type { Field, Fields } from "../format/field.ts";
import type { EffectProgram } from "../program/effects.ts";
import { entryField } from "../program/places.ts";
import { asList, isValues, mapEntries, sameValue, type Value, type Values } from "../values.ts";
import {
  type AppliedEffects,
  balancesAfter,
  type Edited,
  judge,
  type PendingChange,
  withEdits,
} from "./apply.ts";

/** Is told of an effect that did not fit, with why, and with what was done instead. */
type OnHeld = (effect: EffectProgram, violations: Violation[], instead: string) => void;

/** Applies the effects that fit, and the rest in part or not at all. */
export function holdEffects(
  agreed: PendingChange,
  effects: EffectProgram[],
  newId: () => string,
  onHeld?: OnHeld,
): AppliedEffects {
  // The cost is paid already, so whatever it breaks is no fault of an effect.
  const before = { sheet: agreed.before.sheet, balances: balancesAfter(agreed) };
  const work = { ...agreed, before, cost: {} };
  let done: Edited = { sheet: before.sheet, edits: [] };
  let applied: AppliedEffects | undefined;
  let rest = effects;
  while (rest[0]) {
    // Effects may be allowed only together, so the longest run of them that fits goes first.
    const run = longestRun(work, done, rest, newId);
    done = run?.done ?? holdEffect(work, done, rest[0], newId, onHeld);
    applied = run?.applied;
    rest = rest.slice(run?.length ?? 1);
  }
  return applied ?? ifAllowed(work, done) ?? { ...done, ending: undefined };
}

function ifAllowed(work: PendingChange, edited: Edited): AppliedEffects | undefined {
  const judged = orRefusal(() => judge(work, edited));
  if (judged instanceof RuleError) return undefined;
  return judged.violations.length === 0 ? judged : undefined;
}

function longestRun(
  work: PendingChange,
  start: Edited,
  effects: EffectProgram[],
  newId: () => string,
): { length: number; done: Edited; applied: AppliedEffects } | undefined {
  const stages: Edited[] = [];
  for (const effect of effects) {
    const last = stages.at(-1) ?? start;
    const next = orRefusal(() => withEdits(last, effect.edits(work.env, last.sheet, newId)));
    if (next instanceof RuleError) break;
    stages.push(next);
  }
  for (const [index, done] of [...stages.entries()].toReversed()) {
    const applied = ifAllowed(work, done);
    if (applied) return { length: index + 1, done, applied };
  }
  return undefined;
}

function holdEffect(
  work: PendingChange,
  start: Edited,
  effect: EffectProgram,
  newId: () => string,
  onHeld: OnHeld | undefined,
): Edited {
  let edits: SheetEdit[] = [];
  const { violations } = orRefusal(() => {
    edits = effect.edits(work.env, start.sheet, newId);
    return judge(work, withEdits(start, edits));
  });
  const done = edits.reduce((sofar, edit) => holdEdit(work, sofar, edit, effect.field), start);
  const instead = sameValue(done.sheet, start.sheet)
    ? "That change was left out."
    : "That change went as far as it could.";
  onHeld?.(effect, violations, instead);
  return done;
}

function holdEdit(work: PendingChange, start: Edited, edit: SheetEdit, field: Field): Edited {
  const tried = (other: SheetEdit): Edited | undefined => {
    const edited = orRefusal(() => withEdits(start, [other]));
    return edited instanceof RuleError || !ifAllowed(work, edited) ? undefined : edited;
  };
  if (edit.op === "remove") return tried(edit) ?? start;
  if (edit.op === "append") {
    return tried({ ...edit, value: bounded(entryField(field), edit.value) }) ?? start;
  }
  if (edit.op === "add") {
    return farthest(0, edit.amount, (amount) => tried({ ...edit, amount })) ?? start;
  }
  const triedWith = (after: Value): Edited | undefined => tried({ ...edit, after });
  const from = edit.before ?? field.default;
  if (typeof from === "number" && typeof edit.after === "number") {
    return farthest(from, edit.after, triedWith) ?? start;
  }
  return triedWith(bounded(field, edit.after)) ?? start;
}

/** Halves its way to the last whole step that is allowed, be the limit a field's or a gate's. */
function farthest(
  from: number,
  to: number,
  triedWith: (value: number) => Edited | undefined,
): Edited | undefined {
  let found: Edited | undefined;
  let [allowed, most] = [0, Math.floor(Math.abs(to - from))];
  while (allowed < most) {
    const steps = allowed + Math.ceil((most - allowed) / 2);
    const edited = triedWith(from + Math.sign(to - from) * steps);
    if (edited) [found, allowed] = [edited, steps];
    else most = steps - 1;
  }
  return found;
}

/** The nearest values that their fields' own bounds allow. */
export function boundedValues(fields: Fields | undefined, values: Values): Values {
  return mapEntries(values, (value, name) => bounded(fields?.[name], value));
}

export function bounded(field: Field | undefined, value: Value): Value {
  if (!field || value === undefined) return value;
  const { min, max } = boundsOf(field);
  switch (field.type) {
    case "number":
      return Math.max(min, Math.min(Math.trunc(Number(value)), max)) + 0;
    case "text":
      return [...String(value)].slice(0, max).join("");
    case "track":
      return bounded(trackContent(field.marks), value);
    case "list": {
      const entries = field.unique ? [...new Set(asList(value))] : asList(value);
      return entries.slice(0, max).map((entry) => bounded(field.of, entry));
    }
    case "map":
      return isValues(value) ? mapEntries(value, (entry) => bounded(field.of, entry)) : value;
    case "record":
      return isValues(value) ? boundedValues(field.fields, value) : value;
    case "flag":
    case "choice":
    case "entry":
      return value;
  }
}
