import type { ReactElement } from "react";
import type { EventStatus, OutcomeStatus } from "../../server/features/events/api.ts";
import { StatusChip } from "../kit/index.ts";

export function EventChip({ status }: { status: EventStatus }): ReactElement {
  return <StatusChip status={status} tone={status === "partly_applied" ? "warning" : undefined} />;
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
