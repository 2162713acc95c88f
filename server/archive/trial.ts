import { FORMAT_VERSION } from "../store/index.ts";
import { readAsItIs } from "./database.ts";
import { whereReadable, withScratchFile } from "./read-only.ts";
import { restore } from "./restore.ts";

/** Opening an older format would upgrade it, so `work` then gets an upgraded copy that is not kept. */
export async function withoutUpgrading(
  location: string,
  work: (location: string) => Promise<void>,
): Promise<void> {
  const format = await readAsItIs(location, async (_db, found) => found);
  if (format === FORMAT_VERSION) return whereReadable(location, work);
  await withScratchFile(async (copy) => {
    await restore(copy, location, () => {});
    await work(copy);
  });
}
