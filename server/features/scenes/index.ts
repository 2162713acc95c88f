import {
  type Context,
  ERASED,
  type Feature,
  recordsOf,
  type WriteContext,
} from "../../runtime/index.ts";
import { reviewActions } from "./actions/review.ts";
import { submitScene } from "./actions/submit.ts";
import { claimScene, confirmScene, withdrawScene } from "./actions/take-part.ts";
import { scenes } from "./resource.ts";
import { thisWeek } from "./this-week.ts";
import { rejectionAppeals, sceneTopic } from "./topic.ts";
import { claimFaults } from "./verify.ts";
import { waiting } from "./waiting.ts";

export { STATUS_LABELS as SCENE_STATUSES } from "./resource.ts";
export { scenes };

async function erase({ tx }: WriteContext, userId: string): Promise<void> {
  await tx
    .updateTable("scenes")
    .set({ summary: ERASED, summary_key: "" })
    .where("submitter_id", "=", userId)
    .execute();
  await tx
    .updateTable("scenes")
    .set({ notes: ERASED })
    .where("reviewer_id", "=", userId)
    .where("notes", "is not", null)
    .execute();
}

async function ownData(context: Context): Promise<Record<string, unknown>> {
  return { scenes: await recordsOf(scenes, context, { user_id: context.viewer.id }) };
}

export const scenesFeature = {
  resources: [scenes],
  actions: [submitScene, confirmScene, claimScene, ...reviewActions, withdrawScene],
  queries: [thisWeek],
  topics: [sceneTopic],
  appealable: rejectionAppeals,
  verify: [{ label: "Scene claims and weekly caps", faults: claimFaults }],
  erase,
  ownData,
  waiting,
} satisfies Feature;
