import { setTimeout as sleep } from "node:timers/promises";
import { defineQuery, malformed } from "../../../runtime/index.ts";
import { type Discord, describeFailure } from "../client.ts";
import { abridge, EPHEMERAL, type Message, messageOf } from "../message.ts";
import { INTERACTIONS_PATH, readSettings } from "../settings.ts";
import { answer, type Received, suggest } from "./answer.ts";
import type { Answer } from "./command.ts";
import { verifiedInteraction } from "./verify.ts";

const ASKED = { ping: 1, command: 2, autocomplete: 4 };
const ANSWERED = { pong: 1, message: 4, deferred: 5, choices: 8 };

/** Half of Discord's three seconds. The other half is for the way here and back. */
const PATIENCE_MS = 1500;
const LATE_ATTEMPTS = 4;
const LATE_RETRY_MS = 1000;

function inTime<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, sleep(PATIENCE_MS, undefined, { ref: false })]);
}

function asMessage({ lines, link = "", open }: Answer): Message {
  return messageOf(abridge(lines, link), { ephemeral: !open });
}

/** A deferral is private, since the answer was not yet known. An open answer then follows it. */
async function answerLate(discord: Discord, received: Received, late: Answer): Promise<void> {
  const { application_id, token } = received.interaction;
  const webhook = `/webhooks/${encodeURIComponent(application_id)}/${encodeURIComponent(token)}`;

  async function send(method: "PATCH" | "POST", path: string, body: object): Promise<boolean> {
    for (let attempt = 1; ; attempt += 1) {
      const sent = await discord.call(webhook + path, { method, body });
      if (sent.ok) return true;
      if (attempt === LATE_ATTEMPTS) {
        received.context.runtime.log.warn(
          { cause: describeFailure(sent) },
          "A late answer was lost",
        );
        return false;
      }
      await sleep(Math.max(sent.pause.ms, LATE_RETRY_MS));
    }
  }

  const message = asMessage(late);
  const edit = {
    content: late.open ? "Done." : message.content,
    allowed_mentions: message.allowed_mentions,
  };
  if ((await send("PATCH", "/messages/@original", edit)) && late.open)
    await send("POST", "", message);
}

/** The route that Discord calls, and a worker that lets late answers finish before a stop. */
export function interactions(discord: Discord) {
  const unfinished = new Set<Promise<void>>();

  async function runCommand(received: Received): Promise<object> {
    const work = answer(received);
    const prompt = await inTime(work);
    if (prompt) return { type: ANSWERED.message, data: asMessage(prompt) };
    const late = work
      .then((result) => answerLate(discord, received, result))
      .finally(() => unfinished.delete(late));
    unfinished.add(late);
    return { type: ANSWERED.deferred, data: { flags: EPHEMERAL } };
  }

  const endpoint = defineQuery({
    method: "POST",
    path: INTERACTIONS_PATH,
    summary: "Where Discord sends slash commands, signed",
    permission: "public",
    rawBody: true,
    async run(context) {
      const settings = await readSettings(context.db);
      const interaction = verifiedInteraction(context.request, settings, context.now);
      const received = { context, settings, interaction };
      if (interaction.type === ASKED.ping) return { type: ANSWERED.pong };
      if (interaction.type === ASKED.command) return runCommand(received);
      if (interaction.type !== ASKED.autocomplete) throw malformed("This is not a slash command.");
      return { type: ANSWERED.choices, data: { choices: (await inTime(suggest(received))) ?? [] } };
    },
  });

  async function finish(): Promise<void> {
    await Promise.all(unfinished);
  }

  return { queries: [endpoint], workers: [() => finish] };
}
