import { editedValue } from "../../edits.ts";
import { orRefusal, RuleError } from "../../errors.ts";
import { labelOf } from "../../fields/limits.ts";
import { deepVisibility } from "../../fields/visibility.ts";
import type { Step } from "../../format/step.ts";
import { Site } from "../../formula/site.ts";
import { NUMBER, optional } from "../../formula/types.ts";
import { applyEffects } from "../../operations/apply.ts";
import { bounded, holdEffects } from "../../operations/hold.ts";
import { UNTOLD } from "../../operations/secrecy.ts";
import { checkKnown } from "../../program/compile-follow-up.ts";
import { compileEffect, type EffectProgram } from "../../program/effects.ts";
import { programOf } from "../../program/index.ts";
import { listed, mapEntries, member, sameValue, type Value, type Values } from "../../values.ts";
import { apply, lift } from "../conditions.ts";
import { frameOf, type LiveFrame, opened } from "../frame.ts";
import { imposeMove, makeMove, toolsOf } from "../moves/make.ts";
import { sealValue } from "../seal.ts";
import { characterOf, endingOf, keepSheet } from "../sheets.ts";
import { named, say } from "../stage.ts";
import type { Actor } from "../state.ts";
import { spend } from "../turns.ts";
import { compileKind } from "./families.ts";
import type { InputProgram } from "./fields.ts";
import { asSent, whyUnfit } from "./moves.ts";
import { compileSentence } from "./sentence.ts";
import { compileGiven, onEach, type StepPlace, type Steps } from "./step-parts.ts";

/** A price that an actor pays itself can refuse. Anything else goes as far as it can. */
function isOwnPrice({ stage, me }: LiveFrame, actor: Actor): boolean {
  return stage.mayRefuse && me === actor.id;
}

function changeSheet(frame: LiveFrame, actor: Actor, effect: EffectProgram): void {
  const { stage: live } = frame;
  const before = characterOf(live, actor);
  const change = { game: live.game, env: frame, before, cost: {} };
  const { newId } = toolsOf(live);
  const whole = orRefusal(() => applyEffects(change, [effect], newId));
  if (whole instanceof RuleError && isOwnPrice(frame, actor)) {
    const field = programOf(live.game).sheet.fields[effect.root];
    const isPlain =
      field &&
      deepVisibility(field) !== "staff_only" &&
      whole.violations.every(({ rule }) => rule === "bounds");
    throw isPlain ? whole : new RuleError([UNTOLD]);
  }
  const hadEnded = endingOf(live, actor) !== null;
  const { sheet, ending } =
    whole instanceof RuleError ? holdEffects(change, [effect], newId) : whole;
  keepSheet(live, actor, sheet);
  if (ending && !hadEnded) say(live, "status", named(actor), ": ", { strong: ending.label });
}

/** The value of one of the encounter's own fields, within its bounds. */
export function fitted(
  { field, size }: InputProgram,
  frame: LiveFrame,
  actorId: string | undefined,
  value: Value,
): Value {
  const most = size ? Math.floor(size.run(frameOf(frame.stage, actorId)) as number) : undefined;
  return bounded(field, most === undefined ? value : Math.min(Number(value), most));
}

function changeField(
  frame: LiveFrame,
  actor: Actor | undefined,
  effect: EffectProgram,
  stored: InputProgram,
): void {
  const { id, type, source } = stored;
  const holder = actor ?? frame.stage.state;
  frame.author = undefined;
  const was =
    type.kind === "text" ? { [id]: opened(frame, type, holder.fields[id]) } : holder.fields;
  const edits = effect.edits(frame, was, String);
  if (edits.length === 0) return;
  const wanted = edits.reduce(editedValue, was[id]);
  const value = fitted(stored, frame, actor?.id, wanted);
  if (actor && source.type !== "track" && isOwnPrice(frame, actor) && !sameValue(value, wanted)) {
    throw new RuleError(
      source.visibility === "staff_only" ? [UNTOLD] : `${labelOf(source, id)} cannot be ${wanted}.`,
    );
  }
  holder.fields = { ...holder.fields };
  holder.fields[id] = sealValue(type, value, frame.author ?? null);
}

function compileEdit(step: Step, place: StepPlace, site: Site): Steps {
  const { book, scope } = place;
  const { when: _when, each: _each, ...once } = step;
  const effect = compileEffect(once, book.places, scope, site);
  if (!effect) return () => undefined;
  const declared = book.fields.get(effect.root);
  if (!declared) book.changed.add(effect.root);
  if (!declared)
    return onEach(step, place, site, (frame, actor) => changeSheet(frame, actor, effect));
  const change = (frame: LiveFrame, actor?: Actor): void =>
    changeField(frame, actor, effect, frame.stage.rules.fields.get(effect.root) as InputProgram);
  if (!declared.source.shared) return onEach(step, place, site, change);
  if (step.on !== undefined)
    site.at("on").report(`"${effect.root}" is shared, so it is on no actor.`);
  return change;
}

function withCause(
  { cause }: Step,
  place: StepPlace,
  site: Site,
): (frame: LiveFrame) => LiveFrame["cause"] {
  const sentence =
    cause === undefined ? undefined : compileSentence(cause, place, site.at("cause"));
  return (frame) => (sentence && !frame.stage.unwatched ? sentence(frame) : frame.cause);
}

function compileApply(step: Step, place: StepPlace, site: Site): Steps {
  const { book, scope } = place;
  const { expr, possible } = compileKind(step.apply ?? "", book.conditions, {
    noun: "condition",
    scope,
    site: site.at("apply"),
  });
  const following = possible.find(({ when }) => when);
  if (following)
    site.at("apply").report(`"${following.id}" follows from its "when", so no step applies it.`);
  // Compiling these now finds steps that would set each other off for ever.
  for (const { applied } of possible) site.at("apply").attempt(() => applied().starts());
  const give = possible[0] && compileGiven(step, possible[0].applied().fields, place, site);
  const source = site.at("source").formula(step.source ?? "none", scope, optional(book.actor));
  const causeOf = withCause(step, place, site);
  return onEach(step, place, site, (frame, bearer) => {
    const kind = expr.run(frame) as string | undefined;
    if (kind === undefined) return;
    const own = frameOf(frame.stage, bearer.id, {}, causeOf(frame));
    give?.(frame, own);
    const fields = mapEntries(own.kept, ({ value }) => value);
    apply(own, bearer, { kind, fields, source: source.run(frame) as string | undefined });
  });
}

function compileLift(step: Step, place: StepPlace, site: Site): Steps {
  const { book, scope } = place;
  const at = site.at("lift");
  const { type } = book.conditions.has(String(step.lift))
    ? { type: NUMBER }
    : new Site([]).formula(step.lift ?? "", scope);
  const item = type.kind === "list" ? type.of : type;
  const isPicked = item.kind === "record" && item.role === "condition";
  const { expr, possible } = isPicked
    ? {
        expr: at.formula(step.lift ?? "", scope),
        possible: [...book.conditions.values()].filter((each) => each.type.fields === item.fields),
      }
    : compileKind(step.lift ?? "", book.conditions, { noun: "condition", scope, site: at });
  for (const { applied } of possible) at.attempt(() => applied().ends());
  if (!isPicked) {
    return onEach(step, place, site, (frame, bearer) => {
      const wanted = expr.run(frame);
      for (const { id, kind } of bearer.conditions)
        if (kind === wanted) lift(frame.stage, bearer, id, step.quietly);
    });
  }
  if (step.on !== undefined) site.at("on").report("These conditions say whose they are.");
  return (frame) => {
    for (const record of listed(expr.run(frame))) {
      const bearer = frame.stage.state.actors.find(({ id }) => id === member(record, "bearer"));
      if (bearer) lift(frame.stage, bearer, member(record, "id"), step.quietly);
    }
  };
}

function compileSpend(step: Step, place: StepPlace, site: Site): Steps {
  const { book, scope } = place;
  const { expr } = compileKind(step.spend ?? "", book.budgets, {
    noun: "budget",
    scope,
    site: site.at("spend"),
  });
  const amount = site.at("value").value(step.value ?? 1, scope, NUMBER);
  return onEach(step, place, site, (frame, actor) => {
    const id = expr.run(frame);
    if (id !== undefined) spend(actor, String(id), amount.run(frame) as number);
  });
}

function compileDo(step: Step, place: StepPlace, site: Site): Steps {
  const { routines } = place.book;
  checkKnown(step.do ?? "", [...routines.keys()], "routine", site.at("do"));
  const routine = site.at("do").attempt(() => routines.get(step.do ?? "")?.());
  if (!routine) return () => undefined;
  if (place.found && routine.rolls) place.found.rolls = true;
  const give = compileGiven(step, routine.input, place, site);
  const causeOf = withCause(step, place, site);
  return onEach(step, place, site, (frame, actor) => {
    const own = frameOf(frame.stage, actor.id, {}, causeOf(frame));
    own.secrets = frame.secrets;
    own.isMuted = frame.isMuted;
    give(frame, own);
    routine.run(own);
  });
}

function compileMake(step: Step, place: StepPlace, site: Site): Steps {
  const { game } = place.book;
  checkKnown(
    step.make ?? "",
    game.moves.map(({ id }) => id),
    "move",
    site.at("make"),
  );
  const move = game.moves.find(({ id }) => id === step.make);
  const program = programOf(game)
    .operations.get("moves")
    ?.get(step.make ?? "");
  if (!move || !program) return () => undefined;
  for (const { id } of game.sheet) place.book.changed.add(id);
  const fault = whyUnfit(move);
  if (fault) site.at("make").report(fault);
  const given = (step.with ? site.at("with") : site).value(
    step.with ?? {},
    place.scope,
    program.input,
  );
  return onEach(step, place, site, (frame, actor) => {
    const input = asSent(move.input, given.run(frame) as Values);
    (isOwnPrice(frame, actor) ? makeMove : imposeMove)(frame.stage, actor, move, input);
  });
}

/** The steps that change something, by their verb. */
export const CHANGES = {
  set: compileEdit,
  add: compileEdit,
  append: compileEdit,
  remove: compileEdit,
  apply: compileApply,
  lift: compileLift,
  spend: compileSpend,
  do: compileDo,
  make: compileMake,
};
