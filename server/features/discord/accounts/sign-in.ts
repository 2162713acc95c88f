import Type from "typebox";
import {
  ANONYMOUS,
  type Caller,
  type Context,
  callerOfSession,
  conflict,
  defineQuery,
  endSession,
  execute,
  forbidden,
  newSecret,
  Reply,
  type RequestDetails,
  type Session,
} from "../../../runtime/index.ts";
import { replaceSession } from "../../users/index.ts";
import type { Discord } from "../client.ts";
import { CALLBACK_PATH, offerOf, readSettings, type Settings } from "../settings.ts";
import { userOf } from "./account.ts";
import { join, link } from "./enter.ts";
import { type Identity, OAuth } from "./oauth.ts";
import { Refusal } from "./refusal.ts";

/** Holds `state~user~route`: the user only when linking, and the screen to come back to. */
const FLOW_COOKIE = "rulewarden_discord";
const FLOW_MS = 10 * 60_000;
const ROUTE = /^\/[\w/-]{0,200}$/;

type Visit = Context & { request: RequestDetails };

/** Never a token's user: a link would outlast the token. */
async function browserUser({ db, request, runtime }: Visit): Promise<Caller | undefined> {
  return request.session ? callerOfSession(db, request.session, runtime.clock()) : undefined;
}

function start(discord: Discord) {
  return defineQuery({
    method: "POST",
    path: "/discord/start",
    summary: "Begin signing in with Discord, or linking it: gives the address to go to",
    permission: "public",
    input: Type.Object({
      link: Type.Optional(Type.Boolean()),
      route: Type.Optional(Type.String({ maxLength: 2000 })),
    }),
    async run(context) {
      const { link: linking, route = "" } = context.input;
      const settings = await readSettings(context.db);
      if (!offerOf(settings)[linking ? "linking" : "sign_in"]) {
        throw conflict("This community has not turned that on for Discord.");
      }
      const user = linking ? await browserUser(context) : undefined;
      if (linking && !user) throw forbidden("Sign in to the console to link a Discord account.");
      const state = newSecret().secret;
      const flow = [state, user?.id ?? "", ROUTE.test(route) ? route : "/"].join("~");
      return new Reply({
        json: { url: new OAuth(discord, settings, context.request.origin).consentUrl(state) },
        cookies: {
          [FLOW_COOKIE]: { value: Buffer.from(flow).toString("base64url"), lifetimeMs: FLOW_MS },
        },
      });
    },
  });
}

async function signIn(
  visit: Visit,
  settings: Settings,
  who: Identity,
): Promise<Session | undefined> {
  const { runtime, request } = visit;
  const session = await runtime.store.write(async (tx) => {
    const user = await userOf(tx, who.discord_id);
    if (user && user.status !== "active") throw new Refusal("suspended");
    if (!user && settings.sign_in === "linked") throw new Refusal("not_linked");
    if (user) return replaceSession(tx, visit, user, request.session);
    if (request.session) await endSession(tx, request.session);
    return undefined;
  });
  return session ?? (await execute(runtime, join, { caller: ANONYMOUS, body: who })).session;
}

async function finish(
  discord: Discord,
  visit: Visit,
  { code, state }: { code?: string; state?: string },
): Promise<{ route: string; session?: Session | undefined }> {
  const { request, runtime } = visit;
  const flow = Buffer.from(request.cookie(FLOW_COOKIE) ?? "", "base64url").toString();
  const [expected, linkingId, route = ""] = flow.split("~");
  if (!state || state !== expected || !ROUTE.test(route)) throw new Refusal("expired");
  if (!code) throw new Refusal("declined");
  const settings = await readSettings(visit.db);
  if (!offerOf(settings)[linkingId ? "linking" : "sign_in"]) throw new Refusal("expired");

  const who = await new OAuth(discord, settings, request.origin).identify(code, runtime.log);
  if (!linkingId) return { route, session: await signIn(visit, settings, who) };
  const caller = await browserUser(visit);
  if (caller?.id !== linkingId) throw new Refusal("expired");
  await execute(runtime, link, { caller, body: who });
  return { route };
}

function callback(discord: Discord) {
  const text = Type.Optional(Type.String({ maxLength: 2000 }));
  return defineQuery({
    path: CALLBACK_PATH,
    summary: "Where Discord sends the browser back",
    permission: "public",
    input: Type.Object({ code: text, state: text }, { additionalProperties: true }),
    async run(context) {
      const { route, session } = await finish(discord, context, context.input).catch(
        (error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
          return { route: `/discord/${error.failure}`, session: undefined };
        },
      );
      const redirect = `${context.request.origin}/#${route}`;
      return new Reply({ redirect, session, cookies: { [FLOW_COOKIE]: null } });
    },
  });
}

export function signInQueries(discord: Discord) {
  return [start(discord), callback(discord)];
}
