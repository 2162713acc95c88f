import Type from "typebox";
import {
  type Block,
  can,
  conflict,
  defineAction,
  requiredParagraph,
  type Situation,
  type WriteContext,
} from "../../../runtime/index.ts";
import {
  characterResource,
  ReversalInput,
  reverseChanges,
  standingChanges,
} from "../../characters/index.ts";
import { staffNoteActions } from "../../staff-notes/index.ts";
import type { RespecData } from "../api.ts";
import type { ApplicationRow } from "../load.ts";
import { applications } from "../resource.ts";
import { RESPEC } from "../respec/form.ts";
import { restorePurchases } from "../respec/give-back.ts";
import { aboutApplication, decide, OPEN } from "../status.ts";
import { onlyWhile, REVIEW, RevisionRead, refuseUnread } from "./guards.ts";

const Refusal = Type.Object({
  revision: RevisionRead,
  notes: requiredParagraph("Notes for the player"),
});

const requestChanges = defineAction({
  ...REVIEW,
  name: "request_changes",
  label: "Request changes",
  description: "Returns it to its author, who can revise it and submit it again.",
  input: Refusal,
  blockedBy: onlyWhile("pending"),
  async run(context) {
    refuseUnread(context.subject, context.input.revision);
    await decide(context, context.subject, "changes_requested", context.input.notes);
  },
});

/** An appeal would be worth nothing if the same reviewer could deny the same answers again. */
function overruled({ subject, viewer }: Situation<ApplicationRow>): Block {
  if (subject.revisions.at(-1)?.action !== "reopened") return null;
  const denial = subject.decisions.findLast(({ status }) => status === "denied");
  if (denial?.actor_id !== viewer.id) return null;
  return { forbidden: "Your denial was overturned, so only another reviewer can deny this." };
}

const deny = defineAction({
  ...REVIEW,
  name: "deny",
  label: "Deny",
  description:
    "Ends it, unless its author wins an appeal. It stays in the history, with your notes.",
  tone: "danger",
  input: Refusal,
  blockedBy: (situation) => onlyWhile(...OPEN)(situation) ?? overruled(situation),
  async run(context) {
    refuseUnread(context.subject, context.input.revision);
    await decide(context, context.subject, "denied", context.input.notes);
  },
});

async function setHolder(
  { tx, now, record, subject }: WriteContext & { subject: ApplicationRow },
  holder: string | null,
): Promise<void> {
  await tx
    .updateTable("applications")
    .set({ taken_by: holder, taken_at: holder && now })
    .where("id", "=", subject.id)
    .execute();
  const [before, after] = holder ? ["No", "Yes"] : ["Yes", "No"];
  record(aboutApplication(subject), { label: "Taken", before, after });
}

const take = defineAction({
  ...REVIEW,
  name: "take",
  label: "Take",
  description: "Shows other reviewers that you are working on it. They can still decide it.",
  keepsVersion: true,
  blockedBy(situation) {
    const { taken } = situation.subject;
    return onlyWhile(...OPEN)(situation) ?? (taken && `${taken.user_name} has taken it already.`);
  },
  run: (context) => setHolder(context, context.viewer.id),
});

const release = defineAction({
  resource: applications,
  permission: REVIEW.permission,
  name: "release",
  label: "Release",
  description: "Frees it for other reviewers.",
  keepsVersion: true,
  blockedBy({ subject: { taken }, viewer }) {
    if (!taken) return "Nobody has taken it.";
    if (taken.user_id === viewer.id || can(viewer, "users.manage")) return null;
    return { forbidden: `${taken.user_name} has taken it.` };
  },
  run: (context) => setHolder(context, null),
});

const notes = staffNoteActions({
  resource: applications,
  table: "application_notes",
  column: "application_id",
  about: aboutApplication,
});

const undoApproval = defineAction({
  ...REVIEW,
  name: "undo_approval",
  label: "Undo the approval",
  description:
    "Takes it off the sheet, and refunds what was paid. A character that it made is retired.",
  permission: "characters.correct",
  preview: "first",
  tone: "danger",
  input: ReversalInput,
  blockedBy: onlyWhile("approved"),
  async run(context) {
    const { subject, input, tx } = context;
    const source = { resource: "applications", id: subject.id };
    const changes = await standingChanges(tx, { source });
    const creation = changes.find(({ kind }) => kind === "creation");
    const made = creation && (await characterResource.require(context, creation.character_id));
    if (made?.engagement) throw conflict(made.engagement);
    // The status follows in `markUndone`, as it does when the ledger or a chain reverses these.
    await reverseChanges(context, changes, input);
    if (subject.source === RESPEC && subject.character_id) {
      const { give_back } = subject.data as RespecData;
      const cause = { source, reason: input.reason };
      await restorePurchases(context, subject.character_id, give_back, cause);
    }
  },
});

export const reviewActions = [requestChanges, deny, take, release, ...notes, undoApproval];
