import { Command } from "commander";
import type { App } from "../../server/app.ts";
import { shortHash } from "../../server/compiler/index.ts";
import { pullFolder } from "../../server/features/rules/index.ts";
import { withCommunity } from "../community.ts";
import type { SharedOptions } from "../program.ts";

export const command: Command = new Command("pull")
  .description("write the live rules to the rules folder")
  .option("--force", "also overwrite edits that were never published")
  .action(() => withCommunity(command, pull));

async function pull({ runtime }: App): Promise<void> {
  const { rules, force = false } = command.optsWithGlobals<SharedOptions & { force?: true }>();
  const { hash, changed } = await pullFolder(runtime, rules, force);
  console.log(`${rules} ${changed ? "now" : "already"} holds version ${shortHash(hash)}.`);
}
