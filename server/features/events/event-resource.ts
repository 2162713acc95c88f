import { findGame } from "../../engine/index.ts";
import {
  type Context,
  can,
  defineResource,
  searchIn,
  stakesOf,
  type Viewer,
  withItsGroups,
} from "../../runtime/index.ts";
import { batches, type Row } from "../../store/index.ts";
import { userNames } from "../users/index.ts";
import type { EventRecord, EventStatus, OutcomeStatus } from "./api.ts";

type Counts = Record<OutcomeStatus, number>;

export interface EventRow extends Row<"events"> {
  counts: Counts;
  /** Those of the viewer's own characters. */
  own: Counts;
  applied_by_name: string | null;
}

const STATUS_LABELS: Record<EventStatus, string> = {
  draft: "Draft",
  partly_applied: "Partly applied",
  applied: "Applied",
  reversed: "Reversed",
};

function noCounts(): Counts {
  return { unpaid: 0, left: 0, paid: 0, reversed: 0 };
}

async function load(rows: Row<"events">[], { db, viewer }: Context): Promise<EventRow[]> {
  const names = await userNames(
    db,
    rows.map((row) => row.applied_by),
  );
  const loaded = new Map<string, EventRow>();
  for (const row of rows) {
    const applied_by_name = names.get(row.applied_by) ?? null;
    loaded.set(row.id, { ...row, applied_by_name, counts: noCounts(), own: noCounts() });
  }
  for (const ids of batches([...loaded.keys()])) {
    const groups = await db
      .selectFrom("event_outcomes as outcome")
      .innerJoin("characters", "characters.id", "outcome.character_id")
      .select(["event_id", "outcome.status"])
      .select(({ fn }) => [
        fn.countAll<number>().as("all"),
        fn.countAll<number>().filterWhere("owner_id", "in", stakesOf(viewer)).as("own"),
      ])
      .where("event_id", "in", ids)
      .groupBy(["event_id", "outcome.status"])
      .execute();
    for (const { event_id, status, all, own } of groups) {
      const event = loaded.get(event_id);
      if (!event) continue;
      event.counts[status] = all;
      event.own[status] = own;
    }
  }
  return rows.flatMap(({ id }) => loaded.get(id) ?? []);
}

function seesDrafts(viewer: Viewer): boolean {
  return can(viewer, "staff.view") || can(viewer, "events.manage");
}

function participants({ counts }: EventRow, { viewer }: Context): number {
  if (!can(viewer, "staff.view")) return counts.paid;
  return Object.values(counts).reduce((sum, count) => sum + count);
}

export const eventResource = defineResource<"events", EventRecord, EventRow>({
  name: "events",
  noun: "event",
  table: "events",
  permission: "signed_in",
  scope: (eb, { viewer }) => (seesDrafts(viewer) ? undefined : eb("status", "!=", "draft")),
  load,
  fields: {
    public: {
      game: true,
      name: true,
      description: true,
      status: true,
      participants,
      created_at: true,
      applied_at: true,
      applied_by_name: true,
      // It rises with changes to rows that a player may not read.
      version: ({ version }, { viewer }) => (seesDrafts(viewer) ? version : undefined),
    },
    owner_and_staff: { counts: true },
  },
  filters: { game: withItsGroups("game"), status: "status", q: searchIn("name_key") },
  sorts: { name: "name_key", status: "status", created_at: "created_at" },
  defaultSort: ["created_at", "DESC"],
  csv: ({ rules }) => ({
    Name: (event) => event.name,
    Game: (event) => findGame(rules, event.game)?.label,
    Status: (event) => STATUS_LABELS[event.status],
    Participants: (event) => event.participants,
    Created: (event) => event.created_at,
    Applied: (event) => event.applied_at,
    Description: (event) => event.description,
  }),
});
