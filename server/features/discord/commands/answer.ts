import { literal } from "../../../discord-text.ts";
import { type Context, forbidden, invalid, Problem, viewerOf } from "../../../runtime/index.ts";
import { Unreadable } from "../../../spreadsheet/index.ts";
import { userOf } from "../accounts/account.ts";
import { clip } from "../message.ts";
import type { Settings } from "../settings.ts";
import {
  type Answer,
  type Choice,
  type Command,
  type Invocation,
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
} from "./command.ts";
import { COMMANDS } from "./list.ts";
import type { Interaction } from "./verify.ts";

export interface Received {
  context: Context;
  settings: Settings;
  interaction: Interaction;
}

async function admit({ context, settings, interaction }: Received): Promise<[Command, Invocation]> {
  const { data, member, guild_id } = interaction;
  if (settings.server_id && guild_id !== settings.server_id) {
    throw forbidden("These commands work only in the community's own server.");
  }
  const user = await userOf(context.db, (member?.user ?? interaction.user)?.id ?? "");
  if (!user) throw forbidden('Link your Discord account first, under "My account" in the console.');
  if (user.status !== "active") throw forbidden("This account is suspended. Ask the staff.");
  const command = COMMANDS.find(({ name }) => name === data?.name);
  if (!command) throw invalid("There is no such command. An Owner can register them again.");

  const given = (data?.options ?? []).map(({ name, value = "" }) => [name, String(value).trim()]);
  const { db, rules, now, runtime } = context;
  const invocation = {
    db,
    rules,
    now,
    runtime,
    viewer: await viewerOf(db, user, rules),
    options: Object.fromEntries(given.filter(([, value]) => value !== "")),
    idempotencyKey: `discord ${interaction.id}`,
  };
  return [command, invocation];
}

/** What the user is told of a refusal. Anything else is a fault of ours, and is logged. */
function explain({ runtime }: Context, err: unknown): string {
  if (err instanceof Problem || err instanceof Unreadable) return err.message;
  runtime.log.error({ err }, "A Discord command failed");
  return "Something went wrong on the server. Look in the console before you try again.";
}

export async function answer(received: Received): Promise<Answer> {
  try {
    const [command, invocation] = await admit(received);
    return await command.run(invocation);
  } catch (error) {
    return { lines: [literal(explain(received.context, error))] };
  }
}

/** A list of suggestions has no way to show a refusal, so it is then empty. */
export async function suggest(received: Received): Promise<Choice[]> {
  try {
    const [command, invocation] = await admit(received);
    const focused = received.interaction.data?.options?.find((option) => option.focused);
    const option = command.options.find(({ name }) => name === focused?.name);
    const choices = (await option?.suggest?.(invocation, String(focused?.value ?? ""))) ?? [];
    return choices
      .filter(({ value }) => value.length <= MAX_CHOICE_LENGTH)
      .slice(0, MAX_CHOICES)
      .map(({ name, value }) => ({ name: clip(name, MAX_CHOICE_LENGTH), value }));
  } catch (error) {
    explain(received.context, error);
    return [];
  }
}
