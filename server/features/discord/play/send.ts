import { literal } from "../../../discord-text.ts";
import { clean } from "../../../engine/rules/form-values.ts";
import { KEY_USED, type Preview } from "../../../runtime/api.ts";
import {
  type Context,
  contextFor,
  type Executed,
  execute,
  Problem,
} from "../../../runtime/index.ts";
import type { Answer } from "../commands/command.ts";
import { actionNamed } from "../console.ts";
import { formScreen } from "./form-screen.ts";
import { type Form, offerOf, openForm } from "./forms.ts";
import { openRecord, panel, taskTag } from "./panel.ts";
import { type Played, prose } from "./topic.ts";
import { topicOf } from "./topics/index.ts";

const DONE = "✅ Done.";
const ALREADY_DONE = "✅ That was already done.";

export function warning(text: string): string {
  return `⚠️ ${prose(text)}`;
}

/** A refusal is given back rather than thrown, since the player is shown a way on. */
export function orRefusal<Result>(work: Promise<Result>): Promise<Result | Problem> {
  return work.catch((error: unknown) => {
    if (error instanceof Problem) return error;
    throw error;
  });
}

/** The form's id is the idempotency key, so however often it is sent, it is done once. */
function run<Result>(
  { runtime, viewer }: Context,
  { id, offer, values }: Form,
  preview = false,
): Promise<Executed<Result> | Problem> {
  const { resource, recordId, version, rulesHash, task } = offer;
  return orRefusal(
    execute<Result>(runtime, actionNamed(runtime, resource, task.action), {
      caller: viewer,
      id: recordId,
      body: { ...clean(task.form, values), ...task.fixed, version },
      idempotencyKey: `discord ${id}`,
      rulesHash,
      preview,
    }),
  );
}

/** With what it would change, where the console too shows that first. */
export async function showForm(
  context: Context,
  form: Form,
  { page = 0, notice = "" } = {},
): Promise<Answer> {
  const { resource, task } = form.offer;
  const screen = formScreen(context, form, page, [notice]);
  if (actionNamed(context.runtime, resource, task.action).preview !== "first") return screen;
  const tried = await run<Preview>(context, form, true);
  if (tried instanceof Problem) return screen;
  const changes = tried.answer.changes.map(({ subject, label, before, after }) => {
    const change = [before, after].filter((value) => value !== null).join(" → ");
    return `> ${literal(`${subject}, ${label}: ${change}`)}`;
  });
  return { ...screen, lines: [...screen.lines, ...changes] };
}

/** What no longer stands is opened afresh as a new form, which must be read and sent again. */
async function afterRefusal(context: Context, form: Form, refusal: Problem): Promise<Answer> {
  const { resource, recordId, task } = form.offer;
  const isUsed = refusal.type === KEY_USED;
  const notice = isUsed ? ALREADY_DONE : warning(refusal.message);
  const isBadInput = refusal.status === 422 && !isUsed;
  if (isBadInput && !task.instant) return showForm(context, form, { notice });

  const opened = await openRecord(context, topicOf(resource), recordId);
  const again = opened.tasks.find((each) => taskTag(each) === taskTag(task));
  if (isUsed || task.instant || !again || again.blocked) return panel(context, opened, { notice });
  const reopened = await openForm(context, offerOf(context, opened, again), form);
  return showForm(context, reopened, { notice });
}

export async function send(before: Context, form: Form): Promise<Answer> {
  const result = await run<Played>(before, form);
  // It may have waited for the writer, or changed the viewer's rights.
  const context = await contextFor(before.runtime, before.viewer);
  if (result instanceof Problem) return afterRefusal(context, form, result);

  const topic = topicOf(form.offer.resource);
  const next = await topic.after?.(context, result.answer);
  const notice = result.repeated ? ALREADY_DONE : DONE;
  const opened = await orRefusal(openRecord(context, topic, next?.id ?? form.offer.recordId));
  if (opened instanceof Problem) return { lines: [notice] };
  const screen = await panel(context, opened, { notice });
  return { ...screen, forChannel: result.repeated ? undefined : next?.forChannel };
}
