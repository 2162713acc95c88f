import type { WaitingItem } from "../../runtime/api.ts";
import { type Context, can, mayDealWith, stakesOf } from "../../runtime/index.ts";
import { WAITING } from "./outcomes.ts";

const MAX_ITEMS = 5;

/** The events with rows that this viewer could pay, oldest first. */
export async function waiting({ db, viewer }: Context): Promise<WaitingItem[]> {
  if (!can(viewer, "events.manage")) return [];
  const events = await db
    .selectFrom("event_outcomes as outcome")
    .innerJoin("events", "events.id", "outcome.event_id")
    .innerJoin("characters", "characters.id", "outcome.character_id")
    .select(["events.id", "events.game", "events.name", "events.status", "events.created_at"])
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("outcome.status", "in", WAITING)
    .$if(!mayDealWith(viewer, viewer.id), (query) =>
      query.where("owner_id", "not in", stakesOf(viewer)),
    )
    .groupBy("events.id")
    .orderBy("events.id")
    .limit(MAX_ITEMS)
    .execute();
  return events.map(({ id, game, name, status, created_at, count }) => ({
    key: `events.${id}`,
    label: `To pay: ${name}`,
    detail: status === "draft" ? "A draft" : "The other participants have been paid",
    games: [game],
    count,
    since: created_at,
    link: `/events/${id}/show`,
    tone: status === "draft" ? "normal" : "warning",
  }));
}
