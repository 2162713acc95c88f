import type { Request } from "express";
import Type from "typebox";
import {
  type Action,
  contextFor,
  execute,
  Ids,
  malformed,
  type Runtime,
  requireAccess,
  tightened,
  Version,
} from "../runtime/index.ts";
import { identify } from "./authenticate.ts";
import { spreadsheetText } from "./bodies.ts";
import { setSession } from "./cookies.ts";
import { parseParameters, refuseUnknownParameters } from "./list-query.ts";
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

/** Unpacking a workbook is work, which nobody may cause who could not import it. */
async function readFile(
  runtime: Runtime,
  action: Action,
  { request, caller }: Exchange,
): Promise<string | undefined> {
  if (!Buffer.isBuffer(request.body)) return undefined;
  requireAccess((await contextFor(runtime, caller)).viewer, action.permission);
  return spreadsheetText(request);
}

/** A mistyped preview must never go ahead as the real thing, so nothing in the query is ignored. */
function readRequest(
  action: Action,
  request: Request,
  csv: string | undefined,
): { preview: boolean; body: unknown } {
  const { preview = "false", ...rest } = request.query;
  if (preview !== "true" && preview !== "false") throw malformed('"preview" is true or false.');
  const isCsv = csv !== undefined;
  let body: unknown = request.body;
  if (isCsv || action.method === "DELETE") {
    const given = parseParameters(rest, { ...action.input.properties, ...Version.properties });
    body = { ...given, ...(isCsv ? { csv } : request.body) };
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
    async handle(exchange: Exchange): Promise<void> {
      const { request, response, caller, id, origin } = exchange;
      const csv = await readFile(runtime, action, exchange);
      const { preview, body } = readRequest(action, request, csv);
      const idempotencyKey = request.get("idempotency-key");
      const rulesHash = request.get("rules-hash");
      const call = { caller, id, body, preview, idempotencyKey, rulesHash, origin };
      const { answer, session, repeated } = await execute(runtime, action, {
        ...call,
        identify: (tx) => identify(runtime, request, tx),
      });
      if (repeated) response.set("Idempotent-Replayed", "true");
      if (session) setSession(exchange, session);
      response.status(preview ? 200 : status).json(answer);
    },
  };
}
