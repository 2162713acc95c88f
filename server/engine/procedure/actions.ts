import type { Chance, Command, Part } from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import type { FormSchema } from "../rules/json-schema.ts";
import { attempt, HiddenRefusal, rehearse } from "./attempts.ts";
import type { ActionProgram, Requirement } from "./compile/actions.ts";
import type { InputProgram, Pickable } from "./compile/fields.ts";
import { isOut, textOf } from "./conditions.ts";
import { type Frame, frameOf, isKnown, orElse, trace } from "./frame.ts";
import { fieldSchema, formOf, offered, readInputs } from "./inputs.ts";
import {
  AWAITS_CONTESTS,
  actorOf,
  type Given,
  type LiveStage,
  named,
  type Playable,
  refuseField,
  type Stage,
  say,
} from "./stage.ts";
import type { Actor } from "./state.ts";
import {
  budgetLeft,
  claimTurn,
  hasTurn,
  runMoment,
  spend,
  whyCannotAct,
  whyNotItsTurn,
} from "./turns.ts";

/** Why the actor cannot take the action now, or pay for it. */
function whyNotNow({ source, spends, amount }: ActionProgram, frame: Frame): string | null {
  const { stage, me } = frame;
  if (me === undefined) return null;
  const actor = actorOf(stage, me);
  const budget = stage.rules.budgets.get(spends.run(frame) as string);
  const early = source.any_time || budget?.anyTime ? null : whyNotItsTurn(stage, actor);
  if (early || !budget) return early;
  const [left, wanted] = [budgetLeft(stage, actor, budget), amount.run(frame) as number];
  if (left >= wanted) return null;
  return `${stage.nameOf(me)} has ${left > 0 ? `only ${left}` : "no"} ${budget.label} action left.`;
}

/** Its message if it is broken. One that rests on a secret is met only when the action is taken. */
function whyBroken({ holds, message }: Requirement, frame: Frame): string | null {
  const held = trace(holds, frame);
  return held.value || !isKnown(frame.stage, held) ? null : textOf(frame.stage, message(frame));
}

/** The first reason against it among the rules that read no input, or else only this one. */
function whyRefused(action: ActionProgram, frame: Frame, input?: string): string | null {
  const applies = (inputs: string[]): boolean => inputs.length <= 1 && inputs[0] === input;
  const reason = applies(action.costInputs) ? whyNotNow(action, frame) : null;
  return action.requires.reduce<string | null>(
    (found, rule) => found ?? (applies(rule.inputs) ? whyBroken(rule, frame) : null),
    reason,
  );
}

function isOffered({ when }: ActionProgram, frame: Frame): boolean {
  const holds = orElse(() => trace(when, frame), { value: false });
  return holds.value === true || !isKnown(frame.stage, holds);
}

/** What can be said against it before any input is given. */
export function whyBlocked(action: ActionProgram, frame: Frame): string | null {
  const { stage, me } = frame;
  const { label, while_out, any_time } = action.source;
  if (stage.state.rolled && me !== undefined && !any_time) return AWAITS_CONTESTS;
  const out = me === undefined || while_out ? null : whyCannotAct(stage, actorOf(stage, me));
  if (out) return out;
  if (!isOffered(action, frame)) return `${label} is of no use just now.`;
  return orElse(() => whyRefused(action, frame), null);
}

interface Sifted {
  choices: Pickable[];
  /** Why the other choices were left off. */
  reasons: string[];
}

function sift(action: ActionProgram, input: InputProgram, frame: Frame): Sifted {
  const reasons = new Set<string>();
  const choices = offered(input, frame).filter(({ value }) => {
    const kept = { [input.key]: { value } };
    const reason =
      !input.source.many && orElse(() => whyRefused(action, { ...frame, kept }, input.id), null);
    if (reason) reasons.add(reason);
    return !reason;
  });
  return { choices, reasons: [...reasons] };
}

/** Whether any rule can refuse one of this input's choices by itself. */
function isRuled({ costInputs, requires }: ActionProgram, { id }: InputProgram): boolean {
  return costInputs.includes(id) || requires.some(({ inputs }) => inputs.includes(id));
}

function show(
  action: ActionProgram,
  stage: Stage,
  actor: Actor | undefined,
): ReturnType<Playable["show"]> {
  const { source, input, spends, costInputs } = action;
  const frame = { ...frameOf(stage, actor?.id), isForm: true };
  let blocked = whyBlocked(action, frame);
  let isPointless = blocked !== null && !isOffered(action, frame);
  const isWaiting = actor !== undefined && (!hasTurn(stage, actor) || isOut(stage, actor));
  const isIdle = (): boolean => isPointless || (blocked !== null && isWaiting);
  // Most options are idle, and nobody is shown their forms.
  const form = formOf(isIdle() ? [] : input, frame, (each): FormSchema => {
    const { choices, reasons = [] }: Partial<Sifted> =
      each.picks && isRuled(action, each) ? sift(action, each, frame) : {};
    const schema = fieldSchema(each, frame, choices);
    if ((schema.items ?? schema).enum?.length === 0 && !each.source.optional) {
      blocked ??= reasons.join(" ") || `${source.label} has nothing to be used on.`;
      isPointless ||= reasons.length === 0;
    }
    if (reasons.length === 0) return schema;
    return { ...schema, description: [schema.description ?? [], reasons].flat().join(" ") };
  });
  const budget = costInputs.length === 0 ? orElse(() => spends.run(frame), undefined) : undefined;
  return {
    label: source.label,
    description: source.description ?? "",
    cost: stage.rules.budgets.get(budget as string)?.label ?? null,
    form,
    blocked,
    prominence: isIdle() ? "idle" : "normal",
    has_odds: action.rolls,
    needs_reason: source.needs_reason,
  };
}

function pay(
  { source, spends, amount }: ActionProgram,
  frame: Frame<LiveStage>,
  actor: Actor,
): void {
  const { stage: live } = frame;
  const budget = live.rules.budgets.get(spends.run(frame) as string);
  const takesTurn = !source.any_time && !budget?.anyTime;
  if (takesTurn) claimTurn(live, actor);
  if (budget) spend(actor, budget.id, amount.run(frame) as number);
  if (budget && takesTurn) runMoment(live, "acts", actor);
}

/** Holds the input to the rules. It says whether something that the actor cannot know rules it out. */
function admit(action: ActionProgram, frame: Frame, given: Given): "open" | "hidden" {
  const blocked = whyBlocked(action, frame);
  if (blocked) throw new RuleError(blocked);
  const isOpen = readInputs(action.input, frame, given);
  const late = whyNotNow(action, frame);
  if (late) throw new RuleError(late);
  for (const rule of action.requires) {
    const broken = whyBroken(rule, frame);
    if (broken) refuseField(rule.field, broken);
  }
  const holds = [action.when, ...action.requires.map((rule) => rule.holds)];
  return isOpen && holds.every(({ run }) => run(frame)) ? "open" : "hidden";
}

function take(
  action: ActionProgram,
  live: LiveStage,
  actorId: string | undefined,
  given: Given,
): void {
  const actor = actorId === undefined ? undefined : actorOf(live, actorId);
  const { label } = action.source;
  const cause: Part[] = actor ? [named(actor), `'s ${label}`] : ["a manager's ruling"];
  const frame = frameOf(live, actorId, {}, cause);
  const standing = admit(action, frame, given);
  if (actor) pay(action, frame, actor);
  // Where nothing is hidden, a refusal ends the request, and there is nothing to take back.
  if (!live.sees) {
    action.run(frame);
    return;
  }
  const refusal = standing === "open" ? attempt(live, () => action.run(frame)) : undefined;
  if (refusal && !(refusal instanceof HiddenRefusal) && live.mayRefuse) throw refusal;
  if (refusal || standing === "hidden")
    say(live, "action", ...(actor ? cause : [label]), " comes to nothing.");
}

/** An actor's actions, or without one a manager's tools. */
export function* actionsOf(stage: Stage, actor?: Actor): Generator<Playable> {
  for (const action of stage.rules.actions.values()) {
    if ((action.source.by === "staff") !== (actor === undefined)) continue;
    if (action.source.characters_only && actor?.npc) continue;
    yield {
      action: action.id,
      show: () => show(action, stage, actor),
      run: (live, given) => take(action, live, actor?.id, given),
    };
  }
}

/** The chances of the first roll that an action would make, unless they rest on a secret. */
export function actionOdds(stage: Stage, action: ActionProgram, given: Command): Chance[] {
  const foresight = { chances: [], secrets: [] };
  const refusal = rehearse(stage, (live) => {
    const frame = frameOf({ ...live, foresight }, given.actor_id ?? undefined);
    if (admit(action, frame, given) === "hidden") return;
    action.run({ ...frame, secrets: foresight.secrets });
  });
  if (refusal && !(refusal instanceof HiddenRefusal)) throw refusal;
  return isKnown(stage, foresight) ? foresight.chances : [];
}
