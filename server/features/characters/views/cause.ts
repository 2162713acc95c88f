import type { Expression, SqlBool } from "kysely";
import {
  type Context,
  can,
  ERASED,
  ownersFor,
  type Viewer,
  type Where,
} from "../../../runtime/index.ts";
import type { ChangeCause } from "../api.ts";
import type { StoredChange } from "../change/history.ts";
import { KIND_LABELS } from "../change/kinds.ts";
import { isSecret } from "../change/lines.ts";

/** A summary, a reason or a roll's figures may quote anything that the change touched. */
export function isWithheld(change: StoredChange, viewer: Viewer): boolean {
  return !viewer.staffView && change.lines.some(isSecret);
}

export function summaryFor(change: StoredChange, viewer: Viewer): string {
  const isGone = isWithheld(change, viewer) || change.summary === ERASED;
  return isGone ? KIND_LABELS[change.kind] : change.summary;
}

export interface WithCause {
  change: StoredChange;
  actor_name: string;
}

type CauseFields = {
  [Name in keyof ChangeCause]: (row: WithCause, context: Context) => ChangeCause[Name];
};

/** The fields that say why a change was made. */
export const CAUSE_FIELDS: CauseFields = {
  kind: ({ change }) => change.kind,
  kind_label: ({ change }) => KIND_LABELS[change.kind],
  summary: ({ change }, { viewer }) => summaryFor(change, viewer),
  reason: ({ change }, { viewer }) => (isWithheld(change, viewer) ? null : change.reason),
  source: ({ change }) => change.source,
  actor_id: ({ change }) => change.actor_id,
  actor_name: (row) => row.actor_name,
};

/** A character's history exists only for its owner and for staff. */
export function historyScope(
  eb: Where<"character_changes"> | Where<"ledger"> | Where<"rolls">,
  { viewer, db }: Context,
): Expression<SqlBool> {
  const where = eb as Where<"rolls">;
  if (can(viewer, "staff.view")) return where.and([]);
  const own = db
    .selectFrom("characters")
    .select("id")
    .where("owner_id", "in", ownersFor(viewer, "sees"));
  return where("character_id", "in", own);
}
