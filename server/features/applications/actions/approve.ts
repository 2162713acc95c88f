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
import { IN_DATA, judge, openingSheet, type Proposal, proposalOf } from "../judge.ts";
import type { Kind } from "../kinds.ts";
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
async function grant(context: Approving, proposal: Proposal): Promise<string> {
  const { kind, data, authorId, character } = proposal;
  const source = { resource: "applications", id: context.subject.id };
  const cause = { source, reason: context.input.notes?.trim() || undefined };
  if (character) {
    const call = { kind: kind.source, id: kind.id, input: data, as: "approval" } as const;
    await operate(context, character.id, { ...call, ...cause, ...IN_DATA });
    return character.id;
  }
  const made = await createCharacter(context, {
    ...openingSheet(proposal),
    ...cause,
    game: kind.game.id,
    ownerId: authorId,
    summary: "Application approved",
  });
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
    const proposal = proposalOf(context, subject);
    const title = await judge(context, proposal);
    const application = { ...subject, title };

    // Before the sheet changes: an ending would otherwise close this application with the rest.
    await decide(context, application, "approved", input.notes);
    record(aboutApplication(application), { label: "Revision approved", after: subject.revision });
    const characterId = await grant(context, proposal);
    await attachCorrection(context, proposal.kind, characterId);
    await tx
      .updateTable("applications")
      .set({ ...titled(title), character_id: characterId })
      .where("id", "=", subject.id)
      .execute();
  },
});
