import type { ReactElement } from "react";
import type { Turn } from "../../server/features/comments/api.ts";
import { StatusChip } from "../kit/index.ts";

/** Who owes an answer in a record's threads, if anyone does. */
export function TurnChip({ turn }: { turn: Turn | null | undefined }): ReactElement | null {
  if (!turn) return null;
  if (turn === "player") return <StatusChip label="Player to answer" tone="warning" />;
  return <StatusChip label="Staff to answer" tone="primary" />;
}
