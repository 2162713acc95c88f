import { type Context, invalid, Problem } from "../../../runtime/index.ts";
import type { Answer } from "../commands/command.ts";
import type { Modal } from "../components.ts";
import { readCustomId, tagOf } from "./custom-id.ts";
import { edited, type Field, fieldsOf } from "./fields.ts";
import { fieldModal } from "./form-screen.ts";
import { changeForm, type Form, findForm, offerOf, openForm } from "./forms.ts";
import { home } from "./home.ts";
import { openRecord, panel, seenTag, taskTag } from "./panel.ts";
import { orRefusal, send, showForm, warning } from "./send.ts";
import { topicOf } from "./topics/index.ts";

const CLOSED: Answer = { lines: ["That form has closed. Use /play to open it again."] };

function wholeNumber(word = ""): number {
  return /^\d{1,9}$/.test(word) ? Number(word) : 0;
}

/** A form is drawn from the record as it stands. An instant task is held to what was on the screen. */
async function start(context: Context, words: string[]): Promise<Answer> {
  const [resource = "", id = "", tag, seen = ""] = words;
  const opened = await openRecord(context, topicOf(resource), id);
  const task = opened.tasks.find((each) => taskTag(each) === tag);
  if (!task || task.blocked) {
    const notice = warning(task?.blocked ?? "That can no longer be done.");
    return panel(context, opened, { notice });
  }
  const offer = offerOf(context, opened, task);
  if (!task.instant) return showForm(context, await openForm(context, offer));

  const version = wholeNumber(seen.split(".")[1]);
  if (seen !== seenTag(context, version)) {
    const notice = warning("The rules have changed. Look again, and then press again.");
    return panel(context, opened, { notice });
  }
  return send(context, { id: words.join(" "), offer: { ...offer, version }, values: {} });
}

function requireField({ offer, values }: Form, tag: string | undefined): Field {
  const field = fieldsOf(offer.task.form, values).find(({ path }) => tagOf(path) === tag);
  if (!field) throw invalid("That field is no longer in the form.");
  return field;
}

async function edit(
  context: Context,
  form: Form,
  [page, tag, argument]: string[],
  entered: string[],
): Promise<Answer> {
  const changed = await orRefusal(
    changeForm(context, form.id, (latest) =>
      edited(latest.values, requireField(latest, tag), wholeNumber(argument), entered),
    ),
  );
  const place = { page: wholeNumber(page) };
  if (!(changed instanceof Problem)) return changed ? showForm(context, changed, place) : CLOSED;
  return showForm(context, form, { ...place, notice: warning(changed.message) });
}

/** Only what the player saw is sent, even if the answer to their last pick never reached them. */
function sendAsSeen(context: Context, form: Form, seen: string | undefined): Promise<Answer> {
  if (seen === tagOf(form.values)) return send(context, form);
  const notice = warning("Your last change had not been shown yet. Check it, and press again.");
  return showForm(context, form, { notice });
}

/** Answers a button, a menu or a modal. `entered` is what was picked or typed. */
export async function answerClick(
  context: Context,
  id: string,
  entered: string[],
): Promise<Answer | Modal> {
  const [verb, ...words] = readCustomId(context, id);
  const [first = "", ...rest] = words;
  if (verb === "home") return home(context, wholeNumber(first));
  if (verb === "start") return start(context, words);
  if (verb === "open") {
    const [recordId = "", page] = rest;
    const opened = await openRecord(context, topicOf(first), recordId);
    return panel(context, opened, { page: wholeNumber(page) });
  }

  const form = await findForm(context, first);
  if (!form) return CLOSED;
  if (verb === "send") return sendAsSeen(context, form, rest[0]);
  if (verb === "edit") return edit(context, form, rest, entered);
  const page = wholeNumber(rest[0]);
  if (verb === "ask") return fieldModal(context, form, page, requireField(form, rest[1]));
  return showForm(context, form, { page });
}
