import { randomUUID } from "node:crypto";
import {
  type APIMessage,
  type APIWebhook,
  RESTJSONErrorCodes as Codes,
  type RESTPostAPIWebhookWithTokenJSONBody,
  WebhookType,
} from "discord-api-types/v10";
import { type Request, type Response, Router } from "express";
import type { FakeDiscord } from "./fake-discord.ts";
import { controlsOf, messageFaults, notified } from "./limits.ts";

const WINDOW_MS = 2000;

interface Refusal {
  status: number;
  body?: { code?: Codes; retry_after?: number; global?: boolean };
  headers?: Record<string, string>;
}

export interface Channel {
  /** As Discord would hand it out. The product keeps only its path, so this host is never called. */
  address: string;
  token: string;
  messages: { content: string; notified: string[]; thread?: string }[];
  /** The status of every answer to a post so far. */
  statuses: number[];
  /** Answers to give before any other. */
  script: Refusal[];
  /** Every answer waits for this. */
  gate?: Promise<void>;
  bucket: { limit: number; used: number; resetAt: number };
  /** It is a forum, with the names of its threads by their ids. */
  threads?: Map<string, string>;
}

/** Webhooks that a member of staff made in a channel's settings, so no application owns them. */
export class FakeWebhooks {
  readonly #channels = new Map<string, Channel>();

  constructor(readonly fake: FakeDiscord) {}

  get routes(): Router {
    return Router()
      .get("/webhooks/:id/:token", (request, response) => this.#read(request, response))
      .post("/webhooks/:id/:token", (request, response) => this.#execute(request, response));
  }

  newChannel(limit: number): Channel {
    const token = `secret-${randomUUID()}`;
    const address = `https://discord.com/api/webhooks/${this.fake.newId()}/${token}`;
    const bucket = { limit, used: 0, resetAt: 0 };
    const channel = { address, token, messages: [], statuses: [], script: [], bucket };
    this.#channels.set(token, channel);
    return channel;
  }

  #read({ params }: Request, response: Response): void {
    const channel = this.#channels.get(String(params.token));
    const refusal = channel
      ? channel.script.shift()
      : { status: 404, body: { code: Codes.UnknownWebhook } };
    const webhook: APIWebhook = {
      id: String(params.id),
      type: WebhookType.Incoming,
      channel_id: this.fake.newId(),
      name: "Sample",
      avatar: null,
      application_id: null,
    };
    response.status(refusal?.status ?? 200).json(refusal ? refusal.body : webhook);
  }

  #rateLimit({ bucket }: Channel, response: Response): Refusal | undefined {
    const now = this.fake.product.now().getTime();
    if (now >= bucket.resetAt) Object.assign(bucket, { used: 0, resetAt: now + WINDOW_MS });
    bucket.used += 1;
    const retry_after = (bucket.resetAt - now) / 1000;
    response.set({
      "x-ratelimit-remaining": String(Math.max(0, bucket.limit - bucket.used)),
      "x-ratelimit-reset-after": String(retry_after),
    });
    if (bucket.used <= bucket.limit) return undefined;
    return { status: 429, body: { retry_after, global: false } };
  }

  #whyNoThread({ threads }: Channel, id?: string, name?: string): Codes | undefined {
    if (!threads) return name ? Codes.WebhooksCanOnlyCreateThreadsInForumChannels : undefined;
    if (id && name) return Codes.WebhooksPostedToForumChannelsCannotHaveBothAThreadNameAndThreadId;
    if (id) return threads.has(id) ? undefined : Codes.UnknownChannel;
    return name ? undefined : Codes.WebhooksPostedToForumChannelsMustHaveAThreadNameOrThreadId;
  }

  async #execute(request: Request, response: Response): Promise<void> {
    const channel = this.#channels.get(String(request.params.token));
    if (!channel) throw new Error("The product made up a webhook.");
    await channel.gate;
    const body: RESTPostAPIWebhookWithTokenJSONBody = request.body;
    const given = request.query.thread_id as string | undefined;
    const code = this.#whyNoThread(channel, given, body.thread_name);
    const refusal: Refusal | undefined =
      this.#rateLimit(channel, response) ??
      (code ? { status: 400, body: { code } } : channel.script.shift());
    const faults = messageFaults(body);
    if (controlsOf(body).length > 0) faults.push("Only an application's webhook sends buttons.");

    if (refusal) {
      response.status(refusal.status).set(refusal.headers ?? {});
      response.json(refusal.body ?? {});
    } else if (this.fake.accepts(response, faults)) {
      const saved: Pick<APIMessage, "id" | "channel_id"> = {
        id: this.fake.newId(),
        channel_id: given ?? this.fake.newId(),
      };
      if (body.thread_name) channel.threads?.set(saved.channel_id, body.thread_name);
      const thread = channel.threads?.get(saved.channel_id);
      channel.messages.push({ content: body.content ?? "", notified: notified(body), thread });
      response.status(request.query.wait === "true" ? 200 : 204).json(saved);
    }
    channel.statuses.push(response.statusCode);
  }
}
