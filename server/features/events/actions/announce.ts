import { DateTime } from "luxon";
import Type from "typebox";
import { risksOf } from "../../../engine/encounters/index.ts";
import type { Game } from "../../../engine/index.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import {
  defineAction,
  invalid,
  line,
  paragraph,
  type WriteContext,
} from "../../../runtime/index.ts";
import { gameOf } from "../../games/index.ts";
import { NEWS_LABELS } from "../api.ts";
import { type EventRow, eventResource } from "../event-resource.ts";
import { aboutEvent } from "../outcomes.ts";
import { riskOfEvent, stageOf, whyClosed, whyNotOn } from "../plan.ts";
import { nextReminder } from "../reminders.ts";
import {
  accepts,
  MAX_SIGN_UPS,
  type SignUpRow,
  settlePlaces,
  tellAll,
  tellEach,
  withStatus,
} from "../sign-ups.ts";

type Plan = Pick<EventRow, "announcement" | "risk" | "places"> & { starts_at: string };
type Planning = WriteContext & { subject: EventRow };

const LAST_YEAR = 9999;

const PlanInput = Type.Object({
  starts_at: Type.String({
    title: "Starts",
    description: "In your own time zone. Players read it in theirs.",
    maxLength: 50,
    "x-widget": "datetime",
  }),
  risk: Type.Optional(line("Risk")),
  places: Type.Optional(
    Type.Integer({
      title: "Places",
      description: "Leave it empty for no limit.",
      minimum: 1,
      maximum: MAX_SIGN_UPS,
    }),
  ),
  announcement: Type.Optional(
    Type.String({ ...paragraph("Announcement"), description: "Markdown works, such as **bold**." }),
  ),
});

/** A time that names no zone is in the game's. */
function checkedStart({ subject, now }: Planning, game: Game, text: string): string {
  const time = DateTime.fromISO(text, { zone: game.time_zone ?? "UTC" }).toUTC();
  if (!/^\d{4}-\d\d-\d\dT/.test(text) || !time.isValid || time.year > LAST_YEAR) {
    throw invalid({ starts_at: "Give a date and a time, such as 2030-01-31T19:00Z." });
  }
  const start = time.toJSDate().toISOString();
  if (start <= now && start !== subject.starts_at) {
    throw invalid({ starts_at: "That time has passed." });
  }
  return start;
}

function checkedRisk({ subject }: Planning, game: Game, id: string | undefined): string | null {
  if (id === undefined) return null;
  if (game.group) throw invalid({ risk: "Groups do not fight, so their events have no risk." });
  const offered = risksOf(game).filter((risk) => !risk.retired || risk.id === subject.risk);
  if (offered.some((risk) => risk.id === id)) return id;
  const known = offered.map((risk) => risk.id).join(", ");
  throw invalid({ risk: `${game.label} offers no risk "${id}". Its risks are: ${known}.` });
}

function checkedPlaces({ subject }: Planning, places: number | undefined): number | null {
  const taken = withStatus(subject.sign_ups, "placed").length;
  if (places === undefined || places >= taken) return places ?? null;
  throw invalid({ places: `${taken} characters have a place. Take some off the list first.` });
}

function inUtc(time: string | null): string | null {
  return time && DateTime.fromISO(time, { zone: "UTC" }).toFormat("yyyy-MM-dd HH:mm 'UTC'");
}

function recordPlan({ subject, rules, viewer, record }: Planning, next: Plan): void {
  const riskLabel = (risk: string | null): string | null =>
    risk && (riskOfEvent(rules, { game: subject.game, risk })?.label ?? risk);
  record(
    aboutEvent(subject),
    { label: NEWS_LABELS.time, before: inUtc(subject.starts_at), after: inUtc(next.starts_at) },
    { label: NEWS_LABELS.risk, before: riskLabel(subject.risk), after: riskLabel(next.risk) },
    { label: "Places", before: subject.places, after: next.places },
  );
  if (next.announcement === subject.announcement) return;
  // Two lines, since each text is erased with its own author.
  const personal = subject.announcement_by ?? false;
  record(
    aboutEvent(subject),
    { label: "Old announcement", before: subject.announcement, after: null, personal },
    { label: "New announcement", before: null, after: next.announcement, personal: viewer.id },
  );
}

/** Those who signed up to less are asked again. */
async function tellOfRisk(context: Planning, next: Plan, signUps: SignUpRow[]): Promise<void> {
  const { subject, rules } = context;
  const risk = riskOfEvent(rules, { game: subject.game, risk: next.risk });
  const isOpen = whyClosed({ ...subject, starts_at: next.starts_at }, context.now) === null;
  const news = risk ? `is now at ${risk.label} risk.` : "no longer names a risk.";
  await tellEach(context, subject, signUps, (signUp) => {
    const request = isOpen
      ? ` Accept that for ${signUp.character_name}, or withdraw.`
      : ` ${signUp.character_name} will be invited to its encounters, and need not join.`;
    return `${subject.name} ${news}${accepts(signUp, risk) ? "" : request}`;
  });
}

export const planEvent = defineAction({
  resource: eventResource,
  name: "plan",
  label: "Plan",
  description:
    "Players read this once it is announced. Those who signed up hear of a new time or risk.",
  permission: "events.manage",
  input: PlanInput,
  async run(context) {
    const { subject, input, tx, viewer, now } = context;
    const game = gameOf(context.rules, subject.game);
    const next: Plan = {
      starts_at: checkedStart(context, game, input.starts_at),
      risk: checkedRisk(context, game, input.risk),
      places: checkedPlaces(context, input.places),
      announcement: input.announcement?.trim() || null,
    };
    const isOn = whyNotOn(subject, now) === null;
    const isMoved = isOn && next.starts_at !== subject.starts_at;
    await tx
      .updateTable("events")
      .set({
        ...next,
        ...(next.announcement !== subject.announcement && { announcement_by: viewer.id }),
        ...(isMoved && { remind_at: nextReminder(next.starts_at, now) }),
      })
      .where("id", "=", subject.id)
      .execute();
    recordPlan(context, next);

    const signUps = await settlePlaces(context, subject.id);
    if (isMoved) await tellAll(context, subject, signUps, "has moved to another time.");
    if (isOn && next.risk !== subject.risk) await tellOfRisk(context, next, signUps);
  },
});

function whyUnready(event: EventRow, rules: RuleSet, now: string): string | null {
  if (whyNotOn(event, now) === null) return "It is announced already.";
  if (event.starts_at === null) return "Plan it first, so that it has a time.";
  if (event.starts_at <= now) return "Its time has passed. Plan a new one first.";
  const isRiskGone = event.risk !== null && !riskOfEvent(rules, event);
  return isRiskGone ? "The rules no longer have its risk. Plan it again first." : null;
}

export const announceEvent = defineAction({
  resource: eventResource,
  name: "announce",
  label: "Announce",
  description: "Players see its name and its plan, and can sign up. The outcomes stay with staff.",
  permission: "events.manage",
  tone: "primary",
  blockedBy: ({ subject, rules, now }) => whyUnready(subject, rules, now),
  async run(context) {
    const { subject, tx, now } = context;
    const remind_at = nextReminder(subject.starts_at ?? now, now);
    await tx
      .updateTable("events")
      .set({ announced_at: now, called_off_at: null, remind_at })
      .where("id", "=", subject.id)
      .execute();
    const before = stageOf(subject, now) === "called_off" ? "Called off" : "Not announced";
    context.record(aboutEvent(subject), { label: "Stage", before, after: "Announced" });
    const signUps = await settlePlaces(context, subject.id);
    await tellAll(context, subject, signUps, "is on again. Check its time and its risk.");
  },
});

export const callOffEvent = defineAction({
  resource: eventResource,
  name: "call_off",
  label: "Call off",
  description:
    "Those who signed up are told, with your reason. Their sign-ups are kept, in case you announce it again.",
  permission: "events.manage",
  tone: "danger",
  input: Type.Object({ reason: line("Reason", 300) }),
  blockedBy: ({ subject, now }) => whyNotOn(subject, now),
  async run(context) {
    const { subject, input, tx, now } = context;
    const update = tx.updateTable("events").set({ called_off_at: now, remind_at: null });
    await update.where("id", "=", subject.id).execute();
    const change = { label: "Stage", before: "Announced", after: "Called off" };
    context.record(aboutEvent(subject), change);
    const standing = subject.sign_ups.filter(({ stands }) => stands);
    await tellAll(context, subject, standing, `was called off: ${input.reason.trim()}`);
  },
});
