import Type from "typebox";
import {
  conflict,
  contextFor,
  defineAction,
  execute,
  Pace,
  Problem,
  type Runtime,
  SYSTEM,
  type WriteContext,
} from "../../runtime/index.ts";
import {
  type ChangeDraft,
  type Character,
  characterPages,
  characterTarget,
  draftImposed,
  postMoves,
} from "../characters/index.ts";
import { firstDue, type Next } from "./periods.ts";
import { aboutRun, scheduleRuns, sourceOf } from "./resource.ts";

const NOTHING_DUE = "Nothing is due.";

function doesSomething({ edits = [], amounts = {}, roll }: ChangeDraft): boolean {
  return (
    edits.length > 0 || Object.values(amounts).some((amount) => amount !== 0) || roll !== undefined
  );
}

function draftFor(
  context: WriteContext,
  { entry, start }: Next,
  sheet: Character,
  runId: number,
): ChangeDraft | Problem {
  // A period that is made up for later reads its own day as `today`.
  const then = { ...context, now: start.toJSDate().toISOString() };
  const attempt = (id: string): ChangeDraft | Problem =>
    draftImposed(then, sheet, { id, input: {}, as: "schedule", source: sourceOf(runId) });
  const draft = attempt(entry.move);
  return draft instanceof Problem && entry.otherwise ? attempt(entry.otherwise) : draft;
}

/** No route leads to it. Of several servers, those that come second find nothing due. */
const runNext = defineAction({
  resource: scheduleRuns,
  subject: "none",
  name: "run",
  label: "On schedule",
  description:
    "The earliest period that is due happens to every sheet that was there when it began.",
  permission: "characters.correct",
  preview: "never",
  input: Type.Object({ since: Type.Optional(Type.String()) }),
  async run(context) {
    const { tx, now, record } = context;
    const due = await firstDue(context, context.input.since);
    if (!due) throw conflict(NOTHING_DUE);
    const last = await tx
      .selectFrom("schedule_runs")
      .select("id")
      .orderBy("id", "desc")
      .executeTakeFirst();
    const period = due.start.toFormat("yyyy-MM-dd");
    const run = {
      id: (last?.id ?? 0) + 1,
      game: due.game.id,
      entry: due.id,
      label: due.entry.label,
      period,
      changed: 0,
      skipped: 0,
    };
    record(aboutRun(run), { label: "Period from", after: period });

    const pace = new Pace();
    for await (const page of characterPages(context, due.game.id)) {
      const drafts: ChangeDraft[] = [];
      for (const sheet of page) {
        if (sheet.status !== "active" || Date.parse(sheet.created_at) > due.start.toMillis())
          continue;
        if (pace.isDue) await pace.pause();
        const draft = draftFor(context, due, sheet, run.id);
        if (draft instanceof Problem) {
          run.skipped++;
          record(characterTarget(sheet), {
            label: "Skipped",
            after: draft.message,
            personal: true,
            visibility: "staff_only",
          });
        } else if (doesSomething(draft)) {
          drafts.push(draft);
        }
      }
      run.changed += (await postMoves(context, drafts)).length;
    }
    await tx
      .insertInto("schedule_runs")
      .values({ ...run, created_at: now })
      .execute();
    return { id: run.id };
  },
});

interface Options {
  stop?: AbortSignal;
  /** In place of when each entry went live, for samples that play before their rules did. */
  since?: string;
}

/** Runs every period that is due, oldest first, each in a transaction of its own. */
export async function runSchedule(runtime: Runtime, { stop, since }: Options = {}): Promise<void> {
  while (!stop?.aborted && (await firstDue(await contextFor(runtime, SYSTEM), since))) {
    await execute(runtime, runNext, { caller: SYSTEM, body: { since } }).catch((error: unknown) => {
      const isTaken = error instanceof Problem && error.message === NOTHING_DUE;
      if (!isTaken) throw error;
    });
  }
}
