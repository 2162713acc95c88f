import { Command } from "commander";
import { backUp, PRIVACY_NOTICE } from "../../server/archive/index.ts";
import { isPostgresUrl } from "../../server/store/index.ts";
import type { SharedOptions } from "../program.ts";

export const command = new Command("backup")
  .description("copy the live database to a new SQLite file")
  .argument("<file>", "the file to write")
  .action(run);

async function run(file: string): Promise<void> {
  const { db } = command.optsWithGlobals<SharedOptions>();
  await backUp(db, file);
  console.log(`Backed up ${isPostgresUrl(db) ? "PostgreSQL" : db} to ${file}.`);
  console.error(PRIVACY_NOTICE);
}
