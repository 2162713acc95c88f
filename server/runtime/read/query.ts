import Type, { type Static, type TObject } from "typebox";
import type { Context } from "../context.ts";
import type { Session } from "../credentials.ts";
import type { Access } from "../viewer.ts";

export interface StreamEvent {
  /** What the next read, or a client that comes back, resumes after. */
  id: string | number;
  event?: string;
  data: unknown;
}

/**
 * Reads the events after `lastId`, as the viewer of that moment. It is called after every commit,
 * and again until it finds none. A `Problem` ends the stream.
 */
export type ReadEvents = (context: Context, lastId: string | undefined) => Promise<StreamEvent[]>;

interface ReplyParts {
  json?: unknown;
  /** Lets the browser keep the JSON, and ask each time whether it still holds. */
  etag?: string;
  download?: { name: string; type: string; content: string | AsyncIterable<string> };
  events?: ReadEvents;
  redirect?: string;
  /** Signs the browser in, or with null out. */
  session?: Session | null;
  /** HttpOnly cookies to set, or with null to clear. */
  cookies?: Record<string, { value: string; lifetimeMs: number } | null>;
}

/** For a query that answers with more than JSON. */
export class Reply {
  constructor(readonly parts: ReplyParts) {}
}

export interface RequestDetails {
  /** The client's address, behind any trusted proxy. For IPv6, its subnet. */
  address: string;
  origin: string;
  /** The secret of the browser's session. */
  session: string | undefined;
  /** Only with `rawBody`. */
  body: Buffer | undefined;
  /** Aborts when the client goes away. */
  signal: AbortSignal;
  header(name: string): string | undefined;
  cookie(name: string): string | undefined;
}

interface QuerySpec<Input extends TObject> {
  method?: "GET" | "POST";
  /** Under `/api`, with at most one parameter: `/characters/{id}/timeline`. */
  path: string;
  summary: string;
  permission: Access;
  /** A GET's query string, or a POST's body. */
  input?: Input;
  /** For OpenAPI. JSON unless given. */
  produces?: "text/csv" | "text/event-stream" | "text/plain";
  /** For signed calls from another service: the bytes unparsed, no cookie and so no CSRF check. */
  rawBody?: boolean;
  /** Answers JSON, or a `Reply`. */
  run(context: Context & { id: string; input: Static<Input>; request: RequestDetails }): unknown;
}

export interface Query extends QuerySpec<TObject> {
  method: "GET" | "POST";
  input: TObject;
}

export function defineQuery<Input extends TObject>(spec: QuerySpec<Input>): Query {
  return { ...spec, method: spec.method ?? "GET", input: spec.input ?? Type.Object({}) };
}
