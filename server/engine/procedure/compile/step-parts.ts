import type { Step } from "../../format/step.ts";
import type { Expr } from "../../formula/expr.ts";
import { extend, RESERVED_NAMES, type Scope } from "../../formula/scope.ts";
import type { Site } from "../../formula/site.ts";
import { describeType, type ValueType } from "../../formula/types.ts";
import { leavesOf } from "../../operations/rule-reads.ts";
import { listed } from "../../values.ts";
import { type Frame, keep, keptValue, type LiveFrame } from "../frame.ts";
import { actorOf, say } from "../stage.ts";
import type { Actor } from "../state.ts";
import type { InputProgram } from "./fields.ts";
import type { EncounterDeclarations } from "./rules.ts";
import { compileSentence, type Wording } from "./sentence.ts";

export type Steps = (frame: LiveFrame) => void;

/** Where a step stands: what it can name. */
export interface StepPlace extends Wording {
  book: EncounterDeclarations;
  /** The rolls above it, by name, each with its check. */
  rolls?: Record<string, string>;
  /** What its steps have been found to do. */
  found?: { rolls: boolean };
}

export function withName(scope: Scope, name: string, expr: Expr): Scope {
  return { ...scope, locals: new Map([...scope.locals, [name, expr]]) };
}

/** Brings in values that are kept as `NAME.PART`. */
export function withGroup(
  scope: Scope,
  name: string,
  types: [string, ValueType][],
  site: Site,
): Scope {
  if (name !== "input" && (RESERVED_NAMES.has(name) || name === "me")) {
    site.report(`"${name}" already means something else here. Choose another name.`);
  }
  const parts = types.map(
    ([part, type]) => [part, (): Expr => keptValue(`${name}.${part}`, type)] as const,
  );
  const locals = new Map([...scope.locals].filter(([local]) => local !== name));
  return extend({ ...scope, locals }, [[name, new Map(parts)]]);
}

/** Logs the step's `say`, if it has one. */
export function sayer(
  { say: text, kind = "action" }: Step,
  place: StepPlace,
  site: Site,
): Steps | undefined {
  if (text === undefined) return undefined;
  const sentence = compileSentence(text, place, site.at("say"));
  return (frame) => {
    if (!frame.stage.unwatched && !frame.isMuted) say(frame.stage, kind, ...sentence(frame));
  };
}

/** Does something for each actor that the step is `on`. */
export function onEach(
  { on }: Step,
  { scope }: StepPlace,
  site: Site,
  work: (frame: LiveFrame, actor: Actor) => void,
): Steps {
  if (on === undefined) {
    if (!scope.names.has("me"))
      site.report('These steps are no actor\'s own, so say whom this is "on".');
    return (frame) => work(frame, actorOf(frame.stage, frame.me));
  }
  const { type, run } = site.at("on").formula(on, scope);
  const { kind } = type.kind === "list" ? type.of : type;
  if (kind !== "actor" && kind !== "broken") {
    site
      .at("on")
      .report(`This must be an actor or a list of them, but it is ${describeType(type)}.`);
  }
  return (frame) => {
    for (const id of listed(run(frame))) work(frame, actorOf(frame.stage, id));
  };
}

/** A step's `with`, for a routine or a condition. Each value keeps what it rests on. */
export function compileGiven(
  { with: written = {} }: Step,
  inputs: InputProgram[],
  { scope }: StepPlace,
  site: Site,
): (frame: Frame, into: Frame) => void {
  const types = inputs.map(({ id, type, initial }) => [
    id,
    initial ? { ...type, optional: true } : type,
  ]);
  const type: ValueType = { kind: "record", fields: Object.fromEntries(types) };
  (Object.keys(written).length > 0 ? site.at("with") : site).value(written, scope, type);
  const given = new Map(leavesOf(written, scope, type).map(({ input, expr }) => [input, expr]));
  return (frame, into) => {
    for (const { id, key, initial } of inputs) {
      const expr = given.get(id);
      const kept = expr && keep(expr, frame);
      into.kept[key] =
        kept?.value === undefined && initial ? keep(initial, into) : (kept ?? { value: undefined });
    }
  };
}
