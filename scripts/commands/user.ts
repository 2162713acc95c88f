import { Command, Option } from "commander";
import { ROLES, type Role } from "../../server/engine/rules/platform.ts";
import type { User } from "../../server/features/users/api.ts";
import { createUser, passwordLink } from "../../server/features/users/index.ts";
import type { OneTimeSecret } from "../../server/runtime/api.ts";
import { execute, SYSTEM } from "../../server/runtime/index.ts";
import { publicUrlOption, userIdNamed, withCommunity } from "../community.ts";

export const command = new Command("user").description("add users, and let them set a password");

command
  .command("add <name>")
  .description("add a user, who has no password yet")
  .addOption(new Option("--role <role>", "their role").choices(ROLES).makeOptionMandatory())
  .action(add);

command
  .command("link <name>")
  .description("print a one-time link at which the user sets a password")
  .addOption(publicUrlOption())
  .action(link);

function add(name: string, { role }: { role: Role }, self: Command): Promise<void> {
  return withCommunity(
    self,
    async ({ runtime }) => {
      const request = { caller: SYSTEM, body: { name, role } };
      const { answer } = await execute<User>(runtime, createUser, request);
      console.log(`Added ${answer.name} (${answer.role}).`);
      console.error(
        '"npx rulewarden user link NAME" prints a link at which they can set a password.',
      );
    },
    { create: true },
  );
}

function link(name: string, _options: object, self: Command): Promise<void> {
  return withCommunity(self, async (app) => {
    const request = { caller: SYSTEM, id: await userIdNamed(app, name) };
    console.log((await execute<OneTimeSecret>(app.runtime, passwordLink, request)).answer.secret);
  });
}
