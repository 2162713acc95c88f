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
import { originOf } from "./address.ts";
import { sessionCookieName, sessionCookiesOf } from "./cookies.ts";
import type { Cookie } from "./route.ts";

interface Visitor {
  caller: Caller;
  /** The one that this community knows, or failing that this port's. */
  sessionCookie?: Cookie | undefined;
}

function bearerOf(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

/** Read afresh each time, so a role change or suspension holds from the next request. */
export async function recognise(
  runtime: Runtime,
  request: Request,
  db: Db = runtime.store.db,
): Promise<Visitor> {
  const staffView = request.get("staff-view") === "on";
  const token = bearerOf(request);
  if (token !== undefined) {
    const user = await callerOfToken(db, token);
    return { caller: user ? { ...user, staffView } : ANONYMOUS };
  }
  const origin = originOf(runtime, request);
  const cookies = sessionCookiesOf(request, origin);
  for (const sessionCookie of cookies) {
    const user = await callerOfSession(db, sessionCookie.value, runtime.clock());
    if (user) return { caller: { ...user, staffView }, sessionCookie };
  }
  const own = sessionCookieName(origin);
  return { caller: ANONYMOUS, sessionCookie: cookies.find(({ name }) => name === own) };
}

export async function identify(runtime: Runtime, request: Request, db?: Db): Promise<Caller> {
  return (await recognise(runtime, request, db)).caller;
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
