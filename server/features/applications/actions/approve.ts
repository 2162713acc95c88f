import Type, { type Static } from "typebox";
import {
  defineAction,
  invalid,
  line,
  paragraph,
  requireAccess,
  type WriteContext,
} from "../../../runtime/index.ts";
import {
  createCharacter,
  draftOperation,
  loadCharacter,
  operate,
  postChange,
} from "../../characters/index.ts";
import { foundGroup } from "../../groups/index.ts";
import { IN_DATA, judge, openingSheet, type Submission, submissionOf } from "../judge.ts";
import { type Kind, makesCharacter } from "../kinds.ts";
import type { ApplicationRow } from "../load.ts";
import { aboutApplication, decide, titled } from "../status.ts";
import { onlyWhile, REVIEW, RevisionRead, refuseUnread } from "./guards.ts";

const Approval = Type.Object({
  revision: RevisionRead,
  notes: Type.Optional(paragraph("Notes for the player")),
  correction: Type.Optional(
    Type.Object(
      {
        id: line("Correction", 100),
        input: Type.Optional(Type.Unsafe<object>({ type: "object", title: "Its input" })),
      },
      { title: "A correction that carries out the ruling" },
    ),
  ),
});

type Approving = WriteContext & { subject: ApplicationRow; input: Static<typeof Approval> };

/** Makes the character or changes its sheet, and gives its id. */
async function grant(context: Approving, submission: Submission): Promise<string> {
  const { kind, data, authorId, character } = submission;
  const source = { resource: "applications", id: context.subject.id };
  const cause = { source, reason: context.input.notes?.trim() || undefined };
  if (character && !makesCharacter(kind)) {
    const call = { kind: kind.source, id: kind.id, input: data, as: "approval", authorId } as const;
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

async function attachCorrection(
  context: Approving,
  kind: Kind,
  characterId: string,
): Promise<void> {
  const { correction, notes } = context.input;
  if (!correction) return;
  if (!kind.ruling) {
    throw invalid({ correction: `"${kind.label}" is not a ruling, so it carries no correction.` });
  }
  requireAccess(context.actor, "characters.correct");
  const reason = notes?.trim();
  if (!reason) throw invalid({ notes: "Write the ruling. It is the reason for the correction." });

  const draft = draftOperation(context, await loadCharacter(context, characterId), {
    kind: "corrections",
    id: correction.id,
    input: correction.input ?? {},
    asker: "staff",
    prefix: "correction.input",
    source: { resource: "applications", id: context.subject.id },
    reason,
  });
  await postChange(context, draft);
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
    await attachCorrection(context, submission.kind, characterId);
    await tx
      .updateTable("applications")
      .set({ ...titled(title), character_id: characterId })
      .where("id", "=", subject.id)
      .execute();
  },
});
