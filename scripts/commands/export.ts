import { Command } from "commander";
import { exportCommunity, PRIVACY_NOTICE } from "../../server/archive/index.ts";
import type { SharedOptions } from "../program.ts";
import { withProgressBar } from "../progress.ts";

export const command = new Command("export")
  .description("write the whole community, private data included, as a folder of JSON files")
  .argument("<dir>", "a new or empty folder")
  .action(run);

async function run(dir: string): Promise<void> {
  const { db } = command.optsWithGlobals<SharedOptions>();
  const rows = await withProgressBar("Exporting", (progress) => exportCommunity(db, dir, progress));
  console.log(`Exported ${rows} rows to ${dir}.`);
  console.error(PRIVACY_NOTICE);
}
