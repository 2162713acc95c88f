import { HttpError } from "react-admin";
import type { ProblemBody } from "../../server/runtime/api.ts";
import { getSession, waitForSignIn } from "./session.ts";

export type Query = Record<string, unknown>;

export interface RequestOptions {
  /** POST when there is a body, and otherwise GET. */
  method?: string;
  /** Values that are not text are sent as JSON, as `filter`, `sort` and `range` need. */
  query?: Query;
  /** Sent as JSON. */
  body?: unknown;
  /** Sent as it is, in place of `body`; give its Content-Type in `headers`. */
  raw?: string | Blob;
  headers?: Record<string, string>;
  signal?: AbortSignal | null;
  /** A 401 is this request's answer, and no sign that the session has expired. */
  anonymous?: boolean;
  /** Asked after signing in again. A request that was called off meanwhile is not sent again. */
  isWanted?: () => boolean;
}

function toUrl(path: string, query: Query = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) continue;
    search.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  return search.size > 0 ? `/api${path}?${search}` : `/api${path}`;
}

function unreachable(): HttpError {
  return new HttpError("The server cannot be reached. Check your connection and try again.", 0);
}

/** Whether the server turned the request down. After any other failure, a write may have been kept. */
export function isRefusal(error: unknown): error is HttpError {
  return error instanceof HttpError && error.status >= 400 && error.status < 500;
}

async function toError(response: Response): Promise<HttpError> {
  // A proxy in front of the server answers with a page, and not with a problem.
  const problem: ProblemBody | null = await response.json().catch(() => null);
  const message = problem?.message ?? `The server did not answer properly (${response.status}).`;
  return new HttpError(message, response.status, problem);
}

let signingOut: Promise<unknown> | undefined;

/** Whatever the screen asks for from here on would only be refused, so it waits for the page to go. */
export async function signOut(): Promise<void> {
  const answered = send("/sign_out", { body: {}, anonymous: true });
  const forever = (): Promise<never> => new Promise(() => {});
  signingOut = answered.then(forever, () => undefined);
  await answered;
}

/** Calls a path under `/api`, and throws an `HttpError`. Screens use the typed calls of `calls.ts`. */
export async function send(path: string, options: RequestOptions = {}): Promise<Response> {
  await signingOut;
  const url = toUrl(path, options.query);
  const body = options.body === undefined ? options.raw : JSON.stringify(options.body);
  const method = options.method ?? (body === undefined ? "GET" : "POST");

  const headers = new Headers({ "X-Requested-With": "rulewarden", ...options.headers });
  if (options.body !== undefined) headers.set("Content-Type", "application/json");
  if (getSession().staffView) headers.set("Staff-View", "on");

  const response = await fetch(url, { method, headers, body, signal: options.signal }).catch(
    (error: unknown) => {
      if (options.signal?.aborted) throw error;
      throw unreachable();
    },
  );
  if (response.status === 401 && !options.anonymous && getSession().viewer) {
    await waitForSignIn();
    if (options.isWanted?.() !== false) return send(path, options);
  }
  if (!response.ok) throw await toError(response);
  return response;
}

/** A connection can also break halfway through an answer. */
export function jsonOf<Answer>(response: Response): Promise<Answer> {
  return response.json().catch(() => Promise.reject(unreachable()));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : "Something went wrong.";
}
