import Type from "typebox";
import {
  defineAction,
  defineQuery,
  describeCaller,
  endSession,
  forbidden,
  invalid,
  Problem,
  Reply,
  startSession,
  type WriteContext,
} from "../../runtime/index.ts";
import { aboutUser, endSessions, findUserByName, UserName, type UserRow } from "./accounts.ts";
import { replaceSession } from "./confirm.ts";
import { revokeLinks } from "./links.ts";
import { hashPassword, newPassword, passwordField, passwordMatches } from "./passwords.ts";
import { users } from "./resource.ts";
import { forgetGuesses, signedInGuess, signingIn, throttled } from "./throttle.ts";

export const signIn = defineQuery({
  method: "POST",
  path: "/sign_in",
  summary: "Start a browser session",
  permission: "public",
  input: Type.Object({ name: UserName, password: passwordField("Password", 1) }),
  async run(context) {
    const { input, request, runtime } = context;
    const wrong = new Problem(401, "The name or the password is wrong.");
    const found = await findUserByName(context.db, input.name);
    const hash = found?.password_hash ?? null;
    const guess = signingIn(found, input.name, request.address);
    if (!(await throttled(context, guess, () => passwordMatches(input.password, hash))))
      throw wrong;

    const session = await runtime.store.write(async (tx) => {
      // The account may have changed while the password was being checked.
      const user = await findUserByName(tx, input.name);
      if (!user || user.password_hash !== hash) throw wrong;
      if (user.status !== "active") throw forbidden("This account is suspended. Ask the staff.");
      return replaceSession(tx, context, user, request.session);
    });
    return new Reply({ session, json: describeCaller(session.user, context.rules) });
  },
});

export const signOut = defineQuery({
  method: "POST",
  path: "/sign_out",
  summary: "End this browser session",
  permission: "public",
  async run({ request: { session }, runtime }) {
    if (session) await runtime.store.write((tx) => endSession(tx, session));
    return new Reply({ session: null });
  },
});

/** Whoever knew the old password, or holds a link, is shut out. Guesses at it no longer count. */
export async function setPassword(
  { tx, record }: WriteContext,
  user: Pick<UserRow, "id" | "name">,
  password_hash: string,
): Promise<void> {
  await tx.updateTable("users").set({ password_hash }).where("id", "=", user.id).execute();
  await endSessions(tx, user.id);
  await forgetGuesses(tx, user.id);
  await revokeLinks(tx, "user_id", user.id);
  record(aboutUser(user), { label: "Password", after: "Changed" });
}

export const changePassword = defineAction({
  resource: "account",
  name: "change_password",
  subject: "none",
  label: "Change password",
  description: "Signs you out everywhere else.",
  permission: "signed_in",
  input: Type.Object({
    current_password: Type.Optional(passwordField("Current password", 0)),
    password: newPassword("New password"),
  }),
  async prepare(context) {
    const { current_password = "", password } = context.input;
    const { id, password_hash } = await users.require(context, context.viewer.id);
    if (password_hash === null && context.viewer.tokenId) {
      // The password would outlive the token.
      throw forbidden(
        "An API token cannot set a first password. Sign in to the console to set it.",
      );
    }
    const isRight = (): Promise<boolean> => passwordMatches(current_password, password_hash);
    if (password_hash !== null && !(await throttled(context, signedInGuess(id), isRight))) {
      throw invalid({ current_password: "This is not your current password." });
    }
    return hashPassword(password);
  },
  async run(context) {
    await setPassword(context, context.viewer, context.prepared);
    return { session: await startSession(context.tx, context, context.viewer) };
  },
});
