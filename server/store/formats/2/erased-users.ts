import type { StepContext } from "../../upgrade.ts";

/**
 * Format 1 only suspended an erased user, so staff could let them back in. The audit log knows who
 * was erased, and whatever way in they have been given since is taken away.
 */
export async function closeErasedAccounts({ tx }: StepContext): Promise<void> {
  const erased = tx
    .selectFrom("audit")
    .select("record_id")
    .where((eb) => eb.and({ resource: "users", action: "erase" }));

  for (const { id } of await tx
    .selectFrom("users")
    .select("id")
    .where("id", "in", erased)
    .execute()) {
    const name = `Erased user ${id.slice(-8)}`;
    await tx
      .updateTable("users")
      .set({ name, role: "player", status: "erased", password_hash: null })
      .where("id", "=", id)
      .execute();
  }
  for (const table of ["sessions", "tokens", "discord_accounts"] as const) {
    await tx.deleteFrom(table).where("user_id", "in", erased).execute();
  }
  await tx
    .updateTable("links")
    .set({ status: "revoked" })
    .where((eb) => eb.and({ status: "open", single_use: 1 }))
    .where((eb) => eb("user_id", "in", erased).or("created_by", "in", erased))
    .execute();
}
