import {
  cleanObject,
  contextFor,
  type Query,
  Reply,
  type RequestDetails,
  type Runtime,
  refuseErrors,
  requireAccess,
  schemaErrors,
  tightened,
} from "../runtime/index.ts";
import { addressOf } from "./address.ts";
import { cookieOf } from "./cookies.ts";
import { parseParameters } from "./list-query.ts";
import { sendReply } from "./reply.ts";
import type { Exchange, Parameter, Route } from "./route.ts";
import type { Streams } from "./streams.ts";

function parametersOf({ input }: Query): Parameter[] {
  const required: string[] = input.required ?? [];
  return Object.entries(input.properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
}

function inputOf(query: Query, { request }: Exchange): Record<string, unknown> {
  if (query.rawBody) return {};
  const isGet = query.method === "GET";
  const given = isGet ? parseParameters(request.query, query.input.properties) : request.body;
  const input = cleanObject(given);
  refuseErrors(schemaErrors(query.input, input));
  return input;
}

function detailsOf(query: Query, exchange: Exchange): RequestDetails {
  const { request, response, origin, sessionCookie } = exchange;
  const gone = new AbortController();
  response.on("close", () => gone.abort());
  return {
    address: addressOf(request),
    origin,
    session: sessionCookie?.value,
    body: query.rawBody ? request.body : undefined,
    // A refusal halfway through can still be answered.
    stream: () => request.iterator({ destroyOnReturn: false }),
    signal: gone.signal,
    header: (name) => request.get(name),
    cookie: (name) => cookieOf(request, name),
  };
}

export function queryRoute(runtime: Runtime, streams: Streams, query: Query): Route {
  const { method, path, summary, permission, rawBody, produces } = query;
  return {
    method,
    path,
    summary,
    permission,
    rawBody,
    parameters: method === "GET" ? parametersOf(query) : [],
    body: method === "POST" && !rawBody ? tightened(query.input) : undefined,
    compressed: produces !== "text/event-stream",
    answer: { type: produces },
    async handle(exchange: Exchange): Promise<void> {
      const context = await contextFor(runtime, exchange.caller);
      requireAccess(context.viewer, permission);
      const input = inputOf(query, exchange);
      const request = detailsOf(query, exchange);
      const result = await query.run({ ...context, id: exchange.id, input, request });
      const { parts } = result instanceof Reply ? result : new Reply({ json: result });
      if (parts.events) await streams.open(exchange, permission, parts.events);
      else await sendReply(exchange, parts);
    },
  };
}
