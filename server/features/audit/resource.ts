import type { Expression, SqlBool } from "kysely";
import type { Change } from "../../runtime/api.ts";
import {
  type Context,
  defineResource,
  type Filter,
  openContent,
  SYSTEM,
  timeBound,
  visibleChanges,
  type Where,
} from "../../runtime/index.ts";
import { contains, fold, type Row } from "../../store/index.ts";
import { userNames } from "../users/index.ts";
import type { AuditEntry } from "./api.ts";

const NAMES_SHOWN = 2;

interface LoadedEntry extends Row<"audit"> {
  actor_name: string;
  reason: string | null;
  /** Only those that the viewer may see. */
  changes: Change[];
}

export function subjectOf(changes: Change[]): string {
  const names = [...new Set(changes.map((change) => change.subject))];
  const shown = names.slice(0, NAMES_SHOWN).join(", ");
  return names.length > NAMES_SHOWN ? `${shown} and ${names.length - NAMES_SHOWN} more` : shown;
}

function describe({ subject, label, before, after }: Change): string {
  const values = [before, after].filter((value) => value !== null).join(" → ");
  return values ? `${subject}, ${label}: ${values}` : `${subject}, ${label}`;
}

export function visibleEntries(eb: Where<"audit">, { viewer }: Context): Expression<SqlBool> {
  return viewer.staffView ? eb.and([]) : eb("visibility", "!=", "staff_only");
}

/** An entry is found only through changes that the viewer may see. */
export function linkedBy(column: "record_id" | "character_id"): Filter<"audit"> {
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

/** Searches who acted and what the action is called, and never the changes, which may be hidden. */
function search(text: string, eb: Where<"audit">, { runtime }: Context): Expression<SqlBool> {
  const actors = eb.selectFrom("users").select("users.id").where(contains("users.name_key", text));
  const labels = runtime.features
    .flatMap((feature) => feature.actions ?? [])
    .map((action) => action.label)
    .filter((label) => fold(label).includes(fold(text)));
  const byActor = eb("actor_id", "in", actors);
  return labels.length > 0 ? byActor.or("label", "in", labels) : byActor;
}

export const audit = defineResource<"audit", AuditEntry, LoadedEntry>({
  name: "audit",
  noun: "audit entry",
  table: "audit",
  permission: "audit.view",
  scope: visibleEntries,
  async load(rows: Row<"audit">[], { db, viewer }: Context): Promise<LoadedEntry[]> {
    const names = await userNames(
      db,
      rows.map((row) => row.actor_id),
    );
    return rows.map((row) => {
      const { reason, changes } = openContent(row);
      const actor_name = names.get(row.actor_id) ?? SYSTEM.name;
      return { ...row, actor_name, reason, changes: visibleChanges(changes, viewer) };
    });
  },
  fields: {
    public: {
      at: true,
      actor_id: true,
      actor_name: true,
      resource: true,
      action: true,
      label: true,
      record_id: true,
      subject: (entry) => subjectOf(entry.changes),
      self_dealing: (entry) => entry.self_dealing === 1,
      rules_hash: true,
      changes: true,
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
  }),
});
