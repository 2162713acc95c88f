import { isUtf8 } from "node:buffer";
import express, { type RequestHandler } from "express";
import { malformed } from "../runtime/index.ts";
import type { Route } from "./route.ts";

const MAX_BODY_BYTES = 5 * 1024 * 1024;
const MAX_PUBLIC_BODY_BYTES = 100 * 1024;

/** Decoding would silently turn other encodings' letters into replacement marks. */
function verify(_request: unknown, _response: unknown, bytes: Buffer, charset: string): void {
  if (charset === "utf-8" && !isUtf8(bytes)) {
    throw malformed('This is not UTF-8 text. From a spreadsheet, save it as "CSV UTF-8".');
  }
}

function anyType(): boolean {
  return true;
}

export function bodyParsers(route: Route): RequestHandler[] {
  if (route.method === "GET") return [];
  const limit = route.permission === "public" ? MAX_PUBLIC_BODY_BYTES : MAX_BODY_BYTES;
  if (route.rawBody) return [express.raw({ type: anyType, limit })];
  const json = express.json({ type: anyType, limit, verify });
  return route.acceptsCsv ? [express.text({ type: "text/csv", limit, verify }), json] : [json];
}
