import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteractionResponse,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  Routes,
} from "discord-api-types/v10";
import { defineQuery } from "../../../runtime/index.ts";
import { type Discord, describeFailure } from "../client.ts";
import type { Modal } from "../components.ts";
import { abridge, type Message, messageOf } from "../message.ts";
import { INTERACTIONS_PATH, readSettings } from "../settings.ts";
import { answer, type Received, suggest } from "./answer.ts";
import type { Answer } from "./command.ts";
import { type Interaction, verifiedInteraction } from "./verify.ts";

/** Half of Discord's three seconds. The other half is for the way here and back. */
const PATIENCE_MS = 1500;
const LATE_ATTEMPTS = 4;
const LATE_RETRY_MS = 1000;

/** Discord takes a modal only as the first answer. */
const MODAL_TOO_LATE: Answer = { lines: ["The server was busy. Press that again."], aside: true };

function inTime<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, sleep(PATIENCE_MS, undefined, { ref: false })]);
}

function isModal(result: Answer | Modal): result is Modal {
  return "custom_id" in result;
}

/** Only a private message is redrawn by a click. One that the channel sees stays as it is. */
function isOnPrivateMessage({ message }: Interaction): boolean {
  return ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

function asMessage({ lines, link = "", rows = [], open }: Answer): Message {
  return { ...messageOf(abridge(lines, link), { ephemeral: !open }), components: rows };
}

/** An edit cannot change who sees a message. */
function asEdit(shown: Answer): Message {
  return { ...asMessage(shown), flags: MessageFlags.SuppressEmbeds };
}

/** What is sent once Discord has had its first answer. */
class Afterwards {
  constructor(
    readonly discord: Discord,
    readonly received: Received,
  ) {}

  async post(shown: Answer): Promise<void> {
    const { application_id, token } = this.received.interaction;
    await this.#send("POST", Routes.webhook(application_id, token), asMessage(shown));
  }

  /** A deferral is private, since the answer was not yet known. An open answer then follows it. */
  async answerLate(result: Answer | Modal): Promise<void> {
    const { interaction } = this.received;
    const late = isModal(result) ? MODAL_TOO_LATE : result;
    if (late.aside && isOnPrivateMessage(interaction)) return this.post(late);
    const original = Routes.webhookMessage(interaction.application_id, interaction.token);
    const edit = asEdit(late.open ? { lines: ["Done."] } : late);
    const forChannel = late.open ? late : late.forChannel;
    if ((await this.#send("PATCH", original, edit)) && forChannel) await this.post(forChannel);
  }

  /** It may overtake the first answer, and Discord then does not know the token yet. */
  async #send(method: "PATCH" | "POST", path: string, body: Message): Promise<boolean> {
    for (let attempt = 1; ; attempt += 1) {
      const sent = await this.discord.call(path, { method, body });
      if (sent.ok) return true;
      if (attempt === LATE_ATTEMPTS) {
        const { log } = this.received.context.runtime;
        log.warn({ cause: describeFailure(sent) }, "A late answer was lost");
        return false;
      }
      await sleep(Math.max(sent.pause.ms, LATE_RETRY_MS));
    }
  }
}

/** The route that Discord calls, and a worker that lets late answers finish before a stop. */
export function interactions(discord: Discord) {
  const unfinished = new Set<Promise<void>>();

  function track(work: Promise<void>): void {
    const tracked = work.finally(() => unfinished.delete(tracked));
    unfinished.add(tracked);
  }

  async function respond(received: Received): Promise<APIInteractionResponse> {
    const afterwards = new Afterwards(discord, received);
    const redraws = isOnPrivateMessage(received.interaction);
    const work = answer(received);
    const result = await inTime(work);
    if (!result) {
      track(work.then((late) => afterwards.answerLate(late)));
      if (redraws) return { type: InteractionResponseType.DeferredMessageUpdate };
      const data = { flags: MessageFlags.Ephemeral };
      return { type: InteractionResponseType.DeferredChannelMessageWithSource, data };
    }
    if (isModal(result)) return { type: InteractionResponseType.Modal, data: result };
    if (result.forChannel) track(afterwards.post(result.forChannel));
    return redraws && !result.aside
      ? { type: InteractionResponseType.UpdateMessage, data: asEdit(result) }
      : { type: InteractionResponseType.ChannelMessageWithSource, data: asMessage(result) };
  }

  const endpoint = defineQuery({
    method: "POST",
    path: INTERACTIONS_PATH,
    summary: "Where Discord sends slash commands and clicks, signed",
    permission: "public",
    rawBody: true,
    async run(context): Promise<APIInteractionResponse> {
      const settings = await readSettings(context.db);
      const interaction = verifiedInteraction(context.request, settings, context.now);
      if (interaction.type === InteractionType.Ping) return { type: InteractionResponseType.Pong };
      if (interaction.type !== InteractionType.ApplicationCommandAutocomplete) {
        return respond({ context, settings, interaction });
      }
      const choices = (await inTime(suggest({ context, settings, interaction }))) ?? [];
      const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
      return { type, data: { choices } };
    },
  });

  async function finish(): Promise<void> {
    await Promise.all(unfinished);
  }

  return { queries: [endpoint], workers: [() => finish] };
}
