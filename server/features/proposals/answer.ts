import Type from "typebox";
import { defineAction, Reason, type Situation } from "../../runtime/index.ts";
import { ReversalInput, reverseChanges, standingChanges } from "../characters/index.ts";
import type { ProposalStatus } from "./api.ts";
import { tell } from "./notices.ts";
import { setStatus, sourceOf, speaksFor, WAITING } from "./proposal.ts";
import { type ProposalRow, proposals } from "./resource.ts";
import { accept as acceptProposal, carryOut } from "./settle.ts";

type Asked = Situation<ProposalRow>;

const STATES: Record<ProposalStatus, string> = {
  open: "still waits for an answer",
  agreed: "has been accepted, and waits for staff",
  done: "has been carried out already",
  declined: "was declined",
  withdrawn: "was withdrawn",
  denied: "was denied by staff",
  closed: "was closed",
  reversed: "was reversed",
};

function onlyWhile(...allowed: ProposalStatus[]): (situation: Asked) => string | null {
  return ({ subject: { status } }) => (allowed.includes(status) ? null : `This ${STATES[status]}.`);
}

const ANSWERING = {
  resource: proposals,
  permission: "characters.play",
  offeredTo: ({ subject, viewer }: Asked) => speaksFor(viewer, subject.kind, subject.to),
} as const;

const REVIEWING = {
  resource: proposals,
  permission: "applications.review",
  offeredTo: ({ subject }: Asked) => subject.kind === "trade",
  interested: ({ from, to }: ProposalRow) => [from.owner_id, to.owner_id],
  blockedBy: onlyWhile("agreed"),
} as const;

const accept = defineAction({
  ...ANSWERING,
  name: "accept",
  label: "Accept",
  description: "Both sides are checked again now. If anything has changed, nothing happens.",
  tone: "primary",
  blockedBy: onlyWhile("open"),
  run: (context) => acceptProposal(context, context.subject),
});

const decline = defineAction({
  ...ANSWERING,
  name: "decline",
  label: "Decline",
  description: "It stays in the history of both sides.",
  blockedBy: onlyWhile(...WAITING),
  async run(context) {
    await setStatus(context, context.subject, "declined");
    await tell(context, context.subject, "was declined");
  },
});

const withdraw = defineAction({
  resource: proposals,
  permission: "characters.play",
  name: "withdraw",
  label: "Withdraw",
  description: "It can no longer be accepted. What a move has cost is not given back.",
  tone: "danger",
  offeredTo: ({ subject, viewer }) => speaksFor(viewer, subject.kind, subject.from),
  blockedBy: onlyWhile(...WAITING),
  async run(context) {
    await setStatus(context, context.subject, "withdrawn");
    await tell(context, context.subject, "was withdrawn");
  },
});

const approve = defineAction({
  ...REVIEWING,
  name: "approve",
  label: "Approve",
  description: "Checks both sides again, and hands everything over.",
  tone: "primary",
  preview: "first",
  async run(context) {
    await carryOut(context, context.subject);
    await tell(context, context.subject, "was approved");
  },
});

const deny = defineAction({
  ...REVIEWING,
  name: "deny",
  label: "Deny",
  description: "Both sides read your reason.",
  tone: "danger",
  input: Type.Object({ reason: Reason }),
  async run(context) {
    const { subject, input, viewer } = context;
    await setStatus(context, subject, "denied", { reason: input.reason, reason_by: viewer.id });
    await tell(context, subject, "was denied");
  },
});

const reverse = defineAction({
  resource: proposals,
  permission: "characters.correct",
  name: "reverse",
  label: "Reverse",
  description: "Takes it back from both sides at once. Both read your reason.",
  tone: "danger",
  preview: "first",
  input: ReversalInput,
  offeredTo: ({ subject }) => subject.kind === "trade" || subject.kind === "move",
  interested: REVIEWING.interested,
  blockedBy: onlyWhile("done"),
  async run(context) {
    // The status follows in a `Reverser`, as it does when either sheet's history is used.
    const changes = await standingChanges(context.tx, { source: sourceOf(context.subject) });
    await reverseChanges(context, changes, context.input);
  },
});

export const answerActions = [accept, decline, withdraw, approve, deny, reverse];
