import { ButtonStyle } from "discord-api-types/v10";
import { uniq } from "es-toolkit";
import { type Context, notFound } from "../../../runtime/index.ts";
import type { Answer } from "../commands/command.ts";
import { type Button, button, pageOf } from "../components.ts";
import { read } from "../console.ts";
import { customId, tagOf } from "./custom-id.ts";
import { type Played, prose, type Task, type Topic } from "./topic.ts";

const NOTHING_TO_DO = "-# There is nothing for you to do here now.";

const STYLES: Record<Task["tone"], Button["style"]> = {
  primary: ButtonStyle.Primary,
  normal: ButtonStyle.Secondary,
  danger: ButtonStyle.Danger,
};

/** A record as the viewer sees it now, and what they can do on it. */
export interface Opened {
  topic: Topic;
  record: Played;
  tasks: Task[];
}

export async function openRecord(context: Context, topic: Topic, id: string): Promise<Opened> {
  const [found] = await read(context, topic.resource, { filter: { id } });
  if (!found) throw notFound("record any more. Use /play");
  const record = found as Played;
  return { topic, record, tasks: await topic.tasksOf(context, record) };
}

/** The same for as long as a task means the same, wherever it stands among the others. */
export function taskTag({ action, fixed }: Task): string {
  return tagOf([action, fixed]);
}

/** What a button was drawn under: the rules, and the record's version. */
export function seenTag({ rules }: Context, version: number | undefined): string {
  return `${tagOf(rules.hash)}.${version ?? ""}`;
}

function blockedLines(tasks: Task[]): string[] {
  const blocked = tasks.filter((task) => task.blocked);
  return uniq(blocked.map((task) => task.blocked)).map((reason) => {
    const labels = blocked.filter((task) => task.blocked === reason).map(({ label }) => label);
    return `-# ${prose(`${reason} (${labels.join(", ")})`)}`;
  });
}

/** The private screen of one record, with a button for each thing that can be done now. */
export async function panel(
  context: Context,
  { topic, record, tasks }: Opened,
  { page = 0, notice = "" } = {},
): Promise<Answer> {
  const place = [topic.resource, record.id] as const;
  const seen = seenTag(context, record.version);
  const buttons = tasks
    .filter(({ blocked }) => !blocked)
    .map((task) => {
      const id = customId(context, "start", ...place, taskTag(task), seen);
      return button(id, task.label, STYLES[task.tone]);
    });
  const { lines, link } = await topic.describe(context, record);
  return {
    lines: [notice, ...lines, ...(tasks.length > 0 ? blockedLines(tasks) : [NOTHING_TO_DO])],
    link,
    rows: pageOf(buttons, {
      page,
      turnTo: (other) => customId(context, "open", ...place, other),
      always: [
        button(customId(context, "open", ...place), "Refresh"),
        button(customId(context, "home", 0), "Everything else"),
      ],
    }),
  };
}
