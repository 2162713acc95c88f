import { randomUUID } from "node:crypto";
import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  InteractionContextType,
  RESTJSONErrorCodes,
} from "discord-api-types/v10";
import { type Request, type Response, Router } from "express";
import type { FakeDiscord, Person } from "./fake-discord.ts";
import { APPLICATION_ID, SERVER_ID } from "./ids.ts";
import { answerFaults, editFaults, type Message, messageFaults } from "./limits.ts";

const DEADLINE_MS = 3000;
const TICK_MS = 100;
const TOKEN_LIFETIME_MS = 15 * 60_000;

type Own<Kind> = Kind extends APIInteraction ? Pick<Kind, "type" | "data"> : never;

/** What tells one interaction from another. The rest is filled in, unless it is given. */
export type Use = Own<APIInteraction> &
  Partial<Pick<APIInteraction, "id" | "guild_id">> & {
    message?: Message & Pick<APIMessage, "id">;
  };

export interface Late {
  method: string;
  body: Message;
}

/** Sends interactions to the product, and takes what it sends after its first answer. */
export class FakeInteractions {
  /** Edits and follow-ups. */
  readonly late: Late[] = [];
  readonly #answeredAt = new Map<string, number>();
  readonly #awaited = new Map<string, (late: Late) => void>();

  constructor(readonly fake: FakeDiscord) {}

  get routes(): Router {
    const webhook = `/webhooks/${APPLICATION_ID}/:token`;
    return Router()
      .post(webhook, (request, response) => this.#take(request, response, messageFaults))
      .patch(`${webhook}/messages/@original`, (request, response) =>
        this.#take(request, response, editFaults),
      );
  }

  /** The first answer, and the next message that the product sends with the same token. */
  async send(
    { id, username }: Person,
    use: Use,
  ): Promise<{ answer: APIInteractionResponse; late: Promise<Late> }> {
    const token = randomUUID();
    const interaction = {
      id: this.fake.newId(),
      application_id: APPLICATION_ID,
      token,
      guild_id: SERVER_ID,
      context: InteractionContextType.Guild,
      member: { user: { id, username, avatar: null }, roles: [] },
      version: 1,
      ...use,
    };
    const late = new Promise<Late>((resolve) => this.#awaited.set(token, resolve));
    // Ticks and not the clock, so that a machine which stalls does not count against the product.
    let waitedMs = 0;
    const ticks = setInterval(() => {
      waitedMs += TICK_MS;
      if (waitedMs === DEADLINE_MS) this.fake.faults.push("An answer took over three seconds.");
    }, TICK_MS);
    const response = await this.fake
      .deliver(JSON.stringify(interaction, null, 1))
      .finally(() => clearInterval(ticks));
    const answer: APIInteractionResponse = await response.json();
    this.fake.faults.push(...answerFaults(use.type, answer));
    this.#answeredAt.set(token, this.fake.product.now().getTime());
    return { answer, late };
  }

  #take(request: Request, response: Response, faultsOf: (message: Message) => string[]): void {
    const token = String(request.params.token);
    const age = this.fake.product.now().getTime() - (this.#answeredAt.get(token) ?? -Infinity);
    if (age > TOKEN_LIFETIME_MS) {
      response.status(404).json({ code: RESTJSONErrorCodes.UnknownWebhook });
    } else if (this.fake.accepts(response, faultsOf(request.body))) {
      const late = { method: request.method, body: request.body };
      this.late.push(late);
      this.#awaited.get(token)?.(late);
      response.json({ id: this.fake.newId() });
    }
  }
}
