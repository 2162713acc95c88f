import { sql } from "kysely";
import Type from "typebox";
import {
  defineAction,
  defineResource,
  line,
  newSecret,
  refuseAtLimit,
  type Target,
  type WriteContext,
} from "../../runtime/index.ts";
import { type Db, nameKey, newId } from "../../store/index.ts";
import { aboutUser } from "./accounts.ts";
import type { Token } from "./api.ts";
import { shutOut, users } from "./resource.ts";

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
  { tx, viewer, now, record }: WriteContext,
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
      label_key: nameKey(label),
      status: "active",
      created_at: now,
      made_with: viewer.tokenId ?? null,
    })
    .execute();
  record(aboutUser(user), { label: "API token", after: "Created" });
  return { id, secret };
}

/** Also revokes the tokens and links that were made with them, however indirectly. */
async function revokeTokens(tx: Db, column: "id" | "user_id", value: string): Promise<void> {
  const family = sql<string>`(
    with recursive family (id) as (
      select id from tokens where ${sql.ref(column)} = ${value}
      union select tokens.id from tokens join family on tokens.made_with = family.id
    ) select id from family)`;
  const revoked = { status: "revoked", version: sql<number>`version + 1` } as const;
  await tx
    .updateTable("tokens")
    .set(revoked)
    .where("id", "in", family)
    .where("status", "=", "active")
    .execute();
  await tx
    .updateTable("links")
    .set(revoked)
    .where("made_with", "in", family)
    .where("status", "=", "open")
    .execute();
}

export function revokeTokensOf(tx: Db, userId: string): Promise<void> {
  return revokeTokens(tx, "user_id", userId);
}

const create = defineAction({
  resource: tokens,
  name: "create",
  subject: "none",
  label: "Create an API token",
  description: "A script with this token can do whatever you can. It is shown once.",
  permission: "signed_in",
  input: NewToken,
  async run(context) {
    const { tx, viewer, rules, input } = context;
    const active = await tx
      .selectFrom("tokens")
      .select("id")
      .where((eb) => eb.and({ user_id: viewer.id, status: "active" }))
      .execute();
    refuseAtLimit(
      rules,
      "api_tokens",
      active.length,
      (most) => `You have as many API tokens as one user may, which is ${most}. Revoke one first.`,
    );
    return addToken(context, viewer, input.label);
  },
});

const revoke = defineAction({
  resource: tokens,
  name: "revoke",
  label: "Revoke",
  description:
    "Scripts that use this token stop working at once, as do the tokens and links that they made.",
  permission: "signed_in",
  tone: "danger",
  // `revokeTokens` raises it.
  keepsVersion: true,
  blockedBy: ({ subject }) =>
    subject.status === "revoked" ? "This token is already revoked." : null,
  async run({ subject, viewer, tx, record }) {
    await revokeTokens(tx, "id", subject.id);
    record(aboutUser(viewer), { label: "API token", after: STATUS_LABELS.revoked });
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
  blockedBy: shutOut,
  async run(context) {
    return { secret: (await addToken(context, context.subject, context.input.label)).secret };
  },
});

export const tokenActions = [create, revoke];
