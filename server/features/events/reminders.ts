// An event holds the time of its next reminder. Sending one moves that time on in the same
// transaction, so neither a second server nor a restart sends it again.

import { defineAction, executeUnlessDone, type Runtime, repeatedly } from "../../runtime/index.ts";
import { eventResource } from "./event-resource.ts";
import { aboutEvent } from "./outcomes.ts";
import { stageOf } from "./plan.ts";
import { tellEach } from "./sign-ups.ts";

const LOOK_EVERY_MS = 15_000;
const HOUR_MS = 3_600_000;

/** Earliest first. */
const REMINDERS = [
  { aheadMs: 24 * HOUR_MS, within: "a day" },
  { aheadMs: HOUR_MS, within: "an hour" },
];

function remindersOf(startsAt: string): { at: string; within: string }[] {
  return REMINDERS.map(({ aheadMs, within }) => ({
    at: new Date(Date.parse(startsAt) - aheadMs).toISOString(),
    within,
  }));
}

/** When an event that starts at this time is next to be recalled to its players, if ever. */
export function nextReminder(startsAt: string, now: string): string | null {
  return remindersOf(startsAt).find(({ at }) => at > now)?.at ?? null;
}

/** No route leads to it. Of several servers, those that come second find nothing due. */
const remind = defineAction({
  resource: eventResource,
  name: "remind",
  label: "Reminder",
  description: "Those who signed up hear that it starts soon.",
  permission: "events.manage",
  preview: "never",
  keepsVersion: true,
  blockedBy: ({ subject: { remind_at }, now }) =>
    remind_at !== null && remind_at <= now ? null : "No reminder is due.",
  async run(context) {
    const { subject: event, tx, now } = context;
    const startsAt = event.starts_at ?? now;
    const update = tx.updateTable("events").set({ remind_at: nextReminder(startsAt, now) });
    await update.where("id", "=", event.id).execute();

    // After an outage only the latest is sent, and none once the event has started.
    const due = remindersOf(startsAt).findLast(({ at }) => at <= now);
    if (!due || stageOf(event, now) !== "upcoming") return;
    await tellEach(context, event, event.sign_ups, ({ character_name, status }) => {
      const standing = status === "placed" ? "has a place" : "is still on the waiting list";
      return `${event.name} starts within ${due.within}. ${character_name} ${standing}.`;
    });
    context.record(aboutEvent(event), { label: "Starts within", after: due.within });
  },
});

export async function sendDueReminders(runtime: Runtime): Promise<void> {
  const due = await runtime.store.db
    .selectFrom("events")
    .select("id")
    .where("remind_at", "<=", runtime.clock().toISOString())
    .orderBy("remind_at")
    .execute();
  for (const { id } of due) {
    await executeUnlessDone(runtime, remind, id);
  }
}

export const reminderWorker = repeatedly(
  LOOK_EVERY_MS,
  sendDueReminders,
  "The reminders of events could not be read",
);
