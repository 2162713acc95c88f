import type { ReactElement } from "react";
import type { Encounter, Wait } from "../../server/features/encounters/api.ts";
import { StatusChip } from "../kit/index.ts";

export function RiskChip({ encounter }: { encounter: Encounter }): ReactElement {
  return <StatusChip label={encounter.risk_label} tone={encounter.may_die ? "error" : "info"} />;
}

export function ProgressChip({
  encounter: { status, round },
}: {
  encounter: Encounter;
}): ReactElement {
  return (
    <StatusChip
      status={status}
      label={status === "active" && round > 0 ? `Round ${round}` : undefined}
    />
  );
}

/** "Aki's turn" */
export function waitText({ actors }: Encounter, { actor_id, what }: Wait): string {
  return `${actors.find(({ id }) => id === actor_id)?.name ?? "A manager"}'s ${what}`;
}
