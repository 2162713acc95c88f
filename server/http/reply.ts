import { pipeline } from "node:stream/promises";
import type { CookieOptions, Response } from "express";
import type { Download, Reply, Session } from "../runtime/index.ts";
import { SESSION_COOKIE } from "./authenticate.ts";
import type { Exchange } from "./route.ts";

type Parts = Reply["parts"];

function setCookie(
  response: Response,
  origin: string,
  name: string,
  cookie: { value: string; lifetimeMs: number } | null,
): void {
  const secure = origin.startsWith("https:");
  const options: CookieOptions = { httpOnly: true, sameSite: "lax", secure };
  if (cookie) response.cookie(name, cookie.value, { ...options, maxAge: cookie.lifetimeMs });
  else response.clearCookie(name, options);
}

export function setSession(response: Response, origin: string, session: Session | null): void {
  const cookie = session && { value: session.secret, lifetimeMs: session.lifetimeMs };
  setCookie(response, origin, SESSION_COOKIE, cookie);
}

export async function sendDownload(
  response: Response,
  { name, type, content }: Download,
): Promise<void> {
  response.attachment(name).type(type);
  if (typeof content === "string" || Buffer.isBuffer(content)) {
    response.send(content);
    return;
  }
  await pipeline(content, response).catch((error: NodeJS.ErrnoException) => {
    const clientLeft = error.code === "ERR_STREAM_PREMATURE_CLOSE";
    if (!clientLeft) throw error;
  });
}

export async function sendReply({ response, origin }: Exchange, parts: Parts): Promise<void> {
  if (parts.session !== undefined) setSession(response, origin, parts.session);
  for (const [name, cookie] of Object.entries(parts.cookies ?? {})) {
    setCookie(response, origin, name, cookie);
  }
  if (parts.etag) response.set({ ETag: `"${parts.etag}"`, "Cache-Control": "private, no-cache" });
  if (parts.download) await sendDownload(response, parts.download);
  else if (parts.redirect) response.redirect(303, parts.redirect);
  else response.json(parts.json ?? {});
}
