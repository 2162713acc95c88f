import type { Risk } from "../../engine/encounters/index.ts";
import { findGame } from "../../engine/index.ts";
import {
  type Context,
  can,
  defineResource,
  mayDealWith,
  searchIn,
  stakesOf,
  type Viewer,
  withItsGroups,
} from "../../runtime/index.ts";
import { batches, type Row } from "../../store/index.ts";
import { plays } from "../characters/index.ts";
import { userNames } from "../users/index.ts";
import type { EventRecord, EventStage, EventStatus, OutcomeStatus, SignUp } from "./api.ts";
import { happensAt, signedUp, upcoming } from "./filters.ts";
import { riskOfEvent, stageOf } from "./plan.ts";
import { accepts, loadSignUps, type SignUpRow } from "./sign-ups.ts";

type Counts = Record<OutcomeStatus, number>;

export interface EventRow extends Row<"events"> {
  counts: Counts;
  /** Those of the viewer's own characters. */
  own: Counts;
  applied_by_name: string | null;
  sign_ups: SignUpRow[];
}

const STATUS_LABELS: Record<EventStatus, string> = {
  draft: "Draft",
  partly_applied: "Partly applied",
  applied: "Applied",
  reversed: "Reversed",
};

const STAGE_LABELS: Record<EventStage, string> = {
  unannounced: "Not announced",
  upcoming: "Upcoming",
  started: "Started",
  called_off: "Called off",
};

function noCounts(): Counts {
  return { unpaid: 0, left: 0, paid: 0, reversed: 0 };
}

async function load(rows: Row<"events">[], { db, viewer }: Context): Promise<EventRow[]> {
  const names = await userNames(
    db,
    rows.map((row) => row.applied_by),
  );
  const announced = rows.filter(({ announced_at }) => announced_at !== null);
  const signUps = await loadSignUps(
    db,
    announced.map(({ id }) => id),
  );
  const loaded = new Map<string, EventRow>();
  for (const row of rows) {
    const applied_by_name = names.get(row.applied_by) ?? null;
    const sign_ups = signUps.get(row.id) ?? [];
    loaded.set(row.id, { ...row, applied_by_name, sign_ups, counts: noCounts(), own: noCounts() });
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

/** An event that was paid without ever being announced keeps its plan to staff. */
function planOf(event: EventRow, { viewer }: Context): EventRow | undefined {
  return event.announced_at !== null || seesDrafts(viewer) ? event : undefined;
}

/** A game's only risk goes without saying, unless a character can die at it. */
function shownRisk(event: EventRow, context: Context): Risk | undefined {
  const risk = planOf(event, context)?.starts_at ? riskOfEvent(context.rules, event) : undefined;
  return event.risk !== null || risk?.death ? risk : undefined;
}

function signUpsOf(event: EventRow, { rules, viewer }: Context): SignUp[] {
  const risk = riskOfEvent(rules, event);
  return event.sign_ups.map((signUp) => {
    const { character_id, character_name, owner_id, owner_name, status } = signUp;
    return {
      ...{ character_id, character_name, owner_id, owner_name, status },
      accepts_risk: accepts(signUp, risk),
      yours: plays(viewer, signUp),
      ...(seesDrafts(viewer) && { stands: signUp.stands, barred: !mayDealWith(viewer, owner_id) }),
    };
  });
}

export const eventResource = defineResource<"events", EventRecord, EventRow>({
  name: "events",
  noun: "event",
  table: "events",
  permission: "signed_in",
  scope: (eb, { viewer }) =>
    seesDrafts(viewer) ? undefined : eb("status", "!=", "draft").or("announced_at", "is not", null),
  load,
  fields: {
    public: {
      game: true,
      name: true,
      description: ({ status, description }, { viewer }) =>
        status !== "draft" || seesDrafts(viewer) ? description : "",
      status: true,
      stage: (event, { now }) => stageOf(event, now),
      starts_at: (event, context) => planOf(event, context)?.starts_at ?? null,
      announcement: (event, context) => planOf(event, context)?.announcement ?? "",
      risk: (event, context) => planOf(event, context)?.risk ?? null,
      risk_label: (event, context) => shownRisk(event, context)?.label ?? null,
      risk_description: (event, context) => shownRisk(event, context)?.description ?? null,
      may_die: (event, context) => shownRisk(event, context)?.death === true,
      places: (event, context) => planOf(event, context)?.places ?? null,
      sign_ups: signUpsOf,
      participants,
      created_at: true,
      applied_at: true,
      applied_by_name: true,
      // It rises with changes to rows that a player may not read.
      version: ({ version }, { viewer }) => (seesDrafts(viewer) ? version : undefined),
    },
    owner_and_staff: { counts: true },
  },
  filters: {
    game: withItsGroups("game"),
    status: "status",
    q: searchIn("name_key"),
    upcoming,
    signed_up: signedUp,
  },
  sorts: {
    name: "name_key",
    status: "status",
    created_at: "created_at",
    starts_at: { by: happensAt },
  },
  defaultSort: ["created_at", "DESC"],
  csv: ({ rules }) => ({
    Name: (event) => event.name,
    Game: (event) => findGame(rules, event.game)?.label,
    Status: (event) => STATUS_LABELS[event.status],
    Participants: (event) => event.participants,
    Created: (event) => event.created_at,
    Applied: (event) => event.applied_at,
    Description: (event) => event.description,
    Stage: (event) => STAGE_LABELS[event.stage],
    Starts: (event) => event.starts_at,
    Risk: (event) => event.risk_label,
    Places: (event) => event.places,
    "Signed up": (event) => event.sign_ups.length,
  }),
});
