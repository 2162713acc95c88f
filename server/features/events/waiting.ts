import type { WaitingItem } from "../../runtime/api.ts";
import { type Context, can, mayDealWith, stakesOf } from "../../runtime/index.ts";
import { plays } from "../characters/index.ts";
import { eventResource } from "./event-resource.ts";
import { WAITING } from "./outcomes.ts";
import { linkTo, riskOfEvent } from "./plan.ts";
import { accepts } from "./sign-ups.ts";

const MAX_ITEMS = 5;

/** The events with rows that this viewer could pay, oldest first. */
async function toPay({ db, viewer }: Context): Promise<WaitingItem[]> {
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
    link: linkTo({ id }),
    tone: status === "draft" ? "normal" : "warning",
  }));
}

/** The viewer's sign-ups for which more is now at stake than they accepted. */
async function toAccept(context: Context): Promise<WaitingItem[]> {
  const filter = { upcoming: true, signed_up: true };
  const ids = await eventResource.selection.allIds(context, { filter });
  return (await eventResource.find(context, ids)).flatMap((event) => {
    const risk = riskOfEvent(context.rules, event);
    return event.sign_ups
      .filter((signUp) => plays(context.viewer, signUp) && !accepts(signUp, risk))
      .map(({ character_id, character_name }) => ({
        key: `events.${event.id}.${character_id}`,
        label: `Accept the new risk for ${character_name}, or withdraw`,
        detail: `${event.name} is now at ${risk?.label} risk`,
        games: [event.game],
        link: linkTo(event),
        tone: "warning",
      }));
  });
}

export async function waiting(context: Context): Promise<WaitingItem[]> {
  return [...(await toAccept(context)), ...(await toPay(context))];
}
