import { takeDefault } from "../../engine/procedure/index.ts";
import { defineAction, executeUnlessDone, type Runtime, repeatedly } from "../../runtime/index.ts";
import type { TimedWait } from "./encounter.ts";
import { Referee } from "./referee.ts";
import { rememberStep } from "./steps.ts";
import { encounters } from "./views/encounters.ts";

const LOOK_EVERY_MS = 2000;

function firstDue(waits: TimedWait[], now: string): TimedWait | undefined {
  return waits.find(({ due_at }) => due_at !== undefined && due_at <= now);
}

/** No route leads to it. Of several servers, those that come second find nothing due. */
const runOut = defineAction({
  resource: encounters,
  name: "run_out",
  label: "Time limit",
  description: "A prompt takes its default.",
  permission: "encounters.manage",
  preview: "never",
  blockedBy: ({ subject, now }) => (firstDue(subject.waits, now) ? null : "No prompt is due."),
  async run(context) {
    const { subject, now } = context;
    const { key, actor_id, to } = firstDue(subject.waits, now) as TimedWait;
    const referee = await Referee.of(context, subject);
    await rememberStep(referee);
    referee.note("ruling", [
      "The time for ",
      actor_id ? { actor_id } : "a manager",
      ` to ${to} is up.`,
    ]);
    referee.play((state, play) => takeDefault(state, key, play));
    await referee.save();
  },
});

export async function takeDueDefaults(runtime: Runtime): Promise<void> {
  const limited = await runtime.store.db
    .selectFrom("encounters")
    .select(["id", "waits"])
    .where("status", "=", "active")
    .where("time_limit_minutes", "is not", null)
    .execute();
  for (const { id, waits } of limited) {
    if (!firstDue(JSON.parse(waits), runtime.clock().toISOString())) continue;
    await executeUnlessDone(runtime, runOut, id);
  }
}

export const timeLimitWorker = repeatedly(
  LOOK_EVERY_MS,
  takeDueDefaults,
  "Time limits could not be read",
);
