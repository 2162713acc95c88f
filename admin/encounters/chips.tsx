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

/** "Aki's turn", or "Waiting for Aki to choose a defense". */
export function waitText({ actors }: Encounter, { actor_id, what, to }: Wait): string {
  const name = actors.find(({ id }) => id === actor_id)?.name;
  const isTurn = name && what === "turn";
  return isTurn ? `${name}'s turn` : `Waiting for ${name ?? "a manager"} to ${to}`;
}
