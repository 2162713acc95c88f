import type { ReactElement } from "react";
import type { Proposal, ProposalStatus } from "../../server/features/proposals/api.ts";
import { humanize, StatusChip, type Tone } from "../kit/index.ts";

const LOOKS: Record<ProposalStatus, { label?: string; tone?: Tone }> = {
  open: { label: "Waiting", tone: "info" },
  agreed: { label: "With staff", tone: "info" },
  done: { tone: "success" },
  declined: {},
  withdrawn: {},
  denied: { tone: "error" },
  closed: {},
  reversed: { tone: "warning" },
};

export const STATUS_CHOICES = Object.entries(LOOKS).map(([id, { label = humanize(id) }]) => ({
  id,
  label,
}));

export function ProposalChip({
  proposal: { status, actions },
}: {
  proposal: Proposal;
}): ReactElement {
  const isTheirs = actions.some(({ name, blocked }) => name === "accept" && !blocked);
  return isTheirs ? (
    <StatusChip label="Yours to answer" tone="primary" />
  ) : (
    <StatusChip status={status} {...LOOKS[status]} />
  );
}
