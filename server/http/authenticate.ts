import type { Request } from "express";
import {
  ANONYMOUS,
  type Caller,
  callerOfSession,
  callerOfToken,
  forbidden,
  Problem,
  type Runtime,
} from "../runtime/index.ts";
import type { Db } from "../store/index.ts";

export const SESSION_COOKIE = "rulewarden_session";

/** Our cookies hold only URL-safe characters, so none needs decoding. */
export function cookieOf(request: Request, name: string): string | undefined {
  const pairs = request.headers.cookie?.split(/;\s*/);
  return pairs?.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);
}

function bearerOf(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

async function userOf({ clock }: Runtime, request: Request, db: Db): Promise<Caller | undefined> {
  const token = bearerOf(request);
  if (token !== undefined) return callerOfToken(db, token);
  const session = cookieOf(request, SESSION_COOKIE);
  return session === undefined ? undefined : callerOfSession(db, session, clock());
}

/** Read afresh each time, so a role change or suspension holds from the next request. */
export async function identify(
  runtime: Runtime,
  request: Request,
  db = runtime.store.db,
): Promise<Caller> {
  const user = await userOf(runtime, request, db);
  return user ? { ...user, staffView: request.get("staff-view") === "on" } : ANONYMOUS;
}

export function refuseBadToken(request: Request, caller: Caller): void {
  if (caller === ANONYMOUS && bearerOf(request) !== undefined) {
    throw new Problem(401, "This API token is unknown or revoked, or its user is suspended.");
  }
}

/** Another site's page can make a browser send our cookie, but never a header of its choosing. */
export function refuseForgery(request: Request): void {
  if (request.method === "GET" || request.method === "HEAD") return;
  if (bearerOf(request) !== undefined || request.get("x-requested-with") === "rulewarden") return;
  throw forbidden('A write needs an API token, or the header "X-Requested-With: rulewarden".');
}
