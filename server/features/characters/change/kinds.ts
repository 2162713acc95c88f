import type { ChangeKind } from "../api.ts";

export const KIND_LABELS: Record<ChangeKind, string> = {
  creation: "Creation",
  opening: "Opening balance",
  purchase: "Purchase",
  approval: "Approval",
  move: "Move",
  payout: "Event payout",
  scene: "Scene claim",
  fight: "Encounter",
  correction: "Correction",
  adjustment: "Adjustment",
  status: "Status",
  transfer: "Transfer",
  edit: "Text edit",
  membership: "Membership",
  trade: "Trade",
  schedule: "On schedule",
  carry_over: "Carry-over",
  reversal: "Reversal",
};

/** These are put right by an action of their own, such as `reinstate`, and never by `reverse`. */
export const FINAL_KINDS: ChangeKind[] = [
  "creation",
  "status",
  "transfer",
  "edit",
  "membership",
  "carry_over",
  "reversal",
];
