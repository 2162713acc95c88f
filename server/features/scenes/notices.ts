import type { WriteContext } from "../../runtime/index.ts";
import { notify } from "../inbox/index.ts";
import type { SceneStatus } from "./api.ts";
import { type Participant, playersOf, type SceneRow, unconfirmedOf } from "./load.ts";

const CLOSINGS: Record<Exclude<SceneStatus, "pending">, string> = {
  approved: "was approved, and is ready to claim",
  rejected: "was rejected. The reviewer's notes say why",
  withdrawn: "was withdrawn",
};

/** Each notice takes the place of the last about that scene, which no longer holds. */
function tell(
  context: WriteContext,
  scene: SceneRow,
  participants: Participant[],
  news: string,
): Promise<void> {
  return notify(context, {
    to: participants.map(({ owner_id }) => owner_id),
    kind: "scene",
    text: `${scene.title}, from ${scene.submitter_name}, ${news}.`,
    link: `/scenes/${scene.id}/show`,
    quotes: [scene.submitter_id],
    replaces: true,
  });
}

export function askToConfirm(context: WriteContext, scene: SceneRow): Promise<void> {
  return tell(context, scene, unconfirmedOf(scene), "awaits your confirmation");
}

export function announceClosing(
  context: WriteContext,
  scene: SceneRow,
  status: keyof typeof CLOSINGS,
): Promise<void> {
  return tell(context, scene, playersOf(scene), CLOSINGS[status]);
}

export function announceDrop(
  context: WriteContext,
  scene: SceneRow,
  dropped: Participant,
): Promise<void> {
  return tell(context, scene, [dropped], `goes on without ${dropped.name}, who did not confirm`);
}
