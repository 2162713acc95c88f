import type { Block, Situation, WriteContext } from "../../../runtime/index.ts";
import type { SceneStatus } from "../api.ts";
import { aboutScene, type Participant, type SceneRow } from "../load.ts";
import { announceClosing, askToConfirm } from "../notices.ts";
import { STATUS_LABELS } from "../resource.ts";

export function notPending({ subject }: Situation<SceneRow>): Block {
  const { status, reviewer_name } = subject;
  if (status === "pending") return null;
  return `This scene was already ${status}${reviewer_name ? ` by ${reviewer_name}` : ""}.`;
}

export async function closeScene(
  context: WriteContext,
  scene: SceneRow,
  status: Exclude<SceneStatus, "pending">,
  notes: string | null = null,
): Promise<void> {
  const { tx, viewer, now, record } = context;
  const reviewer_id = status === "withdrawn" ? null : viewer.id;
  await tx
    .updateTable("scenes")
    .set({ status, notes, reviewer_id, closed_at: now })
    .where("id", "=", scene.id)
    .execute();
  record(
    aboutScene(scene),
    { label: "Status", before: STATUS_LABELS[scene.status], after: STATUS_LABELS[status] },
    { label: "Notes", before: null, after: notes, personal: viewer.id },
  );
  await announceClosing(context, scene, status);
}

export async function reopenScene(context: WriteContext, scene: SceneRow): Promise<void> {
  await context.tx
    .updateTable("scenes")
    .set({ status: "pending", notes: null, reviewer_id: null, closed_at: null })
    .where("id", "=", scene.id)
    .execute();
  const [before, after] = [STATUS_LABELS[scene.status], STATUS_LABELS.pending];
  context.record(aboutScene(scene), { label: "Status", before, after });
  await askToConfirm(context, scene);
}

export async function setPart(
  { tx }: WriteContext,
  scene: SceneRow,
  { character_id }: Participant,
  status: Participant["status"],
): Promise<void> {
  await tx
    .updateTable("scene_participants")
    .set({ status })
    .where("scene_id", "=", scene.id)
    .where("character_id", "=", character_id)
    .execute();
}
