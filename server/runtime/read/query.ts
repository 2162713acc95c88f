import Type, { type Static, type TObject } from "typebox";
import type { Context } from "../context.ts";
import type { Session } from "../credentials.ts";
import type { NoInput } from "../input/fields.ts";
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

export interface Download {
  name: string;
  type: string;
  content: string | Buffer | AsyncIterable<string>;
}

interface ReplyParts<Json> {
  json?: Json;
  /** Lets the browser keep the answer, and ask each time whether it still holds. */
  etag?: string;
  download?: Download;
  events?: ReadEvents;
  redirect?: string;
  /** Signs the browser in, or with null out. */
  session?: Session | null;
  /** HttpOnly cookies to set, or with null to clear. */
  cookies?: Record<string, { value: string; lifetimeMs: number } | null>;
}

/** For a query that answers with more than JSON. */
export class Reply<Json = unknown> {
  constructor(readonly parts: ReplyParts<Json>) {}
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

type Method = "GET" | "POST";

interface QuerySpec<Verb extends Method, Path extends string, Input extends TObject, Result> {
  method?: Verb;
  /** Under `/api`, with at most one parameter: `/characters/{id}/timeline`. */
  path: Path;
  summary: string;
  permission: Access;
  /** A GET's query string, or a POST's body. */
  input?: Input;
  /** For OpenAPI. JSON unless given. */
  produces?: string;
  /** For signed calls from another service: the bytes unparsed, no cookie and so no CSRF check. */
  rawBody?: boolean;
  /** Answers JSON, or a `Reply`. */
  run(context: Context & { id: string; input: Static<Input>; request: RequestDetails }): Result;
}

/** A query as its caller sees it. The console's types are made from these. */
export interface QueryCall {
  method: Method;
  path: string;
  input: unknown;
  answer: unknown;
}

export interface Query<Call extends QueryCall = QueryCall>
  extends QuerySpec<Method, string, TObject, unknown> {
  method: Method;
  input: TObject;
  /** For the type checker alone. */
  call?: Call;
}

type JsonOf<Result> = Result extends Reply<infer Json> ? Json : Result;

export function defineQuery<
  Path extends string,
  Result,
  Verb extends Method = "GET",
  Input extends TObject = NoInput,
>(
  spec: QuerySpec<Verb, Path, Input, Result>,
): NoInfer<
  Query<{ method: Verb; path: Path; input: Static<Input>; answer: JsonOf<Awaited<Result>> }>
> {
  return { ...spec, method: spec.method ?? "GET", input: spec.input ?? Type.Object({}) };
}
