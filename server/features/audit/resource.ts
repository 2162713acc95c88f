import type { Expression, SqlBool } from "kysely";
import type { Change } from "../../runtime/api.ts";
import {
  type Context,
  defineResource,
  type Filter,
  timeBound,
  type Where,
} from "../../runtime/index.ts";
import type { AuditEntry } from "./api.ts";
import { aboutEvent } from "./events.ts";
import { type LoadedEntry, loadEntries } from "./load.ts";
import { search } from "./search.ts";

function describe({ subject, label, before, after }: Change): string {
  const values = [before, after].filter((value) => value !== null).join(" → ");
  return values ? `${subject}, ${label}: ${values}` : `${subject}, ${label}`;
}

function visibleEntries(eb: Where<"audit">, { viewer }: Context): Expression<SqlBool> {
  return viewer.staffView ? eb.and([]) : eb("visibility", "!=", "staff_only");
}

/** An entry is found only through changes that the viewer may see. */
function linkedBy(column: "record_id" | "character_id"): Filter<"audit"> {
  return {
    where(id: string, eb: Where<"audit">, { viewer }: Context): Expression<SqlBool> {
      const links = eb
        .selectFrom("audit_links")
        .select("audit_id")
        .where(`audit_links.${column}`, "=", id)
        .$if(!viewer.staffView, (all) => all.where("audit_links.visibility", "!=", "staff_only"));
      return eb("id", "in", links);
    },
  };
}

export const audit = defineResource<"audit", AuditEntry, LoadedEntry>({
  name: "audit",
  noun: "audit entry",
  table: "audit",
  permission: "audit.view",
  scope: visibleEntries,
  bulky: ["content", "digests", "texts", "hash"],
  load: loadEntries,
  fields: {
    public: {
      at: true,
      actor_id: true,
      actor_name: true,
      resource: true,
      action: true,
      label: true,
      record_id: true,
      subject: true,
      event: true,
      self_dealing: (entry) => entry.self_dealing === 1,
      rules_hash: true,
      changes: true,
      more_changes: true,
    },
    owner_and_staff: { reason: true },
  },
  ownerId: (entry) => entry.actor_id,
  filters: {
    actor_id: "actor_id",
    resource: "resource",
    action: "action",
    self_dealing: "self_dealing",
    record_id: linkedBy("record_id"),
    character_id: linkedBy("character_id"),
    event_id: { where: aboutEvent },
    from: timeBound("at", ">="),
    to: timeBound("at", "<="),
    q: { where: search },
  },
  sorts: { at: "at" },
  defaultSort: ["id", "DESC"],
  csv: () => ({
    Entry: (entry) => entry.id,
    When: (entry) => entry.at,
    Who: (entry) => entry.actor_name,
    Action: (entry) => entry.label,
    Subject: (entry) => entry.subject,
    Reason: (entry) => entry.reason,
    "Own character": (entry) => entry.self_dealing,
    Changes: (entry) => entry.changes.map(describe).join("\n"),
    Event: (entry) => entry.event?.name,
  }),
});
