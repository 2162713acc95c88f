import { ButtonStyle } from "discord-api-types/v10";
import { partition } from "es-toolkit";
import type { Context } from "../../../runtime/index.ts";
import type { Answer } from "../commands/command.ts";
import { button, pageOf } from "../components.ts";
import { consoleLink } from "../message.ts";
import { customId } from "./custom-id.ts";
import { openRecord, panel } from "./panel.ts";
import type { Entry, Topic } from "./topic.ts";
import { TOPICS } from "./topics/index.ts";

type Listed = Entry & { topic: Topic };

/** Those that someone waits for, and the others. */
async function entriesOf(context: Context): Promise<[Listed[], Listed[]]> {
  const listed: Listed[] = [];
  for (const topic of TOPICS) {
    for (const entry of await topic.find(context)) listed.push({ ...entry, topic });
  }
  return partition(listed, ({ due }) => due);
}

function listScreen(context: Context, [due, others]: [Listed[], Listed[]], page: number): Answer {
  const buttons = [...due, ...others].map(({ topic, id, label, due }) => {
    const style = due ? ButtonStyle.Primary : ButtonStyle.Secondary;
    return button(customId(context, "open", topic.resource, id), label, style);
  });
  const count = due.length === 1 ? "1 thing waits" : `${due.length} things wait`;
  return {
    lines: [due.length > 0 ? `**${count} for you.**` : "Nothing waits for you."],
    link: consoleLink(context, "Open the console", "/"),
    rows: pageOf(buttons, {
      page,
      turnTo: (other) => customId(context, "home", other),
      always: [],
    }),
  };
}

export async function home(context: Context, page: number): Promise<Answer> {
  return listScreen(context, await entriesOf(context), page);
}

/** Where only one thing waits, it is opened at once. */
export async function firstScreen(context: Context): Promise<Answer> {
  const entries = await entriesOf(context);
  const [[only, other]] = entries;
  if (!only || other) return listScreen(context, entries, 0);
  return panel(context, await openRecord(context, only.topic, only.id));
}
