import type { ReactElement } from "react";
import type { Appeal, AppealStatus } from "../../server/features/appeals/api.ts";
import { StatusChip, type Tone } from "../kit/index.ts";

const STATUSES: Record<AppealStatus, { label: string; tone: Tone }> = {
  open: { label: "Open", tone: "info" },
  upheld: { label: "Ruling upheld", tone: "neutral" },
  overturned: { label: "Ruling overturned", tone: "success" },
  withdrawn: { label: "Withdrawn", tone: "neutral" },
  closed: { label: "Closed", tone: "neutral" },
};

export const STATUS_CHOICES = Object.entries(STATUSES).map(([id, { label }]) => ({ id, label }));

/** The appeal's status, or for an open one, whom it waits for. */
export function AppealChip({ appeal }: { appeal: Appeal }): ReactElement {
  if (appeal.actions.some(({ name, blocked }) => name === "uphold" && !blocked)) {
    return <StatusChip label="Yours to decide" tone="primary" />;
  }
  if (appeal.unheard) return <StatusChip label="Nobody can decide" tone="warning" />;
  return <StatusChip {...STATUSES[appeal.status]} />;
}
