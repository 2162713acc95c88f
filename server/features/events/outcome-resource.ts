import type { Expression, SqlBool } from "kysely";
import { kindsOfSheet } from "../../engine/index.ts";
import {
  type Cell,
  type Context,
  can,
  canSee,
  defineResource,
  mayDealWith,
  ownersFor,
  type Where,
} from "../../runtime/index.ts";
import { batches, type Row } from "../../store/index.ts";
import { gameOf } from "../games/index.ts";
import { userNames } from "../users/index.ts";
import type { OutcomeRecord, OutcomeStatus } from "./api.ts";
import { cellOf, cellText } from "./cells.ts";
import { columnsOf, type OutcomeColumn } from "./columns.ts";
import { type Outcome, parseOutcome } from "./outcomes.ts";

type Links = Pick<
  OutcomeRecord,
  "event_name" | "game" | "character_name" | "character_status" | "owner_id" | "owner_name"
>;

export interface OutcomeRow extends Outcome, Links {
  settled_by_name: string | null;
  amended: boolean;
}

const STATUS_LABELS: Record<OutcomeStatus, string> = {
  unpaid: "Unpaid",
  left: "Left for another admin",
  paid: "Paid",
  reversed: "Reversed",
};

/** The ids of the rows that have an amendment which the viewer may know of. */
async function amendedAmong(
  rows: Row<"event_outcomes">[],
  { db, viewer }: Context,
): Promise<Set<string>> {
  const amended = new Set<string>();
  for (const ids of batches(rows.filter(({ payments }) => payments > 1).map(({ id }) => id))) {
    const found = await db
      .selectFrom("event_outcomes as outcome")
      .select("outcome.id")
      .where("outcome.id", "in", ids)
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom("event_payments as payment")
            .innerJoin("character_changes as change", "change.id", "payment.change_id")
            .select("payment.number")
            .whereRef("payment.event_id", "=", "outcome.event_id")
            .whereRef("payment.character_id", "=", "outcome.character_id")
            .where("payment.number", ">", 1)
            .$if(!viewer.staffView, (all) => all.where("change.visibility", "!=", "staff_only")),
        ),
      )
      .execute();
    for (const { id } of found) amended.add(id);
  }
  return amended;
}

async function load(rows: Row<"event_outcomes">[], context: Context): Promise<OutcomeRow[]> {
  const { db } = context;
  const amended = await amendedAmong(rows, context);
  const links = new Map<string, Links>();
  for (const ids of batches(rows.map(({ id }) => id))) {
    const found = await db
      .selectFrom("event_outcomes as outcome")
      .innerJoin("events", "events.id", "outcome.event_id")
      .innerJoin("characters", "characters.id", "outcome.character_id")
      .innerJoin("users", "users.id", "characters.owner_id")
      .select(["outcome.id", "events.name as event_name", "events.game", "characters.owner_id"])
      .select(["characters.name as character_name", "characters.status as character_status"])
      .select("users.name as owner_name")
      .where("outcome.id", "in", ids)
      .execute();
    for (const { id, ...link } of found) links.set(id, link);
  }
  const names = await userNames(
    db,
    rows.map((row) => row.settled_by),
  );
  return rows.flatMap((row) => {
    const link = links.get(row.id);
    const settled_by_name = names.get(row.settled_by) ?? null;
    return link
      ? [{ ...parseOutcome(row), ...link, settled_by_name, amended: amended.has(row.id) }]
      : [];
  });
}

/** Players learn of a row once it is paid, and of a reversal only if it is theirs. */
function scope(eb: Where<"event_outcomes">, { viewer }: Context): Expression<SqlBool> | undefined {
  if (can(viewer, "staff.view")) return undefined;
  const own = eb
    .selectFrom("characters")
    .select("characters.id")
    .where("owner_id", "in", ownersFor(viewer, "sees"));
  const ownReversal = eb("status", "=", "reversed").and("character_id", "in", own);
  return eb.or([eb("status", "=", "paid"), ownReversal]);
}

function byColumn<Shown>(
  { game, owner_id }: OutcomeRow,
  { rules, viewer }: Context,
  show: (column: OutcomeColumn) => Shown | undefined,
): Record<string, Shown> {
  const shown = columnsOf(gameOf(rules, game))
    .filter(({ visibility }) => canSee(viewer, visibility, owner_id))
    .map((column) => [column.id, show(column)]);
  return Object.fromEntries(shown.filter(([, value]) => value !== undefined));
}

/** Every game's columns, by label. An import takes the same file back. */
function awardCells({ rules }: Context): Record<string, (outcome: OutcomeRecord) => Cell> {
  const labels = kindsOfSheet(rules)
    .flatMap(columnsOf)
    .map(({ label }) => label);
  const cellOf = (outcome: OutcomeRecord, label: string): Cell => {
    const column = columnsOf(gameOf(rules, outcome.game)).find((it) => it.label === label);
    return column && (outcome.currencies?.[column.id] ?? outcome.cells?.[column.id]);
  };
  return Object.fromEntries(labels.map((label) => [label, (outcome) => cellOf(outcome, label)]));
}

export const outcomeResource = defineResource<"event_outcomes", OutcomeRecord, OutcomeRow>({
  name: "event_outcomes",
  noun: "outcome",
  table: "event_outcomes",
  permission: "signed_in",
  scope,
  load,
  ownerId: (outcome) => outcome.owner_id,
  fields: {
    public: {
      event_id: true,
      event_name: true,
      game: true,
      character_id: true,
      character_name: true,
      character_status: true,
      owner_id: true,
      owner_name: true,
    },
    owner_and_staff: {
      status: true,
      currencies: (row, context) =>
        byColumn(row, context, (column) =>
          column.operation ? undefined : Number(cellOf(column, row) ?? 0),
        ),
      columns: (row, context) =>
        byColumn(row, context, (column) => column.operation && cellOf(column, row)),
      cells: (row, context) =>
        byColumn(row, context, (column) => cellText(gameOf(context.rules, row.game), column, row)),
      amended: true,
      settled_at: true,
      settled_by_name: true,
      barred: ({ owner_id }, { viewer }) =>
        can(viewer, "staff.view") ? !mayDealWith(viewer, owner_id) : undefined,
      version: ({ version }, { viewer }) => (can(viewer, "staff.view") ? version : undefined),
    },
  },
  filters: { event_id: "event_id", character_id: "character_id", status: "status" },
  defaultSort: ["id", "ASC"],
  csv: (context) => ({
    Event: (outcome) => outcome.event_name,
    Character: (outcome) => outcome.character_name,
    Player: (outcome) => outcome.owner_name,
    "Payout status": ({ status }) => status && STATUS_LABELS[status],
    ...awardCells(context),
  }),
});
