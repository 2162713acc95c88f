import {
  type Context,
  ERASED,
  type Feature,
  type FinishedAction,
  recordsOf,
  type WriteContext,
} from "../../runtime/index.ts";
import { commentActions, threads } from "./actions.ts";
import { carryOver } from "./carry-over.ts";
import { comments } from "./resource.ts";
import { correctionTopic } from "./topics/corrections.ts";
import { eventTopic } from "./topics/events.ts";
import { withoutRecord } from "./verify.ts";

export { holdersOf, playsIn, viewersAmong } from "./audience.ts";
export * from "./topic.ts";
export { turnsOf } from "./turns.ts";
export { correctionTopic, withoutRecord };

async function erase({ tx }: WriteContext, userId: string): Promise<void> {
  await tx
    .updateTable("comments")
    .set({ text: ERASED })
    .where("author_id", "=", userId)
    .where("text", "is not", null)
    .execute();
}

async function ownData(context: Context): Promise<Record<string, unknown>> {
  return { comments: await recordsOf(comments, context, { author_id: context.viewer.id }) };
}

/** A record that is deleted, as the draft of an event can be, takes its threads with it. */
async function observe({ tx }: WriteContext, finished: FinishedAction): Promise<void> {
  if (finished.name !== "delete") return;
  await tx
    .deleteFrom("comments")
    .where("resource", "=", finished.resource)
    .where("record_id", "in", finished.ids.map(String))
    .execute();
}

export const commentsFeature = {
  resources: [comments],
  actions: commentActions,
  queries: [threads],
  topics: [eventTopic, correctionTopic],
  verify: [{ label: "Comments", faults: (db, runtime) => withoutRecord(db, runtime, "comments") }],
  erase,
  ownData,
  carryOver,
  observe,
} satisfies Feature;
