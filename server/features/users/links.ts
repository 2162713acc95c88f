import { sql } from "kysely";
import {
  type Context,
  expiryOf,
  forbidden,
  newSecret,
  Problem,
  sha256,
  type WriteContext,
} from "../../runtime/index.ts";
import { type Db, newId, type Row } from "../../store/index.ts";
import { activeOwners } from "./accounts.ts";

export type LinkRow = Row<"links">;

type NewLink = Pick<LinkRow, "kind" | "role"> & Partial<Pick<LinkRow, "label" | "user_id">>;

/** The token is in the URL's fragment, which a browser sends to no server and no proxy's log. */
export async function addLink(
  context: WriteContext,
  { kind, role, label = "", user_id = null }: NewLink,
): Promise<{ link: LinkRow; url: string }> {
  const { secret, hash } = newSecret();
  const isInvitation = kind === "invitation";
  const link: LinkRow = {
    id: newId(),
    secret_hash: hash,
    kind,
    label,
    role,
    user_id,
    single_use: isInvitation && role === "player" ? 0 : 1,
    uses: 0,
    status: "open",
    created_by: context.viewer.id,
    created_at: context.now,
    expires_at: expiryOf(
      context,
      isInvitation ? "invitation_days" : "reset_link_hours",
    ).toISOString(),
    made_with: context.viewer.tokenId ?? null,
    version: 1,
  };
  await context.tx.insertInto("links").values(link).execute();
  return { link, url: `${context.origin}/#/link/${secret}` };
}

export async function requireOpenLink({ db, now }: Context, token: string): Promise<LinkRow> {
  const link = await db
    .selectFrom("links")
    .selectAll()
    .where("secret_hash", "=", sha256(token))
    .where("status", "=", "open")
    .where("expires_at", ">", now)
    .executeTakeFirst();
  if (!link || (link.kind === "setup" && (await activeOwners(db)).length > 0)) {
    throw new Problem(404, "This link is used up, expired or mistyped. Ask for a new one.");
  }
  return link;
}

export async function requireSetupLink(context: Context, token: string): Promise<void> {
  const { kind } = await requireOpenLink(context, token);
  if (kind !== "setup") throw forbidden("Only the setup link of a new server can do this.");
}

export async function spendLink(tx: Db, link: LinkRow): Promise<void> {
  const status = link.single_use ? "used" : "open";
  await tx
    .updateTable("links")
    .set({ uses: link.uses + 1, status })
    .where("id", "=", link.id)
    .execute();
}

/** The one-time links for a user, or those that they handed out. */
export async function revokeLinks(
  tx: Db,
  column: "user_id" | "created_by",
  userId: string,
): Promise<void> {
  await tx
    .updateTable("links")
    .set({ status: "revoked", version: sql`version + 1` })
    .where(column, "=", userId)
    .where("status", "=", "open")
    .where("single_use", "=", 1)
    .execute();
}
