import type { Request, Response } from "express";
import type { Access, Caller } from "../runtime/index.ts";

export interface Cookie {
  name: string;
  value: string;
}

export interface Exchange {
  request: Request;
  response: Response;
  caller: Caller;
  sessionCookie: Cookie | undefined;
  /** The path's `{id}`, or empty. */
  id: string;
  /** Where this caller reaches the server. */
  origin: string;
}

export interface Parameter {
  name: string;
  in: "query" | "header";
  description?: string;
  required?: boolean;
  schema: object;
}

/** Both what Express serves and what OpenAPI describes, so the two cannot differ. */
export interface Route {
  method: "GET" | "POST" | "PUT" | "DELETE";
  path: string;
  summary: string;
  permission: Access;
  parameters?: Parameter[];
  body?: object | undefined;
  acceptsCsv?: boolean | undefined;
  rawBody?: boolean | "stream" | undefined;
  compressed?: boolean;
  answer: { status?: number; type?: string | undefined; schema?: object | undefined };
  handle(exchange: Exchange): Promise<void>;
}

export function recordSchema(resource: string): object {
  return { $ref: `#/components/schemas/${resource}` };
}
