import { Command } from "commander";
import { importCommunity } from "../../server/archive/index.ts";
import type { SharedOptions } from "../program.ts";
import { withProgressBar } from "../progress.ts";

export const command = new Command("import")
  .description("fill an empty database from an export")
  .argument("<dir>", "the folder that export wrote")
  .action(run);

async function run(dir: string): Promise<void> {
  const { db } = command.optsWithGlobals<SharedOptions>();
  const rows = await withProgressBar("Importing", (progress) => importCommunity(db, dir, progress));
  console.log(`Imported ${rows} rows from ${dir}.`);
  console.error("Passwords work as before. Set up API tokens, invitation links and Discord again.");
}
