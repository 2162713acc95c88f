import type { Resource } from "../runtime/index.ts";
import { XLSX_TYPE } from "../spreadsheet/api.ts";
import { SESSION_COOKIE } from "./cookies.ts";
import type { Route } from "./route.ts";

const TEXT = { type: "string" };

const PROBLEM = {
  type: "object",
  required: ["type", "title", "status", "detail", "message"],
  properties: {
    type: TEXT,
    title: TEXT,
    status: { type: "integer" },
    detail: TEXT,
    message: TEXT,
    errors: { type: "object", additionalProperties: TEXT },
  },
};

const OFFERS = {
  type: "array",
  items: {
    type: "object",
    properties: { name: TEXT, label: TEXT, blocked: { type: ["string", "null"] } },
  },
};

function schemaOf({ fields }: Resource): object {
  const listed = fields.map(({ name, visibility }) => [name, { "x-visibility": visibility }]);
  return {
    type: "object",
    required: ["id", "actions"],
    properties: {
      id: { type: ["string", "integer"] },
      ...Object.fromEntries(listed),
      actions: OFFERS,
    },
  };
}

function operationOf(route: Route): object {
  const { status = 200, type = "application/json", schema = {} } = route.answer;
  const id = { name: "id", in: "path", required: true, schema: TEXT };
  const staffView = { name: "Staff-View", in: "header", schema: { type: "string", enum: ["on"] } };
  return {
    operationId: `${route.method.toLowerCase()}${route.path.replace(/\W+/g, "_")}`.replace(
      /_$/,
      "",
    ),
    tags: [route.path.split(/[/.]/)[1]],
    summary: route.summary,
    "x-permission": route.permission,
    security: route.permission === "public" ? [] : undefined,
    parameters: [
      ...(route.path.includes("{id}") ? [id] : []),
      ...(route.parameters ?? []),
      staffView,
    ],
    requestBody: route.body && {
      content: {
        "application/json": { schema: route.body },
        "text/csv": route.acceptsCsv ? { schema: TEXT } : undefined,
        [XLSX_TYPE]: route.acceptsCsv ? {} : undefined,
      },
    },
    responses: {
      [status]: { description: "Success", content: { [type]: { schema } } },
      default: {
        description: "A refusal, which changes nothing",
        content: {
          "application/problem+json": { schema: { $ref: "#/components/schemas/problem" } },
        },
      },
    },
  };
}

export function describeApi(routes: Route[], resources: Resource[]): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = `/api${route.path}`;
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(route) };
  }
  const records = resources.map((resource) => [resource.name, schemaOf(resource)]);
  return {
    openapi: "3.1.0",
    info: { title: "Rulewarden", version: "1" },
    security: [{ token: [] }, { session: [] }],
    paths,
    components: {
      schemas: { problem: PROBLEM, ...Object.fromEntries(records) },
      securitySchemes: {
        token: { type: "http", scheme: "bearer" },
        session: {
          type: "apiKey",
          in: "cookie",
          name: SESSION_COOKIE,
          description:
            "At an address with a port, signing in adds `_PORT` to the name. Either is accepted.",
        },
      },
    },
  };
}
