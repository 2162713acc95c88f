import type { Request } from "express";
import Type from "typebox";
import {
  type Action,
  execute,
  Ids,
  malformed,
  type Runtime,
  tightened,
  Version,
} from "../runtime/index.ts";
import { identify } from "./authenticate.ts";
import { parseParameters, refuseUnknownParameters } from "./list-query.ts";
import { setSession } from "./reply.ts";
import { type Exchange, type Parameter, type Route, recordSchema } from "./route.ts";

const ENVELOPE = { none: {}, one: Version.properties, many: Ids.properties };

function parametersOf(action: Action): Parameter[] {
  const parameters: Parameter[] = [
    { name: "Idempotency-Key", in: "header", schema: { type: "string" } },
    { name: "Rules-Hash", in: "header", schema: { type: "string" } },
  ];
  if (action.preview !== "never") {
    parameters.push({ name: "preview", in: "query", schema: { type: "boolean" } });
  }
  if (action.method === "DELETE") {
    parameters.push({ name: "version", in: "query", schema: { type: "integer" } });
  }
  return parameters;
}

/** A mistyped preview must never go ahead as the real thing, so nothing in the query is ignored. */
function readRequest(action: Action, request: Request): { preview: boolean; body: unknown } {
  const { preview = "false", ...rest } = request.query;
  if (preview !== "true" && preview !== "false") throw malformed('"preview" is true or false.');
  const isCsv = typeof request.body === "string";
  let body: unknown = request.body;
  if (isCsv || action.method === "DELETE") {
    const given = parseParameters(rest, { ...action.input.properties, ...Version.properties });
    body = { ...given, ...(isCsv ? { csv: request.body } : request.body) };
  } else {
    refuseUnknownParameters(rest, "only preview");
  }
  return { preview: preview === "true", body };
}

export function actionRoute(runtime: Runtime, action: Action): Route {
  const record = action.resource && recordSchema(action.resourceName);
  const status = action.name === "create" ? 201 : 200;
  const body = Type.Object({ ...ENVELOPE[action.subject], ...action.input.properties });
  return {
    method: action.method,
    path: action.path,
    summary: `${action.label}. ${action.description}`,
    permission: action.permission,
    parameters: parametersOf(action),
    body: action.method === "DELETE" ? undefined : tightened(body),
    acceptsCsv: action.acceptsCsv,
    answer: {
      status,
      schema: action.subject === "many" ? { type: "array", items: record } : record,
    },
    async handle({ request, response, caller, id, origin }: Exchange): Promise<void> {
      const { preview, body } = readRequest(action, request);
      const idempotencyKey = request.get("idempotency-key");
      const rulesHash = request.get("rules-hash");
      const call = { caller, id, body, preview, idempotencyKey, rulesHash, origin };
      const { answer, session, repeated } = await execute(runtime, action, {
        ...call,
        identify: (tx) => identify(runtime, request, tx),
      });
      if (repeated) response.set("Idempotent-Replayed", "true");
      if (session) setSession(response, origin, session);
      response.status(preview ? 200 : status).json(answer);
    },
  };
}
