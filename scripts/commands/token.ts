import { Command } from "commander";
import { issueToken } from "../../server/features/users/index.ts";
import type { OneTimeSecret } from "../../server/runtime/api.ts";
import { execute, SYSTEM } from "../../server/runtime/index.ts";
import { userIdNamed, withCommunity } from "../community.ts";

export const command = new Command("token").description("make API tokens");

command
  .command("create <name>")
  .description("print a new API token for this user")
  .option("--label <text>", "what the token is for", "Command line")
  .action(create);

function create(name: string, { label }: { label: string }, self: Command): Promise<void> {
  return withCommunity(self, async (app) => {
    const request = { caller: SYSTEM, id: await userIdNamed(app, name), body: { label } };
    console.log((await execute<OneTimeSecret>(app.runtime, issueToken, request)).answer.secret);
  });
}
