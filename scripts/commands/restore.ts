import { Command } from "commander";
import { restore } from "../../server/archive/index.ts";
import type { SharedOptions } from "../program.ts";
import { withProgressBar } from "../progress.ts";

export const command = new Command("restore")
  .description("fill an empty database from a backup")
  .argument("<file>", "the file that backup wrote")
  .action(run);

async function run(file: string): Promise<void> {
  const { db } = command.optsWithGlobals<SharedOptions>();
  const rows = await withProgressBar("Restoring", (progress) => restore(db, file, progress));
  console.log(`Restored ${rows} rows from ${file}.`);
  console.error("Repeat any erasure, suspension or revocation that came after the backup.");
}
