import {
  conflict,
  defineAction,
  defineQuery,
  type Feature,
  mayDealWith,
  repeatedly,
  type VerifyCheck,
} from "../../runtime/index.ts";
import {
  characterTarget,
  loadCharacters,
  ReversalInput,
  reverseChanges,
  standingChanges,
} from "../characters/index.ts";
import type { Upcoming } from "./api.ts";
import { upcoming } from "./periods.ts";
import { RUNS, scheduleRuns, sourceOf } from "./resource.ts";
import { runSchedule } from "./run.ts";

export { runSchedule };

const LOOK_EVERY_MS = 15_000;

const schedule = defineQuery({
  path: "/schedule",
  summary: "What happens by itself in each game, and when it next does",
  permission: "signed_in",
  async run(context): Promise<Upcoming[]> {
    return (await upcoming(context)).map(
      ({ game, id, entry: { label, description = null, every }, start }) => ({
        game: game.id,
        entry: id,
        label,
        description,
        every,
        next_at: start.toJSDate().toISOString(),
      }),
    );
  },
});

const reverse = defineAction({
  resource: scheduleRuns,
  name: "reverse",
  label: "Reverse",
  description: "Takes it back from every sheet but your own. The period does not happen again.",
  permission: "characters.correct",
  tone: "danger",
  preview: "first",
  input: ReversalInput,
  blockedBy: ({ subject }) =>
    subject.reversed < subject.changed ? null : "Nothing of it is left to reverse.",
  async run(context) {
    const { subject, input, viewer, tx, record } = context;
    const changes = await standingChanges(tx, { source: sourceOf(subject.id) });
    const sheets = await loadCharacters(
      context,
      changes.map(({ character_id }) => character_id),
    );
    const own = [...sheets.values()].filter(({ owner_id }) => !mayDealWith(viewer, owner_id));
    if (own.length === changes.length)
      throw conflict("What is left of it is your own, for another admin to reverse.");
    for (const sheet of own)
      record(characterTarget(sheet), { label: "Not reversed", after: "Left for another admin" });
    const others = changes.filter(({ character_id }) => !own.some(({ id }) => id === character_id));
    await reverseChanges(context, others, input);
  },
});

const oncePerPeriod: VerifyCheck = {
  label: "Each scheduled period changed each sheet once at most",
  async *faults(db) {
    const made = await db
      .selectFrom("character_changes")
      .select(({ fn }) => [
        "source_id",
        fn.countAll<number>().as("all"),
        fn.count<number>("character_id").distinct().as("sheets"),
      ])
      .where((eb) => eb.and({ source_resource: RUNS, kind: "schedule" }))
      .groupBy("source_id")
      .execute();
    const runs = await db.selectFrom(RUNS).select(["id", "changed"]).execute();
    const recorded = new Map<string | null, number>(
      runs.map(({ id, changed }) => [String(id), changed]),
    );
    for (const { source_id, all, sheets } of made) {
      const known = recorded.get(source_id) ?? 0;
      if (all !== sheets || all !== known)
        yield `Scheduled run ${source_id} made ${all} changes to ${sheets} sheets, and records ${known}.`;
    }
  },
};

export const scheduleFeature = {
  resources: [scheduleRuns],
  actions: [reverse],
  queries: [schedule],
  verify: [oncePerPeriod],
  workers: [
    repeatedly(
      LOOK_EVERY_MS,
      (runtime, stop) => runSchedule(runtime, { stop }),
      "The schedule could not be run",
    ),
  ],
} satisfies Feature;
