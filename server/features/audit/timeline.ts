import { type Context, canSee, openContent, visibleChanges } from "../../runtime/index.ts";
import type { AuditEntry } from "./api.ts";
import { audit, linkedBy, subjectOf, visibleEntries } from "./resource.ts";

/**
 * One character's history, newest first, for its present owner and for staff. It needs no
 * `audit.view`, so each entry holds that character's changes and nothing else.
 */
export async function timelineOf(
  context: Context,
  character: { id: string; owner_id: string },
  { before, limit }: { before?: number | undefined; limit: number },
): Promise<AuditEntry[]> {
  if (!canSee(context.viewer, "owner_and_staff", character.owner_id)) return [];
  const found = await context.db
    .selectFrom("audit")
    .select("id")
    .where((eb) => linkedBy("character_id").where(character.id, eb, context))
    .where((eb) => visibleEntries(eb, context))
    .where("id", "<", before ?? Number.MAX_SAFE_INTEGER)
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
  const entries = await audit.find(
    context,
    found.map((entry) => entry.id),
  );

  return entries.map((entry) => {
    const own = openContent(entry)
      .changes.filter((change) => change.character_id === character.id)
      .map((change) => ({ ...change, owner_id: character.owner_id }));
    const changes = visibleChanges(own, context.viewer);
    return {
      ...audit.present(entry, context),
      reason: entry.reason,
      subject: subjectOf(changes),
      changes,
    };
  });
}
