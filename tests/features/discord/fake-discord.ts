import { generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import {
  type APIApplication,
  type APIGuildMember,
  type APIUser,
  RESTJSONErrorCodes as Codes,
  OAuth2Scopes,
  type RESTGetAPIOAuth2CurrentAuthorizationResult,
  type RESTPostOAuth2ClientCredentialsResult,
  Routes,
} from "discord-api-types/v10";
import express, { type NextFunction, type Request, type Response, Router } from "express";
import { FakeInteractions } from "./fake-interactions.ts";
import { type Channel, FakeWebhooks } from "./fake-webhooks.ts";
import { APPLICATION_ID, CLIENT_SECRET, SERVER_ID } from "./ids.ts";
import { type Command, commandFaults } from "./limits.ts";

export { APPLICATION_ID, CLIENT_SECRET, SERVER_ID };

const USER_AGENT = /^DiscordBot \(https?:\/\/\S+, \d[\w.-]*\)/;

export interface Person extends Pick<APIUser, "id" | "username"> {
  global_name?: string;
  member?: Partial<Pick<APIGuildMember, "pending" | "flags">>;
}

interface Grant {
  person?: Person | undefined;
  scopes: OAuth2Scopes[];
}

/** Discord as its documentation describes it, on a local port. */
export class FakeDiscord {
  url = "";
  /** Where the product is, and Discord's time. */
  product = { url: "", now: (): Date => new Date() };
  /** Who is at the consent screen. Nobody declines. */
  atConsent: Person | undefined;
  /** What it tells of the application, beyond its id and key. */
  application: Partial<APIApplication> = {};
  commands: Command[] = [];
  /** What the product did that Discord would not have accepted. */
  readonly faults: string[] = [];
  readonly interactions = new FakeInteractions(this);
  readonly #webhooks = new FakeWebhooks(this);
  readonly #keys = generateKeyPairSync("ed25519");
  readonly #grants = new Map<string, Grant>();
  #lastId = 1_200_000_000_000_000_000n;

  get publicKey(): string {
    const { x = "" } = this.#keys.publicKey.export({ format: "jwk" });
    return Buffer.from(x, "base64url").toString("hex");
  }

  newId(): string {
    return String(++this.#lastId);
  }

  newChannel(limit = 1000): Channel {
    return this.#webhooks.newChannel(limit);
  }

  async listen(): Promise<() => void> {
    const api = Router()
      .use((request, response, next) => this.#admit(request, response, next))
      .use(
        this.#userRoutes,
        this.#applicationRoutes,
        this.interactions.routes,
        this.#webhooks.routes,
      )
      .use((request, response) => {
        this.faults.push(`${request.method} ${request.path} is no route.`);
        response.status(404).json({ code: Codes.GeneralError });
      });
    const server = express()
      .use(express.json(), express.urlencoded())
      .get(Routes.oauth2Authorization(), (request, response) => this.#authorize(request, response))
      .use("/api/v10", api)
      .listen(0, "127.0.0.1");
    await once(server, "listening");
    this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return () => server.close().closeAllConnections();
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

  accepts(response: Response, faults: string[]): boolean {
    this.faults.push(...faults);
    if (faults.length > 0) response.status(400).json({ code: Codes.InvalidFormBodyOrContentType });
    return faults.length === 0;
  }

  #admit(request: Request, response: Response, next: NextFunction): void {
    response.set("date", this.product.now().toUTCString());
    if (USER_AGENT.test(request.get("user-agent") ?? "")) {
      next();
      return;
    }
    this.faults.push(`${request.path} was sent without a User-Agent in Discord's form.`);
    response.status(403).json({ code: Codes.CloudflareIsBlockingYourRequest });
  }

  /** A route for a token, which must have the scope if one is named. */
  #withToken(
    scope: OAuth2Scopes | undefined,
    answer: (grant: Grant, request: Request, response: Response) => unknown,
  ): (request: Request, response: Response) => void {
    return (request, response) => {
      const grant = this.#grants.get(request.get("authorization") ?? "");
      if (grant && (!scope || grant.scopes.includes(scope))) answer(grant, request, response);
      else response.status(401).json({ code: Codes.GeneralError });
    };
  }

  get #userRoutes(): Router {
    const user = this.#withToken(OAuth2Scopes.Identify, ({ person }, _request, response) =>
      response.json({ global_name: null, ...person }),
    );
    const member = this.#withToken(
      OAuth2Scopes.GuildsMembersRead,
      ({ person }, request, response) =>
        person?.member && request.params.id === SERVER_ID
          ? response.json({ flags: 0, ...person.member })
          : response.status(404).json({ code: Codes.UnknownGuild }),
    );
    return Router()
      .post(Routes.oauth2TokenExchange(), (request, response) => this.#token(request, response))
      .get(Routes.user(), user)
      .get("/users/@me/guilds/:id/member", member);
  }

  get #applicationRoutes(): Router {
    const scope = OAuth2Scopes.ApplicationsCommandsUpdate;
    const current = this.#withToken(undefined, ({ scopes }, _request, response) => {
      const application = { id: APPLICATION_ID, verify_key: this.publicKey, ...this.application };
      const expires = this.product.now().toISOString();
      const result: RESTGetAPIOAuth2CurrentAuthorizationResult = { application, scopes, expires };
      response.json(result);
    });
    const list = this.#withToken(scope, (_grant, _request, response) =>
      response.json(this.commands),
    );
    const replace = this.#withToken(scope, (_grant, { body }, response) => {
      if (!this.accepts(response, body.flatMap(commandFaults))) return;
      this.commands = body;
      response.json(body);
    });
    const inServer = this.#withToken(scope, (_grant, { params }, response) =>
      params.id === SERVER_ID
        ? response.json([])
        : response.status(403).json({ code: Codes.MissingAccess }),
    );
    return Router()
      .get(Routes.oauth2CurrentAuthorization(), current)
      .get(Routes.applicationCommands(APPLICATION_ID), list)
      .put(Routes.applicationCommands(APPLICATION_ID), replace)
      .get(`/applications/${APPLICATION_ID}/guilds/:id/commands`, inServer);
  }

  #grant(kind: string, grant: Grant): string {
    const secret = randomUUID();
    this.#grants.set(`${kind} ${secret}`, grant);
    return secret;
  }

  get #redirectUri(): string {
    return `${this.product.url}/api/discord/callback`;
  }

  #authorize({ query }: Request, response: Response): void {
    const { client_id, redirect_uri, response_type, scope, state } = query;
    const isKnown = client_id === APPLICATION_ID && redirect_uri === this.#redirectUri;
    const isSound = isKnown && response_type === "code";
    if (!this.accepts(response, isSound ? [] : ["A bad consent URL."])) return;
    const scopes = String(scope).split(" ") as OAuth2Scopes[];
    const result: Record<string, string> = this.atConsent
      ? { code: this.#grant("code", { scopes, person: this.atConsent }) }
      : { error: "access_denied", error_description: "The user declined." };
    const back = new URLSearchParams({ ...result, state: String(state), iss: this.url });
    response.redirect(`${redirect_uri}?${back}`);
  }

  #token(request: Request, response: Response): void {
    const { grant_type, code, scope, redirect_uri } = request.body;
    const grant: Grant | false | undefined =
      grant_type === "client_credentials"
        ? { scopes: scope.split(" ") }
        : redirect_uri === this.#redirectUri && this.#grants.get(`code ${code}`);
    this.#grants.delete(`code ${code}`);
    if (request.get("authorization") !== `Basic ${btoa(`${APPLICATION_ID}:${CLIENT_SECRET}`)}`) {
      response.status(401).json({ error: "invalid_client" });
    } else if (!grant || !request.is("urlencoded")) {
      response.status(400).json({ error: "invalid_grant" });
    } else {
      const token: RESTPostOAuth2ClientCredentialsResult = {
        access_token: this.#grant("Bearer", grant),
        token_type: "Bearer",
        expires_in: 604_800,
        scope: grant.scopes.join(" "),
      };
      response.json(token);
    }
  }
}
