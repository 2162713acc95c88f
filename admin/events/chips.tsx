import type { ReactElement } from "react";
import type { EventRecord, OutcomeStatus } from "../../server/features/events/api.ts";
import { StatusChip, type Tone } from "../kit/index.ts";
import { standingOf } from "./standing.ts";

const TONES: Record<string, Tone> = {
  upcoming: "info",
  started: "info",
  called_off: "error",
  partly_applied: "warning",
};

export function EventChip({ event }: { event: EventRecord }): ReactElement {
  const standing = standingOf(event);
  return <StatusChip status={standing} tone={TONES[standing]} />;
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
