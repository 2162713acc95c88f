import { sql } from "kysely";
import type { WriteContext } from "../../runtime/index.ts";
import { nameKey } from "../../store/index.ts";
import { endSessions } from "./accounts.ts";
import { revokeLinks } from "./links.ts";
import { revokeTokensOf } from "./tokens.ts";

/** The row stays, since history points at it, but nobody can sign in to it or tell whose it was. */
export async function eraseAccount({ tx }: WriteContext, userId: string): Promise<void> {
  const name = `Erased user ${userId.slice(-8)}`;
  await tx
    .updateTable("users")
    .set({
      name,
      name_key: nameKey(name),
      role: "player",
      status: "erased",
      password_hash: null,
      version: sql`version + 1`,
    })
    .where("id", "=", userId)
    .execute();
  await endSessions(tx, userId);
  await revokeTokensOf(tx, userId);
  await tx.deleteFrom("tokens").where("user_id", "=", userId).execute();
  await revokeLinks(tx, "user_id", userId);
  await revokeLinks(tx, "created_by", userId);
  await tx.updateTable("links").set({ label: "" }).where("created_by", "=", userId).execute();
}
