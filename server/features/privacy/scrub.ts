import { setTimeout as sleep } from "node:timers/promises";
import type { Line, Runtime, WriteContext } from "../../runtime/index.ts";
import { newId } from "../../store/index.ts";

const RETRY_MS = 30_000;

async function scrubIfPending({ store }: Runtime): Promise<void> {
  const pending = await store.db.selectFrom("pending_scrubs").select("id").execute();
  if (pending.length === 0) return;
  await store.write(async (tx) => {
    for (const copy of await store.copies.list(tx)) await store.copies.drop(tx, copy);
  });
  if (!(await store.scrub())) return;
  const ids = pending.map(({ id }) => id);
  await store.write((tx) => tx.deleteFrom("pending_scrubs").where("id", "in", ids).execute());
}

/**
 * Erased text leaves the store's own files before the action is answered. The row makes sure that it
 * still does if the server dies first, or an export holds on to the old pages.
 */
export async function scrubAfterCommit({
  tx,
  runtime,
  afterCommit,
}: WriteContext): Promise<Line[]> {
  await tx.insertInto("pending_scrubs").values({ id: newId() }).execute();
  afterCommit(() => scrubIfPending(runtime));
  const copies = await runtime.store.copies.list(tx);
  return copies.map((copy) => ({ label: `The upgrade's copy ${copy}`, after: "Deleted" }));
}

/** The worker that finishes a scrub which could not be done at once. */
export function finishScrubs(runtime: Runtime): () => Promise<void> {
  const stop = new AbortController();
  async function keepTrying(): Promise<void> {
    while (!stop.signal.aborted) {
      await scrubIfPending(runtime).catch((err: unknown) =>
        runtime.log.error({ err }, "Erased text could not be cleared from the database's files"),
      );
      await sleep(RETRY_MS, undefined, { signal: stop.signal }).catch(() => {});
    }
  }
  const running = keepTrying();
  return () => {
    stop.abort();
    return running;
  };
}
