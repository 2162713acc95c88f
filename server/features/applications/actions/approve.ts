import Type, { type Static } from "typebox";
import {
  defineAction,
  invalid,
  paragraph,
  requireAccess,
  type WriteContext,
} from "../../../runtime/index.ts";
import {
  CORRECTION_LIST,
  type CorrectionStep,
  createCharacter,
  draftCorrections,
  loadCharacter,
  NAMED_CORRECTION,
  operate,
  postChange,
} from "../../characters/index.ts";
import { foundGroup } from "../../groups/index.ts";
import type { RespecData } from "../api.ts";
import { IN_DATA, judge, openingSheet, type Submission, submissionOf } from "../judge.ts";
import { type ApplicationKind, fileOf, makesCharacter } from "../kinds.ts";
import type { ApplicationRow } from "../load.ts";
import { RESPEC } from "../respec/form.ts";
import { grantRespec } from "../respec/grant.ts";
import { aboutApplication, decide, titled } from "../status.ts";
import { onlyWhile, REVIEW, RevisionRead, refuseUnread } from "./guards.ts";

const Approval = Type.Object({
  revision: RevisionRead,
  notes: Type.Optional(paragraph("Notes for the player")),
  correction: Type.Optional(
    Type.Object(NAMED_CORRECTION, { title: "A correction that carries out the ruling" }),
  ),
  corrections: Type.Optional(Type.Array(Type.Object(NAMED_CORRECTION), CORRECTION_LIST)),
});

type Approving = WriteContext & { subject: ApplicationRow; input: Static<typeof Approval> };

/** Makes the character or changes its sheet, and gives its id. */
async function grant(context: Approving, submission: Submission): Promise<string> {
  const { kind, data, authorId, character } = submission;
  const source = { resource: "applications", id: context.subject.id };
  const cause = { source, reason: context.input.notes?.trim() || undefined };
  if (character && kind.source === RESPEC) {
    await grantRespec(context, character, data as RespecData, { ...cause, authorId });
    return character.id;
  }
  if (character && !makesCharacter(kind)) {
    const call = {
      kind: fileOf(kind),
      id: kind.id,
      input: data,
      as: "approval",
      authorId,
    } as const;
    await operate(context, character.id, { ...call, ...cause, ...IN_DATA });
    return character.id;
  }
  const opening = {
    ...openingSheet(submission),
    ...cause,
    game: kind.game.id,
    summary: "Application approved",
  };
  const made = character
    ? await foundGroup(context, character, opening)
    : await createCharacter(context, { ...opening, ownerId: authorId });
  return made.id;
}

function correctionsOf({ correction, corrections = [] }: Approving["input"]): CorrectionStep[] {
  const listed = corrections.map((step, index) => ({
    ...step,
    prefix: `corrections.${index}.input`,
  }));
  return correction ? [{ ...correction, prefix: "correction.input" }, ...listed] : listed;
}

async function attachCorrections(
  context: Approving,
  kind: ApplicationKind,
  characterId: string,
): Promise<void> {
  const steps = correctionsOf(context.input);
  if (steps.length === 0) return;
  if (!kind.ruling) {
    throw invalid({ correction: `"${kind.label}" is not a ruling, so it carries no correction.` });
  }
  requireAccess(context.viewer, "characters.correct");
  const reason = context.input.notes?.trim();
  if (!reason) throw invalid({ notes: "Write the ruling. It is the reason for the correction." });

  const character = await loadCharacter(context, characterId);
  const source = { resource: "applications", id: context.subject.id };
  const draft = draftCorrections(context, character, steps, { source, reason });
  if (draft) await postChange(context, draft);
}

export const approve = defineAction({
  ...REVIEW,
  name: "approve",
  label: "Approve",
  description: "Checks the rules again, and puts it on the sheet at today's price.",
  tone: "primary",
  preview: "first",
  input: Approval,
  blockedBy: onlyWhile("pending"),
  async run(context) {
    const { subject, input, tx, record } = context;
    refuseUnread(subject, input.revision);
    const submission = submissionOf(context, subject);
    const title = await judge(context, submission);
    const application = { ...subject, title };

    // Before the sheet changes: an ending would otherwise close this application with the rest.
    await decide(context, application, "approved", input.notes);
    record(aboutApplication(application), { label: "Revision approved", after: subject.revision });
    const characterId = await grant(context, submission);
    await attachCorrections(context, submission.kind, characterId);
    await tx
      .updateTable("applications")
      .set({ ...titled(title), character_id: characterId })
      .where("id", "=", subject.id)
      .execute();
  },
});
