import type { Runtime } from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import { keepCheckReads } from "./check-reads.ts";
import { loadEncounters, withRules } from "./load.ts";

async function storeDisplay(runtime: Runtime, tx: Db, id: string): Promise<void> {
  const source = { db: tx, runtime };
  const [encounter] = await loadEncounters(source, [id]);
  if (!encounter) return;
  if (encounter.seed !== null) await keepCheckReads(tx, await withRules(source, encounter));
  const display = JSON.stringify(encounter.display);
  await tx.updateTable("encounters").set({ display }).where("id", "=", id).execute();
}

/** Data format 1 stored no display, and making one takes a game's procedure, which the store lacks. */
export async function storeMissingDisplays(runtime: Runtime): Promise<void> {
  const { store, log } = runtime;
  const missing = await store.db
    .selectFrom("encounters")
    .select("id")
    .where("display", "is", null)
    // Each version of the rules is then compiled once.
    .orderBy("rules_hash")
    .execute();
  for (const { id } of missing) {
    await store
      .write((tx) => storeDisplay(runtime, tx, id))
      .catch((err: unknown) => log.error({ err, id }, "An encounter's display could not be made"));
  }
}
