import { Command } from "commander";
import type { App } from "../../server/app.ts";
import { shortHash } from "../../server/compiler/index.ts";
import { publishFolder } from "../../server/features/rules/index.ts";
import { withCommunity } from "../community.ts";
import type { SharedOptions } from "../program.ts";

export const command: Command = new Command("publish")
  .description("make the rules folder the live rules, without a restart")
  .requiredOption("--reason <text>", "why, for the audit log")
  .action(() => withCommunity(command, publish));

async function publish({ runtime }: App): Promise<void> {
  const { rules, reason } = command.optsWithGlobals<SharedOptions & { reason: string }>();
  const { hash, changed } = await publishFolder(runtime, rules, reason);
  console.log(`Version ${shortHash(hash)} is ${changed ? "now" : "already"} live.`);
}
