import { isObject, type JsonObject } from "../../runtime/index.ts";

const TIMEOUT_MS = 15_000;
const USER_AGENT = "DiscordBot (Rulewarden, 1)";

export interface DiscordAnswer {
  ok: boolean;
  /** 0 if Discord could not be reached. */
  status: number;
  body: JsonObject;
  /** How long Discord asks for no more requests on this route, or with `global` on any. */
  pause: { ms: number; global: boolean };
}

interface Call {
  method?: "POST" | "PUT" | "PATCH";
  authorization?: string;
  body?: object;
}

function pauseOf({ status, headers }: Response, body: JsonObject): DiscordAnswer["pause"] {
  if (status === 429) {
    const seconds = Number(body.retry_after ?? headers.get("retry-after")) || 1;
    return { ms: Math.ceil(seconds * 1000), global: body.global === true };
  }
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  const seconds = isSpent ? Number(headers.get("x-ratelimit-reset-after")) || 1 : 0;
  return { ms: Math.ceil(seconds * 1000), global: false };
}

function encode({ body, authorization }: Call): RequestInit {
  const headers = { "user-agent": USER_AGENT, ...(authorization && { authorization }) };
  if (body === undefined || body instanceof URLSearchParams) return { headers, body };
  return {
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify(body),
  };
}

/** Discord's HTTP API. Tests give the address of a fake. */
export class Discord {
  constructor(readonly site = "https://discord.com") {}

  get authorizeUrl(): string {
    return `${this.site}/oauth2/authorize`;
  }

  apiUrl(path: string): string {
    return `${this.site}/api/v10${path}`;
  }

  /** Follows no redirect, and never throws, since an error's text could quote a secret path. */
  async call(path: string, call: Call): Promise<DiscordAnswer> {
    const response = await fetch(this.apiUrl(path), {
      ...encode(call),
      method: call.method,
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    if (!response) return { ok: false, status: 0, body: {}, pause: { ms: 0, global: false } };
    const json: unknown = await response.json().catch(() => undefined);
    const body = isObject(json) ? json : {};
    return { ok: response.ok, status: response.status, body, pause: pauseOf(response, body) };
  }
}

export function describeFailure({ status, body }: DiscordAnswer): string {
  if (status === 0) return "Discord could not be reached.";
  const code = typeof body.code === "number" ? `, with the error code ${body.code}` : "";
  return `Discord answered ${status}${code}.`;
}
