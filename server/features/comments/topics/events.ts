import { ONLOOKER } from "../../../runtime/index.ts";
import { type EventRow, eventResource } from "../../events/index.ts";
import type { Topic } from "../topic.ts";

export const eventTopic: Topic<EventRow> = {
  resource: eventResource,
  permission: "events.manage",
  summarize: ({ id, name, game, applied_by, announcement_by, sign_ups }) => ({
    target: { resource: "events", id, name },
    phrase: `the event "${name}"`,
    link: `/events/${id}/show`,
    game,
    players: [],
    followers: [applied_by, announcement_by, ...sign_ups.map(({ owner_id }) => owner_id)],
  }),
  // What staff say while they plan an event stays theirs once players can open it.
  async places({ id }, context) {
    const shown = await eventResource.selection.byIds({ ...context, viewer: ONLOOKER }, [id]);
    const whole = { field: null, label: "The event" };
    if (shown.length > 0) {
      return [{ ...whole, visibility: "public", readers: "The whole community reads this." }];
    }
    const readers = "Only staff read this, even once players can see the event.";
    return [{ ...whole, visibility: "owner_and_staff", readers }];
  },
};
