import {
  type Context,
  ERASED,
  type Feature,
  type Runtime,
  recordsOf,
  type WriteContext,
} from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import { withoutRecord } from "../comments/index.ts";
import { appealActions, appealStanding } from "./actions.ts";
import { characterHooks, correctionAppeals } from "./corrections.ts";
import { appeals } from "./resource.ts";
import { waiting } from "./waiting.ts";

export { type Appealable, overturnedAt, wasOverruled } from "./ruling.ts";

/** Nobody is told that an appeal closed this way, since the notice would name its record. */
async function erase({ tx, now }: WriteContext, userId: string): Promise<void> {
  const own = tx.updateTable("appeals").where("appellant_id", "=", userId);
  await own.set({ grounds: ERASED }).execute();
  await own.where("status", "=", "open").set({ status: "closed", closed_at: now }).execute();
  await tx
    .updateTable("appeals")
    .set({ reason: ERASED })
    .where("decided_by", "=", userId)
    .execute();
}

async function ownData(context: Context): Promise<Record<string, unknown>> {
  return { appeals: await recordsOf(appeals, context, { appellant_id: context.viewer.id }) };
}

async function* faults(db: Db, runtime: Runtime): AsyncIterable<string> {
  yield* withoutRecord(db, runtime, "appeals");
  const partial = await db
    .selectFrom("appeals")
    .select("id")
    .where((eb) => eb("decided_by", "in", [eb.ref("ruled_by"), eb.ref("appellant_id")]))
    .execute();
  for (const { id } of partial) yield `Appeal ${id} was decided by one of its own sides.`;
}

export const appealsFeature = {
  resources: [appeals],
  actions: appealActions,
  queries: [appealStanding],
  appealable: correctionAppeals,
  characters: characterHooks,
  verify: [{ label: "Appeals", faults }],
  erase,
  ownData,
  waiting,
} satisfies Feature;
