import Type from "typebox";
import {
  type Caller,
  type Context,
  conflict,
  defineAction,
  defineQuery,
  type FinishedAction,
  type WriteContext,
} from "../../../runtime/index.ts";
import type { Db, Row } from "../../../store/index.ts";
import { aboutUser } from "../../users/index.ts";
import type { DiscordAccount, MentionKind } from "../api.ts";

export function accountOf(db: Db, userId: string): Promise<Row<"discord_accounts"> | undefined> {
  return db
    .selectFrom("discord_accounts")
    .selectAll()
    .where("user_id", "=", userId)
    .executeTakeFirst();
}

export function userOf(
  db: Db,
  discordId: string,
): Promise<(Caller & Pick<Row<"users">, "status">) | undefined> {
  return db
    .selectFrom("discord_accounts")
    .innerJoin("users", "users.id", "user_id")
    .select(["users.id", "users.name", "users.role", "users.status"])
    .where("discord_id", "=", discordId)
    .executeTakeFirst();
}

/** A user's Discord id, if they asked to be mentioned for this. */
export async function mentionable(
  db: Db,
  userId: string,
  kind: MentionKind,
): Promise<string | undefined> {
  const account = await accountOf(db, userId);
  return account?.[`mention_${kind}`] ? account.discord_id : undefined;
}

export async function forgetAccount(tx: Db, userId: string): Promise<void> {
  await tx.deleteFrom("discord_accounts").where("user_id", "=", userId).execute();
}

/** A password link is how a stolen account is taken back, and the thief may have linked theirs. */
export async function unlinkAfterReset(
  { tx }: WriteContext,
  { resource, name, changes }: FinishedAction,
): Promise<void> {
  if (resource !== "links" || name !== "accept") return;
  const user = changes.find((change) => change.resource === "users");
  if (user) await forgetAccount(tx, String(user.record_id));
}

export async function ownAccount({ db, viewer }: Context): Promise<DiscordAccount> {
  const account = await accountOf(db, viewer.id);
  if (!account) return { linked: null };
  const mentions = {
    turn: account.mention_turn === 1,
    defense: account.mention_defense === 1,
    application: account.mention_application === 1,
  };
  return { linked: { discord_id: account.discord_id, username: account.username, mentions } };
}

async function requireLinked({ tx, viewer }: WriteContext): Promise<void> {
  if (!(await accountOf(tx, viewer.id))) throw conflict("You have not linked a Discord account.");
}

export const accountQuery = defineQuery({
  path: "/discord/account",
  summary: "Your linked Discord account, and when you are mentioned",
  permission: "signed_in",
  run: ownAccount,
});

const unlink = defineAction({
  resource: "discord",
  name: "unlink",
  subject: "none",
  label: "Unlink",
  description: "You will no longer sign in, use commands or be mentioned through Discord.",
  permission: "signed_in",
  tone: "danger",
  async run(context) {
    const { tx, viewer, record } = context;
    await requireLinked(context);
    const { password_hash } = await tx
      .selectFrom("users")
      .select("password_hash")
      .where("id", "=", viewer.id)
      .executeTakeFirstOrThrow();
    if (password_hash === null) throw conflict("Set a password first, or you could not sign in.");
    await forgetAccount(tx, viewer.id);
    record(aboutUser(viewer), { label: "Discord account", after: "Unlinked" });
  },
});

const setMentions = defineAction({
  resource: "discord",
  name: "set_mentions",
  subject: "none",
  label: "Choose mentions",
  description: "A mention shows your Discord name to everyone in the channel.",
  permission: "signed_in",
  audited: false,
  input: Type.Object({
    turn: Type.Boolean({ title: "When it is my turn in a fight" }),
    defense: Type.Boolean({ title: "When I must defend" }),
    application: Type.Boolean({ title: "When my application is decided" }),
  }),
  async run(context) {
    const { tx, viewer, input } = context;
    await requireLinked(context);
    await tx
      .updateTable("discord_accounts")
      .set({
        mention_turn: input.turn ? 1 : 0,
        mention_defense: input.defense ? 1 : 0,
        mention_application: input.application ? 1 : 0,
      })
      .where("user_id", "=", viewer.id)
      .execute();
  },
});

export const accountActions = [unlink, setMentions];
