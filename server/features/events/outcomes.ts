import type { Balances, Values } from "../../engine/index.ts";
import type { Target } from "../../runtime/index.ts";
import { batches, type Db, insertMany, newId, type Row } from "../../store/index.ts";
import type { EventStatus, OutcomeStatus } from "./api.ts";
import type { Award } from "./columns.ts";

/** Where a payment wrote one entry of a cell: a stretch of its change's edits. */
export interface Grant {
  column: string;
  input: Values;
  /** The number of the payment. */
  payment: number;
  start: number;
  end: number;
  /** What the entry cost, by currency. */
  cost: Balances;
}

export interface Outcome extends Omit<Row<"event_outcomes">, "award" | "grants"> {
  award: Award;
  grants: Grant[];
}

export const WAITING: OutcomeStatus[] = ["unpaid", "left"];

export function isWaiting({ status }: Pick<Outcome, "status">): boolean {
  return WAITING.includes(status);
}

export function aboutEvent({ id, name }: { id: string; name: string }): Target {
  return { resource: "events", id, name };
}

export function newOutcome(event_id: string, character_id: string, award: Award): Outcome {
  const unpaid = { grants: [], payments: 0, settled_at: null, settled_by: null, version: 0 };
  return { id: newId(), event_id, character_id, status: "unpaid", award, ...unpaid };
}

export function parseOutcome(row: Row<"event_outcomes">): Outcome {
  return { ...row, award: JSON.parse(row.award), grants: JSON.parse(row.grants) };
}

/** By character, in the order in which they were listed. */
export async function loadOutcomes(db: Db, eventId: string): Promise<Map<string, Outcome>> {
  const select = db.selectFrom("event_outcomes").selectAll().where("event_id", "=", eventId);
  const rows = await select.orderBy("id").execute();
  return new Map(rows.map((row) => [row.character_id, parseOutcome(row)]));
}

/** The payouts and amendments that an event has made to these characters. */
export async function loadPayments(
  db: Db,
  eventId: string,
  characterIds: string[],
): Promise<Row<"event_payments">[]> {
  const select = db.selectFrom("event_payments").selectAll().where("event_id", "=", eventId);
  const payments: Row<"event_payments">[][] = [];
  for (const ids of batches(characterIds)) {
    payments.push(await select.where("character_id", "in", ids).execute());
  }
  return payments.flat();
}

export async function saveOutcomes(tx: Db, outcomes: Outcome[]): Promise<void> {
  const rows = outcomes.map((outcome) => ({
    ...outcome,
    award: JSON.stringify(outcome.award),
    grants: JSON.stringify(outcome.grants),
    version: outcome.version + 1,
  }));
  await insertMany(tx, "event_outcomes", rows, {
    key: ["id"],
    columns: ["status", "award", "grants", "payments", "settled_at", "settled_by", "version"],
  });
}

function statusOf(present: OutcomeStatus[]): EventStatus {
  if (!present.includes("paid") && !present.includes("reversed")) return "draft";
  if (WAITING.some((status) => present.includes(status))) return "partly_applied";
  return present.includes("paid") ? "applied" : "reversed";
}

/** Brings an event's status and version in step with its outcomes. */
export async function touchEvent(tx: Db, eventId: string): Promise<void> {
  const select = tx.selectFrom("event_outcomes").select("status").distinct();
  const rows = await select.where("event_id", "=", eventId).execute();
  const status = statusOf(rows.map((row) => row.status));
  await tx
    .updateTable("events")
    .set((eb) => ({ status, version: eb("version", "+", 1) }))
    .where("id", "=", eventId)
    .execute();
}
