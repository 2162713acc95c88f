import type { ReactElement } from "react";
import type { EventRecord, OutcomeStatus } from "../../server/features/events/api.ts";
import { StatusChip } from "../kit/index.ts";

/** Where it stands in time until it has paid someone, and from then on how far it is paid. */
export function EventChip({ event: { status, stage } }: { event: EventRecord }): ReactElement {
  if (status === "draft" && stage !== "unannounced") {
    return <StatusChip status={stage} tone={stage === "called_off" ? "error" : "info"} />;
  }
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
