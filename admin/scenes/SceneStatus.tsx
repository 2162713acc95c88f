import type { ReactElement } from "react";
import type { Scene } from "../../server/features/scenes/api.ts";
import { StatusChip, useViewer } from "../kit/index.ts";

/** The scene's status, or the viewer's next step where it waits for them. */
export function SceneStatus({ scene }: { scene: Scene }): ReactElement {
  const viewer = useViewer();
  const own = scene.participants.filter(({ owner_id }) => owner_id === viewer.id);
  if (own.some(({ claim }) => claim?.blocked === null)) {
    return <StatusChip label="Ready to claim" tone="primary" />;
  }
  if (scene.status !== "pending") return <StatusChip status={scene.status} />;
  if (scene.confirmed) return <StatusChip label="In review" tone="info" />;
  if (own.some(({ status }) => status === "invited")) {
    return <StatusChip label="Yours to confirm" tone="primary" />;
  }
  return <StatusChip label="Unconfirmed" tone="warning" />;
}
