import { type Context, defineResource, type Target, withItsGroups } from "../../runtime/index.ts";
import { batches, type Row } from "../../store/index.ts";
import type { ScheduleRun } from "./api.ts";

export interface RunRow extends Row<"schedule_runs"> {
  reversed: number;
}

export const RUNS = "schedule_runs";

export function sourceOf(runId: number): { resource: string; id: string } {
  return { resource: RUNS, id: String(runId) };
}

export function aboutRun({ id, label }: Pick<RunRow, "id" | "label">): Target {
  return { resource: RUNS, id, name: label };
}

async function load(rows: Row<"schedule_runs">[], { db }: Context): Promise<RunRow[]> {
  const reversed = new Map<string | null, number>();
  for (const ids of batches(rows.map(({ id }) => String(id)))) {
    const counts = await db
      .selectFrom("character_changes")
      .select((eb) => ["source_id", eb.fn.countAll<number>().as("count")])
      .where("source_id", "in", ids)
      .where((eb) => eb.and({ source_resource: RUNS, kind: "reversal" }))
      .groupBy("source_id")
      .execute();
    for (const { source_id, count } of counts) reversed.set(source_id, count);
  }
  return rows.map((row) => ({ ...row, reversed: reversed.get(String(row.id)) ?? 0 }));
}

/** Its counts may tell of what is staff only, so players read their own part in a sheet's history. */
export const scheduleRuns = defineResource<"schedule_runs", ScheduleRun, RunRow>({
  name: RUNS,
  noun: "scheduled run",
  table: RUNS,
  permission: "staff.view",
  load,
  fields: {
    public: {
      game: true,
      entry: true,
      label: true,
      period: true,
      changed: true,
      reversed: true,
      skipped: true,
      created_at: true,
    },
  },
  filters: { game: withItsGroups("game"), entry: "entry" },
  sorts: { period: "period", created_at: "id" },
  defaultSort: ["id", "DESC"],
  csv: () => ({
    What: ({ label }) => label,
    "Period from": ({ period }) => period,
    Changed: ({ changed }) => changed,
    Reversed: ({ reversed }) => reversed,
    Skipped: ({ skipped }) => skipped,
    "Run at": ({ created_at }) => created_at,
  }),
});
