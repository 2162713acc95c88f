import { form, pickOne, withFields } from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import type { Value, Values } from "../values.ts";
import { attempt, HiddenRefusal, rehearse, stopRehearsal } from "./attempts.ts";
import type { AskProgram } from "./compile/ask.ts";
import type { InputProgram, Pickable } from "./compile/fields.ts";
import { textOf } from "./conditions.ts";
import { type Frame, frameOf, type LiveFrame, orElse } from "./frame.ts";
import { fieldSchema, formOf, offered, readInputs } from "./inputs.ts";
import {
  type Given,
  type LiveStage,
  nextNumber,
  type Playable,
  refuseField,
  type Stage,
  say,
} from "./stage.ts";
import type { Prompt } from "./state.ts";
import { holdingPrompts } from "./turns.ts";

export function askOf({ rules }: Stage, { action }: Prompt): AskProgram {
  return rules.asks.get(action) as AskProgram;
}

function resumed<On extends Stage>(stage: On, { me, kept, cause }: Prompt): Frame<On> {
  return frameOf(stage, me, { ...kept }, cause);
}

function goOn(ask: AskProgram, frame: LiveFrame, given: Given): void {
  if (!readInputs(ask.input, frame, given)) throw new HiddenRefusal("It is ruled out.");
  ask.rest(frame);
}

function rehearseAnswer(ask: AskProgram, frame: Frame, answer: Pickable): RuleError | undefined {
  return rehearse(frame.stage, (stage) =>
    goOn(ask, { ...frame, stage, kept: { ...frame.kept } }, answerOf(ask, answer)),
  );
}

function answerOf({ choice }: AskProgram, { id }: Pick<Pickable, "id">): Given {
  return { input: { [choice?.name ?? ""]: id }, author: null };
}

/** Where the one input is a choice: the answers that the steps would allow. */
function possibleAnswers(ask: AskProgram, frame: Frame): Pickable[] {
  const answers = ask.choice ? offered(ask.choice, frame) : [];
  if (!ask.source.possible_only) return answers;
  const stage = { ...frame.stage, unwatched: true, sees: undefined, foresight: undefined };
  return answers.filter((answer) => !rehearseAnswer(ask, { ...frame, stage }, answer));
}

/** The default first. The others are looked at only if it will not do. */
function* offeredFrom(choice: InputProgram, frame: Frame, first: Value): Generator<Pickable> {
  if (first !== undefined) yield* offered(choice, frame, first);
  yield* offered(choice, frame).filter(({ id }) => id !== first);
}

/** A default that is not possible gives way to the first answer that is. */
function takeDefaults(ask: AskProgram, frame: LiveFrame): void {
  const { choice } = ask;
  if (!choice) {
    goOn(ask, frame, { input: {}, author: null });
    return;
  }
  const first = choice.initial?.run(frame);
  const refusals: RuleError[] = [];
  for (const answer of offeredFrom(choice, frame, first)) {
    const refusal = attempt(frame.stage, () => goOn(ask, frame, answerOf(ask, answer)));
    if (!refusal) return;
    if (!ask.source.possible_only) throw refusal;
    refusals.push(refusal);
  }
  const [plainest] = refusals.sort((one, other) => one.violations.length - other.violations.length);
  throw plainest ?? new RuleError(`There is no way to ${ask.to}.`);
}

/** Takes an `ask` step. */
export function beginAsk(ask: AskProgram, frame: LiveFrame): void {
  const { stage: live, me, kept, cause } = frame;
  if (live.foresight) {
    // The answer is not known yet, and a standing one may be a secret.
    const answers = possibleAnswers(ask, { ...frame, secrets: undefined });
    // This gives the reason why there is none.
    if (ask.choice && answers.length === 0) takeDefaults(ask, frame);
    for (const answer of answers) {
      live.foresight.answer = answer.id;
      rehearseAnswer(ask, frame, answer);
    }
    stopRehearsal();
  }
  const isOpen = ask.waits.run(frame) && (!ask.choice || possibleAnswers(ask, frame).length > 1);
  if (!isOpen) {
    takeDefaults(ask, frame);
    return;
  }
  const actor_id = (ask.who.run(frame) as string | undefined) ?? null;
  const prompt = {
    id: String(nextNumber(live)),
    action: ask.id,
    actor_id,
    about: ask.about(frame),
  };
  live.state.prompts = [...live.state.prompts, { ...prompt, me, kept: { ...kept }, cause }];
  ask.say?.(frame);
}

function close({ state }: LiveStage, { id }: Prompt): void {
  state.prompts = state.prompts.filter((each) => each.id !== id);
}

/** Without an answer it takes its defaults. What no answer could carry through comes to nothing. */
export function resume(live: LiveStage, prompt: Prompt, given?: Given): void {
  const ask = askOf(live, prompt);
  const frame = resumed(live, prompt);
  close(live, prompt);
  const refusal = attempt(live, () => (given ? goOn(ask, frame, given) : takeDefaults(ask, frame)));
  if (!refusal) return;
  const isOfForm = refusal.violations.some(({ field }) =>
    ask.input.some(({ name }) => name === field),
  );
  const hasBetter = given && isOfForm && (!ask.choice || possibleAnswers(ask, frame).length > 0);
  if (hasBetter && !(refusal instanceof HiddenRefusal)) throw refusal;
  say(live, "action", `The ${ask.what} comes to nothing.`);
}

function pickedPrompt(prompts: Prompt[], field: string | undefined, input: Values): Prompt {
  const prompt = prompts.find(({ id }) => field === undefined || id === input[field]);
  return prompt ?? refuseField(field ?? null, "That is not one of the choices.");
}

/** The prompts that wait for an actor, or with null for a manager. The oldest comes first. */
export function* answersOf(stage: Stage, actorId: string | null): Generator<Playable> {
  for (const ask of stage.rules.asks.values()) {
    const { label, picked_by } = ask.source;
    const prompts = stage.state.prompts.filter(
      (each) => each.action === ask.id && each.actor_id === actorId,
    );
    const [first] = prompts;
    if (!first) continue;
    yield {
      action: ask.id,
      show() {
        const frame = { ...resumed(stage, first), isForm: true };
        const possible = orElse(() => possibleAnswers(ask, frame), []);
        const own = formOf(ask.input, frame, (input) =>
          fieldSchema(input, frame, possible.length > 0 ? possible : undefined),
        );
        const choices = prompts.map(({ id, about }) => ({ id, label: textOf(stage, about) }));
        const which = form(picked_by ? { [picked_by]: pickOne("Which", choices) } : {});
        return {
          label: label ?? ask.id,
          description: picked_by ? "" : textOf(stage, first.about),
          form: withFields(own, which),
          prominence: ask.holds || actorId !== null ? "prompt" : "normal",
        };
      },
      run: (live, given) => resume(live, pickedPrompt(prompts, picked_by, given.input), given),
    };
  }
}

/** Why a prompt holds this action up. Without one, why it holds up the turn. */
export function whyHeld(stage: Stage, action = ""): string | null {
  if (stage.state.prompts.length === 0 || stage.rules.asks.has(action)) return null;
  const prompt = holdingPrompts(stage).find(
    (each) => !askOf(stage, each).source.meanwhile?.includes(action),
  );
  if (!prompt) return null;
  const name = prompt.actor_id === null ? "A manager" : stage.nameOf(prompt.actor_id);
  return `${name} must first ${askOf(stage, prompt).to}.`;
}

/** A departure cancels the prompts of those who leave. */
export function cancelPrompts(live: LiveStage, prompts: Prompt[], leavingIds: string[]): void {
  for (const prompt of prompts) {
    const actor_id = leavingIds.find((id) => id === prompt.me || id === prompt.actor_id);
    if (!actor_id) continue;
    close(live, prompt);
    say(
      live,
      "action",
      "With ",
      { actor_id },
      ` gone, the ${askOf(live, prompt).what} comes to nothing.`,
    );
  }
}
