import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FORMAT_VERSION } from "../store/index.ts";
import { readAsItIs } from "./database.ts";
import { restore } from "./restore.ts";

/** Opening an older format would upgrade it, so `work` then gets an upgraded copy that is not kept. */
export async function withoutUpgrading(
  location: string,
  work: (location: string) => Promise<void>,
): Promise<void> {
  const format = await readAsItIs(location, async (_db, found) => found);
  if (format === FORMAT_VERSION) return work(location);
  const folder = await mkdtemp(join(tmpdir(), "rulewarden-"));
  try {
    const copy = join(folder, "copy.db");
    await restore(copy, location, () => {});
    await work(copy);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
