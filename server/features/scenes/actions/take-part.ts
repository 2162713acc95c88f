import Type from "typebox";
import {
  conflict,
  defineAction,
  forbidden,
  reference,
  type Situation,
  type Viewer,
} from "../../../runtime/index.ts";
import { postChange } from "../../characters/index.ts";
import { claimRefusal } from "../claims.ts";
import { aboutParticipant, type Participant, requireParticipant, type SceneRow } from "../load.ts";
import { scenes } from "../resource.ts";
import { requireSceneRules } from "../scene-rules.ts";
import { closeScene, notPending, setPart } from "./status.ts";

export const OneCharacter = Type.Object({ character_id: reference("Character", "characters") });

function takesPart({ subject, viewer }: Situation<SceneRow>): boolean {
  return subject.participants.some(({ owner_id }) => owner_id === viewer.id);
}

function requireOwn(scene: SceneRow, characterId: string, viewer: Viewer): Participant {
  const participant = requireParticipant(scene, characterId);
  if (participant.owner_id !== viewer.id) {
    throw forbidden(`Only the player of ${participant.name} can do this.`);
  }
  return participant;
}

export const confirmScene = defineAction({
  resource: scenes,
  name: "confirm",
  label: "Confirm",
  description: "Says that your character was in this scene, and that the summary is fair.",
  permission: "scenes.submit",
  tone: "primary",
  input: OneCharacter,
  offeredTo: takesPart,
  blockedBy: notPending,
  // Players confirm side by side, and one's confirmation is no reason to refuse another's.
  keepsVersion: true,
  async run(context) {
    const { subject, input, viewer, record } = context;
    const participant = requireOwn(subject, input.character_id, viewer);
    const { name, status } = participant;
    if (status === "confirmed") throw conflict(`${name} has already confirmed.`);
    if (status === "dropped") throw conflict(`${name} was dropped from this scene.`);
    await setPart(context, subject, participant, "confirmed");
    record(aboutParticipant(subject, participant), { label: subject.title, after: "Confirmed" });
  },
});

export const withdrawScene = defineAction({
  resource: scenes,
  name: "withdraw",
  label: "Withdraw",
  description: "The scene counts for nothing, and its link can be submitted again.",
  permission: "scenes.submit",
  tone: "danger",
  offeredTo: ({ subject, viewer }) => subject.submitter_id === viewer.id,
  blockedBy: notPending,
  run: (context) => closeScene(context, context.subject, "withdrawn"),
});

export const claimScene = defineAction({
  resource: scenes,
  name: "claim",
  label: "Claim",
  description: "Pays your character for this scene, within the cap of the week it was played in.",
  permission: "scenes.submit",
  tone: "primary",
  preview: "first",
  input: OneCharacter,
  offeredTo: takesPart,
  blockedBy({ subject, viewer, rules }) {
    const refusals = subject.participants
      .filter(({ owner_id }) => owner_id === viewer.id)
      .map((participant) => claimRefusal(rules, subject, participant));
    // The cap is a broken rule and not a wrong state, so `run` is left to refuse it.
    return refusals.every((refusal) => refusal?.status === 409) ? refusals[0]?.message : null;
  },
  // A claim is private to its character, so the other players see nothing move.
  keepsVersion: true,
  async run(context) {
    const { subject, input, viewer, rules, tx } = context;
    const participant = requireOwn(subject, input.character_id, viewer);
    const refusal = claimRefusal(rules, subject, participant);
    if (refusal) throw refusal;

    const { currency, reward } = requireSceneRules(rules, subject.game);
    const change = await postChange(context, {
      characterId: participant.character_id,
      kind: "scene",
      summary: subject.title,
      source: { resource: "scenes", id: subject.id },
      amounts: { [currency]: reward },
    });
    await tx
      .insertInto("scene_claims")
      .values({
        scene_id: subject.id,
        character_id: participant.character_id,
        link_id: subject.link_id,
        week: subject.week,
        amount: reward,
        change_id: change.id,
      })
      .execute();
  },
});
