import type { RollAudience } from "../../../engine/index.ts";
import { batches, type Db, insertMany } from "../../../store/index.ts";

/** By the id of the change. */
export type Audiences = Map<number, RollAudience>;

/** For a roll whose rules were not kept. */
const NOBODY: RollAudience = { open: false, label: "Move", summary: "staff_only", checks: [] };

export function audienceIn(audiences: Audiences, changeId: number): RollAudience {
  return audiences.get(changeId) ?? NOBODY;
}

export async function saveAudiences(tx: Db, audiences: Audiences): Promise<void> {
  const rows = [...audiences].map(([change_id, { open, label, summary, checks }]) => ({
    change_id,
    open: open ? (1 as const) : (0 as const),
    label,
    summary,
    checks: JSON.stringify(checks),
  }));
  await insertMany(tx, "roll_audiences", rows);
}

export async function loadAudiences(db: Db, changeIds: number[]): Promise<Audiences> {
  const audiences: Audiences = new Map();
  for (const ids of batches(changeIds)) {
    const select = db.selectFrom("roll_audiences").selectAll().where("change_id", "in", ids);
    for (const { change_id, open, label, summary, checks } of await select.execute()) {
      audiences.set(change_id, { open: open === 1, label, summary, checks: JSON.parse(checks) });
    }
  }
  return audiences;
}
