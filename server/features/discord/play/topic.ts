import { literal } from "../../../discord-text.ts";
import { pickOne } from "../../../engine/encounters/index.ts";
import { mapEntries } from "../../../engine/index.ts";
import type { FormSchema } from "../../../engine/rules/json-schema.ts";
import type { ActionDescription, ApiRecord } from "../../../runtime/api.ts";
import type { Context, JsonObject } from "../../../runtime/index.ts";
import type { Answer } from "../commands/command.ts";
import { actionNamed, type ResourceName } from "../console.ts";
import { clip } from "../message.ts";

const MAX_PROSE = 600;

/** One button on a record: an action, with the part of its input that the button stands for. */
export interface Task {
  action: string;
  fixed: JsonObject;
  label: string;
  /** What to read before doing it, in Discord's markup. */
  lines: string[];
  /** The rest of its input. */
  form: FormSchema;
  tone: ActionDescription["tone"];
  blocked: string | null;
  /** Done at one press, with no form. Only for a record whose version refuses a second press. */
  instant?: boolean;
}

export type Played = ApiRecord & { version?: number };

export interface Entry {
  id: string;
  label: string;
  /** Someone waits for the viewer. */
  due: boolean;
}

/** A resource that can be played from Discord. It says what to show, and draws nothing itself. */
export interface Topic<Of extends Played = Played> {
  resource: ResourceName;
  /** The records on which the viewer has something to do. */
  find(context: Context): Promise<Entry[]>;
  describe(context: Context, record: Of): Promise<Answer>;
  tasksOf(context: Context, record: Of): Promise<Task[]>;
  /** From an action's answer: the record to show next, and what to tell the channel. */
  after?(context: Context, answer: Of): Promise<{ id: string; forChannel?: Answer | undefined }>;
}

/** A text of any length, as a line that leaves room for others. */
export function prose(text: string | null): string {
  return clip(literal(text ?? ""), MAX_PROSE);
}

/** The action as the record offers it to this viewer, or nothing if it does not. */
export function offered(
  { runtime, rules, viewer }: Context,
  resource: ResourceName,
  record: Played,
  name: string,
): Task[] {
  const offer = record.actions.find((each) => each.name === name);
  if (!offer) return [];
  const action = actionNamed(runtime, resource, name);
  const task = {
    action: name,
    fixed: {},
    label: offer.label,
    lines: [prose(action.description)],
    form: action.form?.(rules, viewer) ?? (action.input as FormSchema),
    tone: action.tone ?? "normal",
    blocked: offer.blocked,
  };
  return [task];
}

/** The same tasks, asking for a character among these. With none, there is no task. */
export function forCharacters(tasks: Task[], characters: { id: string; name: string }[]): Task[] {
  if (characters.length === 0) return [];
  const choices = characters.map(({ id, name }) => ({ id, label: name }));
  return tasks.map((task) => {
    const properties = mapEntries(task.form.properties, (field, name) =>
      field["x-resource"] === "characters" ? pickOne(field.title ?? name, choices) : field,
    );
    return { ...task, form: { ...task.form, properties } };
  });
}
