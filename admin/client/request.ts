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
}

/** Writes whose outcome is unknown. Trying one again sends the same key, so it happens once. */
const unsettledKeys = new Map<string, string>();

function keyFor(fingerprint: string): string {
  // crypto.randomUUID is missing on plain HTTP, which a home network may use.
  const key =
    unsettledKeys.get(fingerprint) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unsettledKeys.set(fingerprint, key);
  return key;
}

function toUrl(path: string, query: Query = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) continue;
    search.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  return search.size > 0 ? `/api${path}?${search}` : `/api${path}`;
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

/** Calls a path under `/api`, and throws an `HttpError` for a refusal. */
export async function send(path: string, options: RequestOptions = {}): Promise<Response> {
  await signingOut;
  const url = toUrl(path, options.query);
  const body = options.body === undefined ? options.raw : JSON.stringify(options.body);
  const method = options.method ?? (body === undefined ? "GET" : "POST");
  const content = body instanceof Blob ? await body.text() : body;
  const fingerprint = `${method} ${url} ${content}`;

  const headers = new Headers({ "X-Requested-With": "rulewarden", ...options.headers });
  if (options.body !== undefined) headers.set("Content-Type", "application/json");
  if (getSession().staffView) headers.set("Staff-View", "on");
  if (method !== "GET") headers.set("Idempotency-Key", keyFor(fingerprint));

  const response = await fetch(url, { method, headers, body, signal: options.signal }).catch(
    (error: unknown) => {
      if (options.signal?.aborted) throw error;
      throw new HttpError("The server cannot be reached. Check your connection and try again.", 0);
    },
  );
  if (response.status === 401 && !options.anonymous && getSession().viewer) {
    await waitForSignIn();
    return send(path, options);
  }
  if (response.status < 500) unsettledKeys.delete(fingerprint);
  if (!response.ok) throw await toError(response);
  return response;
}

/** As `send`, with the answer read as JSON. */
export async function request<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  const response = await send(path, options);
  return response.json();
}

/** Saves what a path under `/api` answers. A plain link could not send the staff view. */
export async function download(path: string, fileName: string, query?: Query): Promise<void> {
  const response = await send(path, { query });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : "Something went wrong.";
}
