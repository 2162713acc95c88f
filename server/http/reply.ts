import { pipeline } from "node:stream/promises";
import type { Response } from "express";
import type { Download, Reply } from "../runtime/index.ts";
import { setCookie, setSession } from "./cookies.ts";
import type { Exchange } from "./route.ts";

type Parts = Reply["parts"];

export async function sendDownload(
  response: Response,
  { name, type, content }: Download,
): Promise<void> {
  response.attachment(name).type(type);
  if (typeof content === "string" || Buffer.isBuffer(content)) {
    response.send(content);
    return;
  }
  // Node would drop the content unsent, and its source would take that for a download.
  if (response.req.method === "HEAD") {
    response.end();
    return;
  }
  await pipeline(content, response).catch((error: NodeJS.ErrnoException) => {
    const clientLeft = error.code === "ERR_STREAM_PREMATURE_CLOSE";
    if (!clientLeft) throw error;
  });
}

export async function sendReply(exchange: Exchange, parts: Parts): Promise<void> {
  const { response } = exchange;
  if (parts.session !== undefined) setSession(exchange, parts.session);
  for (const [name, cookie] of Object.entries(parts.cookies ?? {})) {
    setCookie(exchange, name, cookie);
  }
  if (parts.etag) response.set({ ETag: `"${parts.etag}"`, "Cache-Control": "private, no-cache" });
  if (parts.download) await sendDownload(response, parts.download);
  else if (parts.redirect) response.redirect(303, parts.redirect);
  else response.json(parts.json ?? {});
}
