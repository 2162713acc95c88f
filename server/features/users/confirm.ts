// For a few things, being signed in is not enough: the user must have just shown who they are.
import Type from "typebox";
import {
  type Caller,
  type Context,
  callerOfSession,
  defineQuery,
  endSession,
  forbidden,
  invalid,
  type Session,
  sha256,
  startSession,
} from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import { CONFIRMED_MINUTES, type Confirmation } from "./api.ts";
import { passwordField, passwordMatches } from "./passwords.ts";
import { users } from "./resource.ts";
import { signedInGuess, throttled } from "./throttle.ts";

type Credential = Pick<Caller, "tokenId" | "sessionId">;

/** Names the one API token or browser session that a caller came with. */
export function credentialOf({ tokenId, sessionId }: Credential): string {
  return tokenId ?? sessionId ?? "";
}

async function markConfirmed(tx: Db, credential: Credential, now: string): Promise<void> {
  const confirmed_until = new Date(Date.parse(now) + CONFIRMED_MINUTES * 60_000).toISOString();
  const id = credentialOf(credential);
  const update = credential.tokenId
    ? tx.updateTable("tokens").set({ confirmed_until }).where("id", "=", id)
    : tx.updateTable("sessions").set({ confirmed_until }).where("secret_hash", "=", id);
  await update.execute();
}

async function isConfirmed({ db, viewer, now }: Context): Promise<boolean> {
  const id = credentialOf(viewer);
  const select = viewer.tokenId
    ? db.selectFrom("tokens").select("confirmed_until").where("id", "=", id)
    : db.selectFrom("sessions").select("confirmed_until").where("secret_hash", "=", id);
  return ((await select.executeTakeFirst())?.confirmed_until ?? "") > now;
}

export async function requireConfirmed(context: Context): Promise<void> {
  if (await isConfirmed(context)) return;
  throw forbidden("Confirm who you are first: give your password, or sign in with Discord again.");
}

/** Signing in over one's own session confirms it, which is how those without a password confirm. */
export async function replaceSession(
  tx: Db,
  context: Context,
  user: Caller,
  previous: string | undefined,
): Promise<Session> {
  const session = await startSession(tx, context, user);
  if (!previous) return session;
  const before = await callerOfSession(tx, previous, new Date(context.now));
  await endSession(tx, previous);
  if (before?.id === user.id) {
    await markConfirmed(tx, { sessionId: sha256(session.secret) }, context.now);
  }
  return session;
}

const confirmation = defineQuery({
  path: "/account/confirmation",
  summary: "Whether you have lately confirmed who you are",
  permission: "signed_in",
  async run(context): Promise<Confirmation> {
    const { password_hash } = await users.require(context, context.viewer.id);
    return { confirmed: await isConfirmed(context), has_password: password_hash !== null };
  },
});

const confirm = defineQuery({
  method: "POST",
  path: "/account/confirm",
  summary: `Confirms who you are for ${CONFIRMED_MINUTES} minutes, in this session or with this token`,
  permission: "signed_in",
  input: Type.Object({ password: passwordField("Password", 1) }),
  async run(context): Promise<Confirmation> {
    const { viewer, input, runtime, now } = context;
    const { password_hash } = await users.require(context, viewer.id);
    if (password_hash === null) {
      throw invalid({ password: "You have no password. Sign in with Discord again instead." });
    }
    const isRight = (): Promise<boolean> => passwordMatches(input.password, password_hash);
    if (!(await throttled(context, signedInGuess(viewer.id), isRight))) {
      throw invalid({ password: "This is not your password." });
    }
    await runtime.store.write((tx) => markConfirmed(tx, viewer, now));
    return { confirmed: true, has_password: true };
  },
});

export const confirmQueries = [confirmation, confirm];
