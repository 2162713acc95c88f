import type { ReactElement } from "react";
import type { EventRecord, EventStatus, OutcomeStatus } from "../../server/features/events/api.ts";
import { StatusChip, type Tone } from "../kit/index.ts";
import { standingOf } from "./standing.ts";

const TONES: Record<string, Tone> = {
  upcoming: "info",
  started: "info",
  called_off: "error",
  partly_applied: "warning",
};

/** "Applied" would suggest an application. */
export const STATUS_LABELS: Record<EventStatus, string> = {
  draft: "Draft",
  partly_applied: "Partly paid",
  applied: "Paid",
  reversed: "Reversed",
};

export function EventChip({ event }: { event: EventRecord }): ReactElement {
  const standing = standingOf(event);
  const label = standing === event.status ? STATUS_LABELS[event.status] : undefined;
  return <StatusChip status={standing} label={label} tone={TONES[standing]} />;
}

interface Props {
  status?: OutcomeStatus;
  amended?: boolean;
}

export function OutcomeChip({ status = "unpaid", amended }: Props): ReactElement {
  if (status === "left") return <StatusChip label="Left for another admin" tone="warning" />;
  if (status === "reversed") return <StatusChip status={status} tone="error" />;
  return <StatusChip status={status} label={amended ? "Paid, amended" : undefined} />;
}
