// The filter `q`. Names are those that the records bear today, so an erased one finds nothing.
// Values before and after are never searched, since each has its own audience.

import { type Expression, type SqlBool, sql } from "kysely";
import { VISIBILITIES } from "../../engine/rules/platform.ts";
import { type Context, can, canSee, type Where } from "../../runtime/index.ts";
import { contains, fold } from "../../store/index.ts";
import { aboutEvent } from "./events.ts";

type Condition = Expression<SqlBool>;
type Ids = Expression<string>;
type Named = "users" | "characters" | "encounters" | "events";

const MANY_RECORDS = 300;

function idsNamed({ db }: Context, table: Named, text: string): Ids {
  return db.selectFrom(table).select("id").where(contains("name_key", text)).$asScalar();
}

function byAction(text: string, eb: Where<"audit">, { runtime }: Context): Condition {
  const labels = runtime.features
    .flatMap((feature) => feature.actions ?? [])
    .map((action) => action.label)
    .filter((label) => fold(label).includes(fold(text)));
  return labels.length > 0 ? eb("label", "in", labels) : eb.or([]);
}

function byReason(text: string, eb: Where<"audit">, { db, viewer }: Context): Condition {
  const given = db
    .selectFrom("audit_reasons")
    .select("audit_id")
    .where(contains("reason_key", text));
  const found = eb("id", "in", given);
  return can(viewer, "staff.view") ? found : found.and("actor_id", "=", viewer.id);
}

/** Only through a change that the viewer may see. */
function byRecord(
  column: "record_id" | "character_id",
  ids: Ids,
  eb: Where<"audit">,
  { viewer }: Context,
): Condition {
  const levels = VISIBILITIES.filter((level) => canSee(viewer, level));
  const links = eb
    .selectFrom("audit_links")
    .select("audit_id")
    .where("audit_links.visibility", "in", levels);
  const theirs = links.where(`audit_links.${column}`, "in", ids);
  // A single letter is in most names. Gathering all their links would take seconds, where each
  // entry soon shows one of them. The cast keeps the store from going by that column's index.
  const own = links
    .whereRef("audit_id", "=", "audit.id")
    .where(sql<string>`cast(${sql.ref(`audit_links.${column}`)} as text)`, "in", ids);
  return sql<SqlBool>`case when (select count(*) from ${ids} as named) > ${MANY_RECORDS}
    then ${eb.exists(own)} else ${eb("id", "in", theirs)} end`;
}

export function search(text: string, eb: Where<"audit">, context: Context): Condition {
  const named = (table: Named): Ids => idsNamed(context, table, text);
  return eb.or([
    eb("actor_id", "in", named("users")),
    byAction(text, eb, context),
    byReason(text, eb, context),
    byRecord("character_id", named("characters"), eb, context),
    byRecord("record_id", named("users"), eb, context),
    byRecord("record_id", named("encounters"), eb, context),
    aboutEvent(named("events"), eb, context),
  ]);
}
