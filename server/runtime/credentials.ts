import { type Db, reusable } from "../store/index.ts";
import type { Context } from "./context.ts";
import { newSecret, sha256 } from "./secrets.ts";
import { type Caller, limitOf } from "./viewer.ts";

const HOURS_IN = { session_days: 24, invitation_days: 24, reset_link_hours: 1 };

/** Stands for "never" where the rules set no limit, and keeps every date within four digits. */
const CENTURY_HOURS = 100 * 365 * 24;

export interface Session {
  user: Caller;
  secret: string;
  lifetimeMs: number;
}

export function expiryOf({ rules, now }: Context, limit: keyof typeof HOURS_IN): Date {
  const hours = (limitOf(rules, limit) ?? Number.POSITIVE_INFINITY) * HOURS_IN[limit];
  return new Date(Date.parse(now) + Math.min(hours, CENTURY_HOURS) * 3_600_000);
}

/** Answer with the session, as an action's outcome or in a `Reply`, to set its cookie. */
export async function startSession(tx: Db, context: Context, user: Caller): Promise<Session> {
  const { secret, hash } = newSecret();
  const expiry = expiryOf(context, "session_days");
  await tx
    .insertInto("sessions")
    .values({ secret_hash: hash, user_id: user.id, expires_at: expiry.toISOString() })
    .execute();
  return { user, secret, lifetimeMs: expiry.getTime() - Date.parse(context.now) };
}

export async function endSession(tx: Db, secret: string): Promise<void> {
  await tx.deleteFrom("sessions").where("secret_hash", "=", sha256(secret)).execute();
}

const sessionUser = reusable((db, [hash = "", now = ""]) =>
  db
    .selectFrom("sessions")
    .innerJoin("users", "users.id", "sessions.user_id")
    .select(["users.id", "users.name", "users.role", "secret_hash as sessionId"])
    .where("secret_hash", "=", hash)
    .where("expires_at", ">", now)
    .where("users.status", "=", "active"),
);

export async function callerOfSession(
  db: Db,
  secret: string,
  now: Date,
): Promise<Caller | undefined> {
  return (await sessionUser(db, [sha256(secret), now.toISOString()]))[0];
}

const tokenUser = reusable((db, [hash = ""]) =>
  db
    .selectFrom("tokens")
    .innerJoin("users", "users.id", "tokens.user_id")
    .select(["users.id", "users.name", "users.role", "tokens.id as tokenId"])
    .where("secret_hash", "=", hash)
    .where("tokens.status", "=", "active")
    .where("users.status", "=", "active"),
);

export async function callerOfToken(db: Db, secret: string): Promise<Caller | undefined> {
  return (await tokenUser(db, [sha256(secret)]))[0];
}
