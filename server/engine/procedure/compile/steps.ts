import type { Step } from "../../format/step.ts";
import { entriesOf } from "../../formula/entries.ts";
import type { Expr } from "../../formula/expr.ts";
import type { Site } from "../../formula/site.ts";
import { optional, type ValueType } from "../../formula/types.ts";
import { asList, listed } from "../../values.ts";
import { countStep, leaveOut, WORK_PER_STEP } from "../attempts.ts";
import { keep, keptValue } from "../frame.ts";
import { compileAsk } from "./ask.ts";
import { CHANGES } from "./changes.ts";
import { compileRoll } from "./roll.ts";
import { type StepPlace, type Steps, sayer, withName } from "./step-parts.ts";

const ANYWHERE = ["when", "each", "as", "house", "common", "retired"];
const EFFECT = ["value", "on"];

/** What each kind of step takes besides those. The first that a step has is its kind. */
const KEYS = {
  roll: ["with", "say", "kind", "same_dice", "odds", "itemize"],
  ask: [
    ...["label", "to", "what", "about", "say", "kind", "input", "waits"],
    ...["possible_only", "holds", "meanwhile", "picked_by"],
  ],
  set: EFFECT,
  add: EFFECT,
  append: EFFECT,
  remove: [...EFFECT, "where"],
  apply: ["on", "source", "with", "cause"],
  lift: ["on", "quietly"],
  spend: EFFECT,
  do: ["on", "with", "cause"],
  make: ["on", "with"],
  steps: [],
  say: ["kind"],
} satisfies Partial<Record<keyof Step, string[]>>;

type Verb = keyof typeof KEYS;
const VERBS = Object.keys(KEYS) as Verb[];

function verbOf(step: Step, site: Site): Verb | undefined {
  const verb = VERBS.find((each) => each in step);
  if (!verb) {
    site.report(`A step does one of these: ${VERBS.join(", ")}.`);
    return undefined;
  }
  const allowed: string[] = [verb, ...ANYWHERE, ...KEYS[verb]];
  const stray = Object.keys(step).filter(
    (key) => !allowed.includes(key) || (verb === "ask" && ["when", "each"].includes(key)),
  );
  for (const key of stray) {
    const advice = ANYWHERE.includes(key)
      ? 'Put it on a step with "steps" around this one.'
      : "Give that a step of its own, or drop it.";
    site.at(key).report(`A step with "${verb}" cannot have "${key}". ${advice}`);
  }
  return stray.length === 0 ? verb : undefined;
}

/** An `each`: its entries, and the name by which one is read. A single value is a list of one, or none. */
function compileEach(
  step: Step,
  place: StepPlace,
  site: Site,
): { place: StepPlace; repeat(once: Steps): Steps } {
  if (step.each === undefined) return { place, repeat: (once) => once };
  const source = site.at("each").formula(step.each, place.scope);
  const isMany = ["list", "table", "map"].includes(source.type.kind);
  const entries = isMany ? entriesOf(source, '"each"') : undefined;
  const type: ValueType = entries?.valueType ?? optional(source.type, false);
  const list: Expr = {
    ...source,
    type: { kind: "list", of: type },
    run: (env) => entries?.list(env).map(([value]) => value) ?? listed(source.run(env)),
  };
  const name = "roll" in step ? "it" : (step.as ?? "it");
  return {
    place: { ...place, scope: withName(place.scope, name, keptValue(name, type)) },
    repeat: (once) => (frame) => {
      const { value, secrets } = keep(list, frame);
      const { kept } = frame;
      const outer = kept[name];
      for (const each of asList(value)) {
        kept[name] = { value: each, secrets };
        once(frame);
      }
      if (outer) kept[name] = outer;
    },
  };
}

/** One step, and the names in reach of those after it. */
function compileStep(
  verb: Exclude<Verb, "ask">,
  step: Step,
  outer: StepPlace,
  site: Site,
): { run: Steps; next: StepPlace } {
  const { place, repeat } = compileEach(step, outer, site);
  const when = step.when === undefined ? undefined : site.condition(step.when, place.scope);
  const roll = verb === "roll" ? compileRoll(step, place, site) : undefined;
  let act = roll?.run ?? ((): void => undefined);
  if (verb === "say") act = sayer(step, place, site) ?? act;
  else if (verb === "steps") act = compileBlock(step.steps ?? [], place, site.at("steps"));
  else if (verb !== "roll") act = CHANGES[verb](step, place, site);
  const once = guarded((frame) => {
    if (!when || when.run(frame)) act(frame);
  });
  const next = roll && step.each === undefined ? roll.next : outer;
  return { run: step.each === undefined ? once : guarded(repeat(once)), next };
}

function guarded(step: Steps): Steps {
  return (frame) => {
    if (!countStep(frame.stage)) return;
    try {
      step(frame);
    } catch (error) {
      leaveOut(frame.stage, error);
    }
    frame.stage.steps += frame.steps / WORK_PER_STEP;
    frame.steps = 0;
  };
}

/** What is worked out inside stays inside. */
function compileBlock(sources: Step[], place: StepPlace, site: Site): Steps {
  const steps = compileSteps(sources, place, site);
  if (!sources.some((step) => "roll" in step || "ask" in step)) return steps;
  return (frame) => steps({ ...frame, kept: { ...frame.kept } });
}

/** An `ask` takes the rest of its own list with it, to run when it is answered. */
export function compileSteps(sources: Step[], first: StepPlace, site: Site, from = 0): Steps {
  const steps: Steps[] = [];
  let place = first;
  for (const [index, step] of [...sources.entries()].slice(from)) {
    const verb = verbOf(step, site.at(index));
    if (!verb || step.retired) continue;
    if (verb === "ask") {
      const rest = (answered: StepPlace): Steps => compileSteps(sources, answered, site, index + 1);
      steps.push(guarded(compileAsk(step, place, rest, site.at(index))));
      break;
    }
    const { run, next } = compileStep(verb, step, place, site.at(index));
    steps.push(run);
    place = next;
  }
  return (frame) => {
    for (const step of steps) step(frame);
  };
}
