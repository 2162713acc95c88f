import { isUtf8 } from "node:buffer";
import { MIMEType } from "node:util";
import express, { type Request, type RequestHandler } from "express";
import { malformed } from "../runtime/index.ts";
import { XLSX_TYPE } from "../spreadsheet/api.ts";
import { csvOfWorkbook } from "../spreadsheet/index.ts";
import type { Route } from "./route.ts";

const MAX_BODY_BYTES = 5 * 1024 * 1024;
const MAX_PUBLIC_BODY_BYTES = 100 * 1024;
const BYTE_ORDER_MARKS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/** Decoding would silently turn other encodings' letters into replacement marks. */
function verify(_request: unknown, _response: unknown, bytes: Buffer, charset: string): void {
  if (charset === "utf-8" && !isUtf8(bytes)) throw malformed("This is not UTF-8 text.");
}

/** The text of a spreadsheet that was sent as a file. */
export async function spreadsheetText(request: Request): Promise<string> {
  if (request.is(XLSX_TYPE)) return csvOfWorkbook(request.body);
  const mark = BYTE_ORDER_MARKS[request.body.toString("hex", 0, 2)];
  try {
    const declared = new MIMEType(request.get("content-type") ?? "").params.get("charset");
    return new TextDecoder(mark ?? declared ?? "utf-8", { fatal: true }).decode(request.body);
  } catch {
    throw malformed('This is not UTF-8 text. From a spreadsheet, save it as .xlsx or "CSV UTF-8".');
  }
}

function anyType(): boolean {
  return true;
}

export function bodyParsers(route: Route): RequestHandler[] {
  if (route.method === "GET" || route.rawBody === "stream") return [];
  const limit = route.permission === "public" ? MAX_PUBLIC_BODY_BYTES : MAX_BODY_BYTES;
  if (route.rawBody) return [express.raw({ type: anyType, limit })];
  const json = express.json({ type: anyType, limit, verify });
  return route.acceptsCsv ? [express.raw({ type: ["text/csv", XLSX_TYPE], limit }), json] : [json];
}
