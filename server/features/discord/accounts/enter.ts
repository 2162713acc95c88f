// Only the callback runs these, with an identity that Discord has vouched for. They have no route.
import Type from "typebox";
import {
  type Caller,
  defineAction,
  startSession,
  type WriteContext,
} from "../../../runtime/index.ts";
import { type Db, fold } from "../../../store/index.ts";
import { aboutUser, addUser, isNameTaken } from "../../users/index.ts";
import { accountOf, userOf } from "./account.ts";
import type { Identity } from "./oauth.ts";
import { Refusal } from "./refusal.ts";

const IdentityInput = Type.Object({
  discord_id: Type.String(),
  username: Type.String(),
  display_name: Type.String(),
});

async function addAccount(
  { tx, record }: WriteContext,
  user: Caller,
  { discord_id, username }: Identity,
): Promise<void> {
  const mentions = { mention_turn: 0, mention_defense: 0, mention_application: 0 } as const;
  await tx
    .insertInto("discord_accounts")
    .values({ discord_id, username, user_id: user.id, ...mentions })
    .execute();
  record(aboutUser(user), { label: "Discord account", after: "Linked" });
}

/** A namesake is someone else, so a name that is taken gets a number. */
async function unusedName(db: Db, { display_name, username }: Identity): Promise<string> {
  const shown = display_name.replace(/\p{Cc}/gu, " ");
  const wanted = fold(shown) === "" ? username : shown;
  for (let count = 1; ; count += 1) {
    const name = count === 1 ? wanted : `${wanted} ${count}`;
    if (!(await isNameTaken(db, name))) return name;
  }
}

export const link = defineAction({
  resource: "discord",
  name: "link",
  subject: "none",
  label: "Link a Discord account",
  description: "Ties a Discord account to the signed-in user.",
  permission: "signed_in",
  input: IdentityInput,
  async run(context) {
    const { tx, viewer, input } = context;
    if (await accountOf(tx, viewer.id)) throw new Refusal("already_linked");
    if (await userOf(tx, input.discord_id)) throw new Refusal("taken");
    await addAccount(context, viewer, input);
  },
});

export const join = defineAction({
  resource: "discord",
  name: "join",
  subject: "none",
  label: "Join through Discord",
  description: "Makes a player of someone who signs in with Discord for the first time.",
  permission: "public",
  input: IdentityInput,
  async run(context) {
    const { tx, input } = context;
    if (await userOf(tx, input.discord_id)) throw new Refusal("expired");
    const user = await addUser(context, { name: await unusedName(tx, input), role: "player" });
    await addAccount(context, user, input);
    return { session: await startSession(tx, context, user) };
  },
});
