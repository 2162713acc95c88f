import { bold, literal } from "../../../discord-text.ts";
import type { Context, FinishedAction } from "../../../runtime/index.ts";
import { type EventRecord, NEWS_LABELS } from "../../events/api.ts";
import { read } from "../console.ts";
import { clip, consoleLink } from "../message.ts";
import type { Post } from "./outbox.ts";

/** The rest of an announcement is a click away. */
const MAX_ANNOUNCEMENT = 1200;

/** Emphasis, headings and quotations, which can neither link nor mention. */
const HARMLESS_MARKS = "*_~#>";

/** Discord shows this in each reader's own zone: in full, and as "in 3 days". */
function timeOf({ starts_at }: EventRecord): string {
  const seconds = Math.floor(Date.parse(starts_at ?? "") / 1000);
  return `<t:${seconds}:F> (<t:${seconds}:R>)`;
}

function placesOf({ places, sign_ups }: EventRecord): string {
  if (places === null) return "";
  const taken = sign_ups.filter(({ status }) => status === "placed").length;
  return `Places: ${taken} of ${places} taken`;
}

export function factsOf(event: EventRecord): string[] {
  const danger = event.may_die ? ". Characters can die." : "";
  const risk = event.risk_label ? `Risk: ${bold(event.risk_label)}${danger}` : "";
  return [`Starts: ${timeOf(event)}`, risk, placesOf(event)];
}

function announcementOf({ announcement }: EventRecord): string[] {
  return clip(announcement, MAX_ANNOUNCEMENT)
    .split("\n")
    .map((line) =>
      literal(line).replace(/\\(.)/g, (escaped, mark) =>
        HARMLESS_MARKS.includes(mark) ? mark : escaped,
      ),
    );
}

function newsOf(event: EventRecord, { name: action, changes }: FinishedAction): string[] {
  const name = bold(event.name);
  if (action === "call_off") return [`The event ${name} is called off.`];
  if (event.stage !== "upcoming") return [];
  if (action === "announce") {
    return [`An event is coming: ${name}`, ...factsOf(event), ...announcementOf(event)];
  }
  if (action === "remind") return [`The event ${name} starts soon.`, ...factsOf(event)];
  const isNews = changes.some(
    ({ resource, label }) => resource === "events" && Object.values(NEWS_LABELS).includes(label),
  );
  return isNews ? [`The event ${name} has changed.`, ...factsOf(event)] : [];
}

/** An event that is announced, moved, given another risk, about to start or called off. */
export async function eventPosts(context: Context, finished: FinishedAction): Promise<Post[]> {
  const isOfPlan = ["announce", "plan", "remind", "call_off"].includes(finished.name);
  if (finished.resource !== "events" || !isOfPlan) return [];
  const [event] = await read(context, "events", { filter: { id: finished.ids } });
  const lines = event ? newsOf(event, finished) : [];
  if (!event || lines.length === 0) return [];
  const label = event.stage === "upcoming" ? "Sign up" : "Open the event";
  return [{ lines: [...lines, consoleLink(context, label, `/events/${event.id}/show`)] }];
}
