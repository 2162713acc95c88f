/*
 *   GET /api/audit    AuditEntry[]; sort id, at; filter actor_id, resource, action, record_id,
 *                     character_id, event_id, self_dealing, from, to (ISO times) and q (a name,
 *                     the action or the reason). Needs `audit.view`.
 */
import type { ApiRecord, Change } from "../../runtime/api.ts";

export interface AuditEntry extends ApiRecord<number> {
  at: string;
  /** Null for the command line and the server itself. */
  actor_id: string | null;
  actor_name: string;
  resource: string;
  action: string;
  /** The action, as its button reads. */
  label: string;
  record_id: string | null;
  /** The names of what it changed, such as "Aki, Denji and 3 more". */
  subject: string;
  reason: string | null;
  /** The event that it changed, paid or took a payout of back. Null for all but staff. */
  event: { id: string; name: string } | null;
  /** An Owner acted on their own character. */
  self_dealing: boolean;
  rules_hash: string;
  /** In a list, the first 50. With the filter `character_id`, only that character's. */
  changes: Change[];
  /** The entry has other changes too, which `GET /api/audit/:id` gives. */
  more_changes: boolean;
}
