import { type Context, type Feature, recordsOf } from "../../runtime/index.ts";
import { confirmQueries } from "./confirm.ts";
import { eraseAccount } from "./erase.ts";
import { invitationActions, invitations } from "./invitations.ts";
import { acceptLink, inspectLink, type LoadSamples } from "./join.ts";
import { manageActions } from "./manage.ts";
import { users } from "./resource.ts";
import { changePassword, signIn, signOut } from "./sign-in.ts";
import { tokenActions, tokens } from "./tokens.ts";

export {
  aboutUser,
  activeOwners,
  addUser,
  findUserByName,
  isNameTaken,
  UserName,
  userNames,
} from "./accounts.ts";
export { credentialOf, replaceSession, requireConfirmed } from "./confirm.ts";
export { issueSetupLink, type LoadSamples } from "./join.ts";
export { requireSetupLink } from "./links.ts";
export { createUser, passwordLink } from "./manage.ts";
export { suspendedAmong } from "./suspended.ts";
export { issueToken } from "./tokens.ts";
export { users };

async function ownData(context: Context): Promise<Record<string, unknown>> {
  const account = users.present(await users.require(context, context.viewer.id), context);
  return { account, tokens: await recordsOf(tokens, context, {}) };
}

export function usersFeature(loadSamples?: LoadSamples) {
  return {
    resources: [users, invitations, tokens],
    actions: [
      ...manageActions,
      ...invitationActions,
      ...tokenActions,
      changePassword,
      acceptLink(loadSamples),
    ],
    queries: [signIn, signOut, inspectLink, ...confirmQueries],
    erase: eraseAccount,
    ownData,
  } satisfies Feature;
}
export { accounts } from "./accounts.ts";
