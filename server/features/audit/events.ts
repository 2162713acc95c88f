// Which event an entry belongs to is worked out on reading, so it holds for entries of any age.

import { type Expression, type SqlBool, sql } from "kysely";
import { type Context, can, type Where } from "../../runtime/index.ts";
import { batches, type Row } from "../../store/index.ts";
import type { AuditEntry } from "./api.ts";

const RECORD_NUMBER = sql`cast(audit.record_id as bigint)`;

/** By the resource that was acted on, the way to its event's id. */
const EVENT_OF: Record<string, Expression<unknown>> = {
  events: sql`audit.record_id`,
  event_outcomes: sql`(select event_id from event_outcomes where id = audit.record_id)`,
  ledger: sql`(select event_id from ledger where id = ${RECORD_NUMBER})`,
  character_changes: sql`(select source_id from character_changes
    where id = ${RECORD_NUMBER} and source_resource = 'events')`,
  imports: sql`(select min(events.id) from audit_links join events on events.id = audit_links.record_id
    where audit_links.audit_id = audit.id)`,
};

const CASES = Object.entries(EVENT_OF).map(
  ([resource, eventId]) => sql`when ${sql.lit(resource)} then ${eventId}`,
);

const EVENT_ID = sql<string | null>`case audit.resource ${sql.join(CASES, sql` `)} end`;

/** Drafts and reversed payouts are for staff, and an entry's event would tell of both. */
function seesEvents({ viewer }: Context): boolean {
  return can(viewer, "staff.view");
}

/** The entries of one event, or of those that a query selects. */
export function aboutEvent(
  wanted: string | Expression<unknown>,
  eb: Where<"audit">,
  context: Context,
): Expression<SqlBool> {
  if (!seesEvents(context)) return eb.or([]);
  const isWanted =
    typeof wanted === "string" ? eb(EVENT_ID, "=", wanted) : sql<SqlBool>`${EVENT_ID} in ${wanted}`;
  return eb.and([eb("resource", "in", Object.keys(EVENT_OF)), isWanted]);
}

/** By entry. One whose draft was deleted has none. */
export async function eventsOf(
  context: Context,
  entries: Pick<Row<"audit">, "id" | "resource">[],
): Promise<Map<number, AuditEntry["event"]>> {
  const events = new Map<number, AuditEntry["event"]>();
  if (!seesEvents(context)) return events;
  const candidates = entries.filter(({ resource }) => Object.hasOwn(EVENT_OF, resource));
  for (const ids of batches(candidates.map(({ id }) => id))) {
    const found = await context.db
      .selectFrom("audit")
      .innerJoin("events as event", (join) => join.on("event.id", "=", EVENT_ID))
      .select(["audit.id as entryId", "event.id", "event.name"])
      .where("audit.id", "in", ids)
      .execute();
    for (const { entryId, ...event } of found) events.set(entryId, event);
  }
  return events;
}
