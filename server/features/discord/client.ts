import {
  type OAuth2Scopes,
  RESTJSONErrorCodes,
  type RESTPostOAuth2AccessTokenResult,
  Routes,
} from "discord-api-types/v10";
import product from "../../../package.json" with { type: "json" };
import { isObject, type JsonObject } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";

const TIMEOUT_MS = 15_000;

export interface DiscordAnswer<Result = unknown> {
  ok: boolean;
  /** 0 if Discord could not be reached. */
  status: number;
  /** What was asked for, if Discord gave it. */
  result?: Result;
  /** Discord's own number for the cause of a refusal. */
  code?: RESTJSONErrorCodes;
  /** The time by Discord's clock. */
  date?: string;
  /** How long Discord asks for no more requests on this route, or with `global` on any. */
  pause: { ms: number; global: boolean };
}

interface Call {
  method?: "POST" | "PUT" | "PATCH";
  authorization?: string;
  body?: object;
}

type Credentials = Pick<Row<"discord_settings">, "application_id" | "client_secret">;

type Grant =
  | { grant_type: "client_credentials"; scope: OAuth2Scopes }
  | { grant_type: "authorization_code"; code: string; redirect_uri: string };

function pauseOf({ status, headers }: Response, body: JsonObject): DiscordAnswer["pause"] {
  if (status === 429) {
    const seconds = Number(body.retry_after ?? headers.get("retry-after")) || 1;
    return { ms: Math.ceil(seconds * 1000), global: body.global === true };
  }
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  const seconds = isSpent ? Number(headers.get("x-ratelimit-reset-after")) || 1 : 0;
  return { ms: Math.ceil(seconds * 1000), global: false };
}

function encode({ body, authorization }: Call, userAgent: string): RequestInit {
  const headers = { "user-agent": userAgent, ...(authorization && { authorization }) };
  if (body === undefined || body instanceof URLSearchParams) return { headers, body };
  return {
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify(body),
  };
}

/** Discord's HTTP API. Tests give the address of a fake. */
export class Discord {
  readonly #userAgent: string;

  constructor(
    readonly site = "https://discord.com",
    publicUrl = "http://localhost",
  ) {
    // Discord may block a client that does not give an address and a version in this form.
    this.#userAgent = `DiscordBot (${new URL(publicUrl).origin}, ${product.version}) Rulewarden`;
  }

  authorizeUrl(query: Record<string, string>): string {
    return `${this.site}/oauth2/authorize?${new URLSearchParams(query)}`;
  }

  /** Follows no redirect, and never throws, since an error's text could quote a secret path. */
  async call<Result>(path: string, call: Call = {}): Promise<DiscordAnswer<Result>> {
    const response = await fetch(`${this.site}/api/v10${path}`, {
      ...encode(call, this.#userAgent),
      method: call.method,
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    if (!response) return { ok: false, status: 0, pause: { ms: 0, global: false } };
    const { ok, status, headers } = response;
    const json: unknown = await response.json().catch(() => undefined);
    const body = isObject(json) ? json : {};
    return {
      ok,
      status,
      result: ok ? (json as Result) : undefined,
      code: typeof body.code === "number" ? body.code : undefined,
      date: headers.get("date") ?? undefined,
      pause: pauseOf(response, body),
    };
  }

  /** Its result is the `authorization` for further calls. */
  async token(credentials: Credentials, grant: Grant): Promise<DiscordAnswer<string>> {
    const pair = Buffer.from(`${credentials.application_id}:${credentials.client_secret}`);
    const answer = await this.call<RESTPostOAuth2AccessTokenResult>(Routes.oauth2TokenExchange(), {
      method: "POST",
      authorization: `Basic ${pair.toString("base64")}`,
      body: new URLSearchParams(grant),
    });
    return { ...answer, result: answer.result && `Bearer ${answer.result.access_token}` };
  }
}

/** Cloudflare stands in front of Discord. Its own refusals are pages, with no code of Discord's. */
export function isBlockedOnTheWay({ status, code }: DiscordAnswer): boolean {
  if (code === RESTJSONErrorCodes.CloudflareIsBlockingYourRequest) return true;
  return status === 403 && code === undefined;
}

export function describeFailure(answer: DiscordAnswer): string {
  const { status, code } = answer;
  if (status === 0) return "Discord could not be reached.";
  if (isBlockedOnTheWay(answer)) return "Cloudflare, which guards Discord, blocked this server.";
  return `Discord answered ${status}${code === undefined ? "" : `, with the error code ${code}`}.`;
}
