import type { Appealable } from "../appeals/index.ts";
import type { Topic } from "../comments/index.ts";
import { notReady } from "./actions/review.ts";
import { closeScene, reopenScene } from "./actions/status.ts";
import { aboutScene, playersOf, type SceneRow, unconfirmedOf } from "./load.ts";
import { scenes } from "./resource.ts";

function usersOf(scene: SceneRow): string[] {
  return [scene.submitter_id, ...playersOf(scene).map(({ owner_id }) => owner_id)];
}

export const sceneTopic: Topic<SceneRow> = {
  resource: scenes,
  permission: "scenes.review",
  summarize: (scene) => ({
    target: aboutScene(scene),
    phrase: `the ${scene.title.replace("Scene", "scene")}`,
    link: `/scenes/${scene.id}/show`,
    game: scene.game,
    players: usersOf(scene),
    followers: [scene.reviewer_id],
  }),
  places: () => [
    {
      field: null,
      label: "The scene",
      visibility: "public",
      readers: "Only the scene's players and staff read this.",
    },
  ],
};

export const rejectionAppeals: Appealable<SceneRow> = {
  topic: sceneTopic,
  rulingOn: ({ status, reviewer_id }) => (status === "rejected" ? { by: reviewer_id } : undefined),
  concerns: (scene, viewer) => usersOf(scene).includes(viewer.id),
  remedy: (scene) =>
    unconfirmedOf(scene).length > 0
      ? "The scene is pending again, since not all of its players have confirmed it."
      : "The scene is approved, as far as the rules allow, and its players can claim it.",
  async overturn(context, scene, { reason }) {
    const isReady = !notReady({ subject: scene, rules: context.rules });
    await (isReady ? closeScene(context, scene, "approved", reason) : reopenScene(context, scene));
    // The appeal is the action's subject, so nothing else raises the scene's version.
    const row = context.tx.updateTable("scenes").where("id", "=", scene.id);
    await row.set({ version: scene.version + 1 }).execute();
  },
};
