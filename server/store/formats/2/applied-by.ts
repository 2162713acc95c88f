import type { StepContext } from "../../upgrade.ts";

/** Format 1 named whoever paid an event's last late row. Its first payment says who applied it. */
export async function nameFirstPayers({ tx, rewrite }: StepContext): Promise<void> {
  await rewrite("events", async ({ id, applied_by }) => {
    const first = await tx
      .selectFrom("character_changes")
      .select(["actor_id", "created_at"])
      .where((eb) => eb.and({ source_id: id, source_resource: "events", kind: "payout" }))
      .orderBy("id")
      .limit(1)
      .executeTakeFirst();
    if (!first || applied_by === null) return undefined;
    // A change by the command line has no actor, and an event calls it "system".
    return { applied_at: first.created_at, applied_by: first.actor_id ?? "system" };
  });
}
