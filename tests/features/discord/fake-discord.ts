import { generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import express, { type Request, type Response } from "express";
import type { Json } from "../../support/client.ts";
import { commandFaults, interactionAnswerFaults, messageFaults, notified } from "./limits.ts";

export const APPLICATION_ID = "1100000000000000001";
export const CLIENT_SECRET = "sample-client-secret";
export const SERVER_ID = "1100000000000000002";

export interface Person {
  id: string;
  username: string;
  global_name?: string;
  member?: { pending: boolean; flags?: number };
}

export interface Channel {
  /** As Discord would hand it out. The product keeps only its path, so this host is never called. */
  address: string;
  token: string;
  messages: { content: string; notified: string[] }[];
  /** The status of every answer so far. */
  statuses: number[];
  /** Answers to give before any other. */
  script: { status: number; body?: object; headers?: Record<string, string> }[];
  /** Every answer waits for this. */
  gate?: Promise<void>;
  bucket: { limit: number; used: number; resetAt: number };
}

const WINDOW_MS = 2000;

/** Discord as its documentation describes it, on a local port. */
export class FakeDiscord {
  url = "";
  /** Where the product is, and its time. */
  product = { url: "", now: () => new Date() };
  /** Who is at the consent screen. Nobody declines. */
  atConsent: Person | undefined;
  commands: Json[] = [];
  /** Edits and follow-ups of deferred answers. */
  late: { method: string; body: Json }[] = [];
  /** What the product did that Discord would not have accepted. */
  readonly faults: string[] = [];
  readonly #keys = generateKeyPairSync("ed25519");
  readonly #channels = new Map<string, Channel>();
  readonly #grants = new Map<string, { person?: Person; scopes: string[] }>();
  readonly #deferred = new Set<string>();
  #lastId = 1_200_000_000_000_000_000n;

  get publicKey(): string {
    return Buffer.from(
      this.#keys.publicKey.export({ format: "jwk" }).x ?? "",
      "base64url",
    ).toString("hex");
  }

  newId(): string {
    return String(++this.#lastId);
  }

  async listen(): Promise<() => void> {
    const server = express()
      .use(express.json(), express.urlencoded())
      .get("/oauth2/authorize", (request, response) => this.#authorize(request, response))
      .post("/api/v10/oauth2/token", (request, response) => this.#token(request, response))
      .get("/api/v10/users/@me", (request, response) => {
        const person = this.#granted(request, "identify")?.person;
        response.status(person ? 200 : 401).json({ global_name: null, ...person });
      })
      .get("/api/v10/users/@me/guilds/:id/member", (request, response) => {
        const person = this.#granted(request, "guilds.members.read")?.person;
        if (!person) response.status(401).json({ code: 0 });
        else if (person.member && request.params.id === SERVER_ID) response.json(person.member);
        else response.status(404).json({ message: "Unknown Guild", code: 10004 });
      })
      .put(`/api/v10/applications/${APPLICATION_ID}/commands`, (request, response) => {
        if (!this.#granted(request, "applications.commands.update")) response.status(401).json({});
        else if (this.#accepts(response, request.body.flatMap(commandFaults))) {
          this.commands = request.body;
          response.json(request.body);
        }
      })
      .all(
        `/api/v10/webhooks/${APPLICATION_ID}/:token{/messages/@original}`,
        (request, response) => {
          if (!this.#deferred.has(request.params.token)) response.status(404).json({ code: 10015 });
          else if (this.#accepts(response, messageFaults(request.body))) {
            this.late.push({ method: request.method, body: request.body });
            response.json({});
          }
        },
      )
      .post("/api/v10/webhooks/:id/:token", (request, response) => this.#execute(request, response))
      .use((request, response) => {
        if (request.path.startsWith("/api"))
          this.faults.push(`${request.method} ${request.path} is no route.`);
        response.status(404).json({ code: 0 });
      })
      .listen(0, "127.0.0.1");
    await once(server, "listening");
    this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return () => server.close().closeAllConnections();
  }

  newChannel(limit = 1000): Channel {
    const token = `secret-${randomUUID()}`;
    const address = `https://discord.com/api/webhooks/${this.newId()}/${token}`;
    const bucket = { limit, used: 0, resetAt: 0 };
    const channel = { address, token, messages: [], statuses: [], script: [], bucket };
    this.#channels.set(token, channel);
    return channel;
  }

  signatureOf(body: string, at = this.product.now()): Record<string, string> {
    const timestamp = String(Math.floor(at.getTime() / 1000));
    const signature = sign(null, Buffer.from(timestamp + body), this.#keys.privateKey);
    return { "x-signature-timestamp": timestamp, "x-signature-ed25519": signature.toString("hex") };
  }

  deliver(body: string, headers = this.signatureOf(body)): Promise<globalThis.Response> {
    return fetch(`${this.product.url}/api/discord/interactions`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body,
    });
  }

  /** Uses a registered command. With `focused`, asks for that option's suggestions instead. */
  async use(
    person: Person,
    name: string,
    given: Json = {},
    { focused, ...more }: Json = {},
  ): Promise<Json> {
    const declared: Json[] = this.commands.find((command) => command.name === name).options;
    const options = Object.entries(given).map(([key, value]) => {
      const { type, autocomplete } = declared.find((option) => option.name === key);
      if (key === focused && !autocomplete) throw new Error(`${key} has no autocomplete.`);
      return { name: key, type, value, ...(key === focused && { focused: true }) };
    });
    const interaction = {
      id: this.newId(),
      application_id: APPLICATION_ID,
      type: focused ? 4 : 2,
      token: randomUUID(),
      guild_id: SERVER_ID,
      member: { user: { id: person.id, username: person.username, avatar: null }, roles: [] },
      data: { id: "1", type: 1, name, options },
      version: 1,
      ...more,
    };
    const answer: Json = await (await this.deliver(JSON.stringify(interaction, null, 1))).json();
    this.faults.push(...interactionAnswerFaults(interaction.type, answer));
    if (answer.type === 5) this.#deferred.add(interaction.token);
    return { type: answer.type, ...answer.data, ephemeral: Boolean(answer.data?.flags & 64) };
  }

  #accepts(response: Response, faults: string[]): boolean {
    this.faults.push(...faults);
    if (faults.length > 0) response.status(400).json({ message: "Invalid Form Body", code: 50035 });
    return faults.length === 0;
  }

  #grant(kind: string, scopes: string[], person?: Person): string {
    const secret = randomUUID();
    this.#grants.set(`${kind} ${secret}`, { person, scopes });
    return secret;
  }

  #granted(request: Request, scope: string) {
    const grant = this.#grants.get(request.get("authorization") ?? "");
    return grant?.scopes.includes(scope) ? grant : undefined;
  }

  get #redirectUri(): string {
    return `${this.product.url}/api/discord/callback`;
  }

  #authorize(request: Request, response: Response): void {
    const { client_id, redirect_uri, response_type, scope, state }: Json = request.query;
    const isKnown = client_id === APPLICATION_ID && redirect_uri === this.#redirectUri;
    if (!this.#accepts(response, isKnown && response_type === "code" ? [] : ["A bad consent URL."]))
      return;
    const result: Json = this.atConsent
      ? { code: this.#grant("code", scope.split(" "), this.atConsent) }
      : { error: "access_denied", error_description: "The user declined." };
    response.redirect(`${redirect_uri}?${new URLSearchParams({ ...result, state })}`);
  }

  #token(request: Request, response: Response): void {
    const { grant_type, code, scope, redirect_uri } = request.body;
    const grant =
      grant_type === "client_credentials"
        ? { scopes: scope.split(" "), person: undefined }
        : redirect_uri === this.#redirectUri && this.#grants.get(`code ${code}`);
    this.#grants.delete(`code ${code}`);
    if (request.get("authorization") !== `Basic ${btoa(`${APPLICATION_ID}:${CLIENT_SECRET}`)}`) {
      response.status(401).json({ error: "invalid_client" });
    } else if (!grant || !request.is("urlencoded")) {
      response.status(400).json({ error: "invalid_grant" });
    } else {
      response.json({
        access_token: this.#grant("Bearer", grant.scopes, grant.person),
        token_type: "Bearer",
      });
    }
  }

  async #execute(request: Request, response: Response): Promise<void> {
    const channel = this.#channels.get(String(request.params.token));
    if (!channel) throw new Error("The product made up a webhook.");
    await channel.gate;
    const { bucket, script } = channel;
    const now = this.product.now().getTime();
    if (now >= bucket.resetAt) Object.assign(bucket, { used: 0, resetAt: now + WINDOW_MS });
    bucket.used += 1;
    const retry_after = (bucket.resetAt - now) / 1000;
    response.set({
      "x-ratelimit-remaining": String(Math.max(0, bucket.limit - bucket.used)),
      "x-ratelimit-reset-after": String(retry_after),
    });
    const refusal =
      bucket.used > bucket.limit
        ? { status: 429, body: { retry_after, global: false }, headers: {} }
        : script.shift();
    if (refusal)
      response
        .status(refusal.status)
        .set(refusal.headers ?? {})
        .json(refusal.body ?? {});
    else if (this.#accepts(response, messageFaults(request.body))) {
      channel.messages.push({ content: request.body.content, notified: notified(request.body) });
      response.status(request.query.wait === "true" ? 200 : 204).json({ id: this.newId() });
    }
    channel.statuses.push(response.statusCode);
  }
}
