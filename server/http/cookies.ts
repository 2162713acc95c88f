import type { CookieOptions, Request } from "express";
import { forbidden, type Session } from "../runtime/index.ts";
import type { Cookie, Exchange } from "./route.ts";

export const SESSION_COOKIE = "rulewarden_session";

/** Each one costs a query. */
const MOST_SESSION_COOKIES = 5;
const THIS_COMPUTER = /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** Our cookies hold only URL-safe characters, so none needs decoding. */
function cookiesOf(request: Request): Cookie[] {
  const pairs = request.headers.cookie?.split(/;\s*/) ?? [];
  return pairs.map((pair) => {
    const [name = "", value = ""] = pair.split("=");
    return { name, value };
  });
}

export function cookieOf(request: Request, name: string): string | undefined {
  return cookiesOf(request).find((cookie) => cookie.name === name)?.value;
}

/** A browser keeps one cookie of a name for all the ports of a host, so each port has its own name. */
export function sessionCookieName(origin: string): string {
  const port = /:(\d{1,5})$/.exec(origin)?.[1];
  return port ? `${SESSION_COOKIE}_${port}` : SESSION_COOKIE;
}

/** This port's, and then the newest of the others', since those may serve the same community. */
export function sessionCookiesOf(request: Request, origin: string): Cookie[] {
  const own = sessionCookieName(origin);
  return cookiesOf(request)
    .filter(({ name }) => /^rulewarden_session(_\d+)?$/.test(name))
    .reverse()
    .sort((a, b) => Number(b.name === own) - Number(a.name === own))
    .slice(0, MOST_SESSION_COOKIES);
}

/** The browser says where its page is. The connection cannot, as a proxy speaks plain HTTP to us. */
function plainPageOf(request: Request): string | undefined {
  const page = request.headers.origin;
  return page?.startsWith("http:") ? page : undefined;
}

/** The browser would drop the HTTPS-only cookie, and the sign-in would seem to do nothing. */
export function refusePlainPage(request: Request, publicUrl: string | undefined): void {
  const page = plainPageOf(request);
  if (!page || !publicUrl?.startsWith("https:") || THIS_COMPUTER.test(page)) return;
  throw forbidden(
    `This page was opened over plain http, where you cannot sign in. Open ${publicUrl} instead.`,
  );
}

export function setCookie(
  { request, response, origin }: Exchange,
  name: string,
  cookie: { value: string; lifetimeMs: number } | null,
): void {
  // Not every browser keeps an HTTPS-only cookie for the server's own computer.
  const secure = origin.startsWith("https:") && !THIS_COMPUTER.test(plainPageOf(request) ?? "");
  const options: CookieOptions = { httpOnly: true, sameSite: "lax", secure };
  if (cookie) response.cookie(name, cookie.value, { ...options, maxAge: cookie.lifetimeMs });
  else response.clearCookie(name, options);
}

export function setSession(exchange: Exchange, session: Session | null): void {
  const name = sessionCookieName(exchange.origin);
  setCookie(exchange, name, session && { value: session.secret, lifetimeMs: session.lifetimeMs });
  // Left behind, another port's cookie would sign its user in again after this one signs out.
  const replaced = exchange.sessionCookie?.name;
  if (replaced && replaced !== name) setCookie(exchange, replaced, null);
}
