import { form, type Option, withFields } from "../../../../engine/encounters/index.ts";
import type { Context } from "../../../../runtime/index.ts";
import type { Encounter, EncounterActor, Participant } from "../../../encounters/api.ts";
import { MAX_BUTTON_LABEL } from "../../components.ts";
import { read } from "../../console.ts";
import { offered, prose, type Task, type Topic } from "../topic.ts";
import { describeFight, ownAmong, riskLines } from "./fight-lines.ts";

const MAX_FIGHTS = 25;
const MAX_ANSWER_BUTTONS = 10;

function offeredOn(context: Context, fight: Encounter, name: string): Task[] {
  return offered(context, "encounters", fight, name);
}

/** A prompt with one short question is answered with one press, as in the console. */
function asAnswers(task: Task): Task[] {
  const [[name, field] = [], other] = Object.entries(task.form.properties ?? {});
  if (!name || !field) return [{ ...task, instant: true }];
  const { enum: ids, "x-labels": labels = ids } = field;
  const mayStayEmpty = !task.form.required?.includes(name) && field.default === undefined;
  if (other || !ids || !labels || mayStayEmpty) return [task];
  const fits = labels.every((label) => label.length <= MAX_BUTTON_LABEL);
  if (!fits || ids.length > MAX_ANSWER_BUTTONS) return [task];
  return ids.map((id, position) => ({
    ...task,
    fixed: { ...task.fixed, [name]: id },
    label: labels[position] ?? id,
    form: form({}),
    instant: true,
  }));
}

function optionTasks(actor: EncounterActor, option: Option): Task[] {
  const isPrompt = option.prominence === "prompt";
  const task: Task = {
    action: "act",
    fixed: { actor_id: actor.id, action: option.action },
    label: option.cost ? `${option.label} (${option.cost})` : option.label,
    lines: [prose(option.description)],
    form: option.form,
    tone: isPrompt ? "primary" : "normal",
    blocked: option.blocked,
  };
  return isPrompt ? asAnswers(task) : [task];
}

function turnTasks(context: Context, fight: Encounter, actor: EncounterActor): Task[] {
  const prompts = actor.options.filter(({ prominence }) => prominence === "prompt");
  const others = actor.options.filter((option) => !prompts.includes(option));
  const tasks = [...prompts, ...others].flatMap((option) => optionTasks(actor, option));
  if (prompts.length > 0 || !fight.turn_actor_ids.includes(actor.id)) return tasks;
  const ending = offeredOn(context, fight, "advance").map(
    (task): Task => ({
      ...task,
      fixed: { actor_id: actor.id },
      label: fight.advance_label ?? task.label,
      form: form({}),
      tone: "primary",
      instant: true,
    }),
  );
  return [...tasks, ...ending];
}

/** Consent is a field that starts as it stands, and changes only when the form is sent. */
function consentTasks(context: Context, fight: Encounter, actor: Participant): Task[] {
  if (!actor.actions.includes("consent")) return [];
  return offeredOn(context, fight, "consent").map((task) => ({
    ...task,
    fixed: { actor_id: actor.id },
    form: form({ consent: { ...task.form.properties?.consent, default: actor.consents === true } }),
  }));
}

function withdrawTasks(context: Context, fight: Encounter, actor: Participant): Task[] {
  if (!actor.actions.includes("withdraw")) return [];
  const own = { fixed: { actor_id: actor.id }, form: form({}) };
  return offeredOn(context, fight, "withdraw").map((task) => ({ ...task, ...own }));
}

function joinTasks(context: Context, fight: Encounter, { character_id }: Participant): Task[] {
  return offeredOn(context, fight, "join").map((task) => {
    const { consent } = task.form.properties ?? {};
    const own = form({}, fight.asks_consent && consent ? { consent } : {});
    return {
      ...task,
      fixed: { character_id },
      lines: riskLines(fight),
      form: withFields(own, fight.join_form),
      tone: "primary",
    };
  });
}

/** Never instant: the risk and the opponents are spelt out above the button that accepts them. */
function acknowledgeTasks(context: Context, fight: Encounter): Task[] {
  return offeredOn(context, fight, "acknowledge")
    .filter(({ blocked }) => !blocked)
    .map((task) => ({ ...task, lines: [...task.lines, ...riskLines(fight)], tone: "danger" }));
}

function endTasks(context: Context, fight: Encounter): Task[] {
  if (fight.status !== "active" || fight.manager_form) return [];
  const own = { label: "Agree to end", form: form({}) };
  return offeredOn(context, fight, "end").map((task) => ({ ...task, ...own }));
}

function tasksOf(context: Context, fight: Encounter): Task[] {
  const own = ownAmong(context, [...fight.actors, ...fight.latecomers, ...fight.invited]);
  const ofActors = own.flatMap((actor) => {
    const playing = fight.actors.find(({ id }) => id === actor.id);
    const tasks = [
      ...(fight.invited.includes(actor) ? joinTasks(context, fight, actor) : []),
      ...(playing ? turnTasks(context, fight, playing) : []),
      ...consentTasks(context, fight, actor),
      ...withdrawTasks(context, fight, actor),
    ];
    if (own.length === 1) return tasks;
    return tasks.map((task) => ({ ...task, label: `${actor.name}: ${task.label}` }));
  });
  return [...acknowledgeTasks(context, fight), ...ofActors, ...endTasks(context, fight)];
}

function isDue(context: Context, fight: Encounter): boolean {
  const unanswered = [...acknowledgeTasks(context, fight), ...ownAmong(context, fight.invited)];
  return unanswered.length > 0 || fight.awaited.some(({ yours }) => yours);
}

export const fights: Topic<Encounter> = {
  resource: "encounters",
  async find(context) {
    const found = await read(context, "encounters", {
      filter: { owner_id: context.viewer.id, status: ["draft", "active"] },
      range: [0, MAX_FIGHTS - 1],
    });
    return found.map((fight) => ({ id: fight.id, label: fight.name, due: isDue(context, fight) }));
  },
  describe: describeFight,
  tasksOf: async (context, fight) => tasksOf(context, fight),
};
