import { sql } from "kysely";
import Type from "typebox";
import {
  defineAction,
  defineResource,
  line,
  newSecret,
  type Target,
  type WriteContext,
} from "../../runtime/index.ts";
import { type Db, fold, newId } from "../../store/index.ts";
import { aboutUser } from "./accounts.ts";
import type { Token } from "./api.ts";
import { users } from "./resource.ts";

const STATUS_LABELS = { active: "Active", revoked: "Revoked" };

const NewToken = Type.Object({ label: line("Label") });

export const tokens = defineResource<"tokens", Token>({
  name: "tokens",
  noun: "API token",
  table: "tokens",
  permission: "signed_in",
  scope: (eb, { viewer }) => eb("user_id", "=", viewer.id),
  fields: { public: { label: true, status: true, created_at: true, version: true } },
  filters: { status: "status" },
  sorts: { label: "label_key", status: "status", created_at: "created_at" },
  defaultSort: ["created_at", "DESC"],
  csv: () => ({
    Label: (token) => token.label,
    Status: (token) => STATUS_LABELS[token.status],
    Created: (token) => token.created_at,
  }),
});

async function addToken(
  { tx, now, record }: WriteContext,
  user: Pick<Target, "name"> & { id: string },
  label: string,
): Promise<{ id: string; secret: string }> {
  const id = newId();
  const { secret, hash } = newSecret("rw_");
  await tx
    .insertInto("tokens")
    .values({
      id,
      secret_hash: hash,
      user_id: user.id,
      label,
      label_key: fold(label),
      status: "active",
      created_at: now,
    })
    .execute();
  record(aboutUser(user), { label: "API token", after: "Created" });
  return { id, secret };
}

export async function revokeTokensOf(tx: Db, userId: string): Promise<void> {
  await tx
    .updateTable("tokens")
    .set({ status: "revoked", version: sql`version + 1` })
    .where("user_id", "=", userId)
    .execute();
}

const create = defineAction({
  resource: tokens,
  name: "create",
  subject: "none",
  label: "Create an API token",
  description: "A script with this token can do whatever you can. It is shown once.",
  permission: "signed_in",
  input: NewToken,
  run: (context) => addToken(context, context.actor, context.input.label),
});

const revoke = defineAction({
  resource: tokens,
  name: "revoke",
  label: "Revoke",
  description: "Scripts that use this token stop working at once.",
  permission: "signed_in",
  tone: "danger",
  blockedBy: ({ subject }) =>
    subject.status === "revoked" ? "This token is already revoked." : null,
  async run({ subject, actor, tx, record }) {
    await tx
      .updateTable("tokens")
      .set({ status: "revoked" })
      .where("id", "=", subject.id)
      .execute();
    record(aboutUser(actor), { label: "API token", after: STATUS_LABELS.revoked });
  },
});

/** For the command line only. It has no route, so nobody can mint a token in another's name. */
export const issueToken = defineAction({
  resource: users,
  name: "issue_token",
  label: "Create an API token",
  description: "Creates a token for this user.",
  permission: "users.manage",
  input: NewToken,
  keepsVersion: true,
  blockedBy: ({ subject }) => (subject.status === "suspended" ? "This user is suspended." : null),
  async run(context) {
    return { secret: (await addToken(context, context.subject, context.input.label)).secret };
  },
});

export const tokenActions = [create, revoke];
