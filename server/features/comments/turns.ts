import type { Context } from "../../runtime/index.ts";
import { batches, type Row } from "../../store/index.ts";
import type { TopicName, Turn } from "./api.ts";
import { readableBy } from "./audience.ts";
import { topicsOf } from "./topic.ts";

type Said = Pick<Row<"comments">, "field" | "by_staff" | "is_question">;

/**
 * A question from staff waits for the player, and whatever a player writes waits for staff. A comment
 * answers what waits in its own thread, and one on the whole record answers everything.
 */
function turnAfter(said: Said[]): Turn | undefined {
  const owed = { player: new Set<string | null>(), staff: new Set<string | null>() };
  for (const { field, by_staff, is_question } of said) {
    const [own, other] = by_staff ? [owed.staff, owed.player] : [owed.player, owed.staff];
    if (field === null) own.clear();
    else own.delete(field);
    if (is_question || !by_staff) other.add(field);
  }
  if (owed.player.size > 0) return "player";
  return owed.staff.size > 0 ? "staff" : undefined;
}

/**
 * Who owes an answer on each of these records, judged by the comments that the viewer reads.
 * `since` gives, by id, the time before which a record's comments no longer wait for anything.
 */
export async function turnsOf(
  context: Context,
  resource: TopicName,
  since: Map<string, string>,
): Promise<Map<string, Turn | undefined>> {
  const topic = topicsOf(context).find((each) => each.resource.name === resource);
  if (!topic) throw new Error(`No feature declares the topic "${resource}".`);
  const said = new Map<string, Said[]>([...since.keys()].map((id) => [id, []]));
  for (const ids of batches([...since.keys()])) {
    const rows = await context.db
      .selectFrom("comments")
      .select(["record_id", "field", "by_staff", "is_question", "created_at"])
      .where((eb) => eb.and({ resource, status: "posted" }))
      .where("record_id", "in", ids)
      .where((eb) => readableBy(eb, context.viewer, topic))
      .orderBy("id")
      .execute();
    for (const row of rows) {
      if (row.created_at >= (since.get(row.record_id) ?? "")) said.get(row.record_id)?.push(row);
    }
  }
  return new Map([...said].map(([id, comments]) => [id, turnAfter(comments)]));
}
