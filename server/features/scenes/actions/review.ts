import Type from "typebox";
import {
  type Block,
  conflict,
  defineAction,
  forbidden,
  invalid,
  paragraph,
  requiredParagraph,
  type Situation,
  type WriteContext,
} from "../../../runtime/index.ts";
import { wasOverruled } from "../../appeals/index.ts";
import {
  aboutParticipant,
  playersOf,
  requireParticipant,
  type SceneRow,
  unconfirmedOf,
} from "../load.ts";
import { announceDrop } from "../notices.ts";
import { scenes } from "../resource.ts";
import { findSceneRules, NO_LONGER, requireSceneRules, whyTooFewOwners } from "../scene-rules.ts";
import { closeScene, notPending, setPart } from "./status.ts";
import { OneCharacter } from "./take-part.ts";

const MAX_NOTES = 2000;

export function notReady({
  subject,
  rules,
}: Pick<Situation<SceneRow>, "subject" | "rules">): Block {
  const sceneRules = findSceneRules(rules, subject.game);
  if (!sceneRules) return NO_LONGER;
  const waiting = unconfirmedOf(subject).map(({ name }) => name);
  if (waiting.length > 0) return `Not yet confirmed for ${waiting.join(", ")}.`;
  // A transfer since the submission may have left one player with every character.
  return whyTooFewOwners(sceneRules, playersOf(subject));
}

const review = {
  resource: scenes,
  permission: "scenes.review",
  interested: (scene: SceneRow): string[] => playersOf(scene).map(({ owner_id }) => owner_id),
} as const;

const approval = {
  ...review,
  label: "Approve",
  description: "Each character can then claim, within its weekly cap.",
  tone: "primary",
  input: Type.Object({ notes: Type.Optional(paragraph("Notes for the players", MAX_NOTES)) }),
  blockedBy: (situation: Situation<SceneRow>): Block =>
    notPending(situation) ?? notReady(situation),
} as const;

const rejection = {
  ...review,
  label: "Reject",
  description: "A rejected scene counts for nothing. Its players read your notes.",
  tone: "danger",
  input: Type.Object({ notes: requiredParagraph("Notes for the players", MAX_NOTES) }),
  blockedBy: notPending,
} as const;

/** An appeal would be worth nothing if the same reviewer could reject the scene again. */
async function rejectScene(context: WriteContext, scene: SceneRow, notes: string): Promise<void> {
  if (await wasOverruled(context, { resource: scenes.name, record_id: scene.id })) {
    throw forbidden(
      `${scene.title}: your rejection was overturned, so only another reviewer can reject it.`,
    );
  }
  await closeScene(context, scene, "rejected", notes);
}

const approve = defineAction({
  ...approval,
  name: "approve",
  run: (context) => closeScene(context, context.subject, "approved", context.input.notes),
});

const approveMany = defineAction({
  ...approval,
  name: "approve_many",
  subject: "many",
  async run(context) {
    for (const scene of context.subjects) {
      await closeScene(context, scene, "approved", context.input.notes);
    }
  },
});

const reject = defineAction({
  ...rejection,
  name: "reject",
  run: (context) => rejectScene(context, context.subject, context.input.notes),
});

const rejectMany = defineAction({
  ...rejection,
  name: "reject_many",
  subject: "many",
  async run(context) {
    for (const scene of context.subjects) {
      await rejectScene(context, scene, context.input.notes);
    }
  },
});

const drop = defineAction({
  ...review,
  name: "drop",
  label: "Drop",
  description: "Takes out a character whose player has not confirmed, so the others need not wait.",
  tone: "danger",
  input: OneCharacter,
  blockedBy: (situation) =>
    notPending(situation) ??
    (unconfirmedOf(situation.subject).length > 0 ? null : "Everyone has confirmed."),
  async run(context) {
    const { subject, input, rules, record } = context;
    const participant = requireParticipant(subject, input.character_id);
    const { name, status } = participant;
    if (status === "confirmed") throw conflict(`${name} has confirmed, and so stays in the scene.`);
    if (status === "dropped") throw conflict(`${name} has already been dropped.`);
    const remaining = playersOf(subject).filter((other) => other !== participant);
    const tooFew = whyTooFewOwners(requireSceneRules(rules, subject.game), remaining);
    if (tooFew) throw invalid(`${name} cannot be dropped. ${tooFew} Reject the scene instead.`);

    await setPart(context, subject, participant, "dropped");
    record(aboutParticipant(subject, participant), { label: subject.title, after: "Dropped" });
    await announceDrop(context, subject, participant);
  },
});

export const reviewActions = [approve, reject, drop, approveMany, rejectMany];
