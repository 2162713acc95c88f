import type { WriteContext } from "../../runtime/index.ts";
import { accounts, type UserRow } from "./accounts.ts";
import { revokeLinks } from "./links.ts";
import { setPassword } from "./sign-in.ts";
import { revokeTokensOf } from "./tokens.ts";

/**
 * What a password link does. It is how a stolen account is taken back, even one that only ever signed
 * in with Discord, so nothing that a thief could have made is left working.
 */
export async function recoverAccount(
  context: WriteContext,
  userId: string,
  passwordHash: string,
): Promise<UserRow> {
  const { tx } = context;
  const user = await accounts(tx).where("id", "=", userId).executeTakeFirstOrThrow();
  await setPassword(context, user, passwordHash);
  await revokeTokensOf(tx, userId);
  await revokeLinks(tx, "created_by", userId);
  return user;
}
