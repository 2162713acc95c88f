import { type State, standing } from "../../engine/procedure/index.ts";
import type { Runtime } from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import { keepCheckReads } from "./check-reads.ts";
import { displayOf } from "./display.ts";
import type { TimedWait } from "./encounter.ts";
import { ownSetting, rostersOf } from "./load.ts";

async function upgrade(runtime: Runtime, tx: Db, id: string): Promise<void> {
  const row = await tx.selectFrom("encounters").selectAll().where("id", "=", id).executeTakeFirst();
  if (row?.display !== null) return;
  const roster = (await rostersOf(tx, [id])).get(id) ?? [];
  const setting = await ownSetting({ db: tx, runtime }, { ...row, roster });
  const state: State = JSON.parse(row.state);
  if (row.seed !== null) await keepCheckReads(tx, { ...row, setting });

  const earlier: TimedWait[] = JSON.parse(row.waits);
  const awaited = row.status === "active" ? standing(state, setting).awaited : [];
  const waits = awaited.map((wait): TimedWait => {
    const same = earlier.find(
      ({ actor_id, what }) => actor_id === wait.actor_id && what.endsWith(wait.what),
    );
    return { ...wait, since: same?.since ?? row.updated_at, version: same?.version ?? row.version };
  });
  const display = JSON.stringify(displayOf({ status: row.status, state, setting }));
  await tx
    .updateTable("encounters")
    .set({ display, waits: JSON.stringify(waits) })
    .where("id", "=", id)
    .execute();
}

/** Data format 1 stored no display, and making one takes the compiled rules, which the store lacks. */
export async function upgradeEncounters(runtime: Runtime): Promise<void> {
  const { store } = runtime;
  const missing = await store.db
    .selectFrom("encounters")
    .select("id")
    .where("display", "is", null)
    // Each version of the rules is then compiled once.
    .orderBy("rules_hash")
    .execute();
  for (const { id } of missing) await store.write((tx) => upgrade(runtime, tx, id));
}
