import { ComponentType, InteractionType } from "discord-api-types/v10";
import { literal } from "../../../discord-text.ts";
import { type Context, forbidden, invalid, Problem, viewerOf } from "../../../runtime/index.ts";
import { Unreadable } from "../../../spreadsheet/index.ts";
import { userOf } from "../accounts/account.ts";
import type { Modal } from "../components.ts";
import { answerClick } from "../play/clicks.ts";
import type { Settings } from "../settings.ts";
import {
  type Answer,
  type Choice,
  type Command,
  type Invocation,
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
  suggestedName,
} from "./command.ts";
import { COMMANDS } from "./list.ts";
import type { CommandUse, ComponentUse, Interaction } from "./verify.ts";

export interface Received<Kind extends Interaction = Interaction> {
  context: Context;
  settings: Settings;
  interaction: Kind;
}

/** The same moment, as the linked user sees it. */
async function admit({ context, settings, interaction }: Received): Promise<Context> {
  if (settings.server_id && interaction.guild_id !== settings.server_id) {
    throw forbidden("These commands work only in the community's own server.");
  }
  const { db, rules, now, runtime } = context;
  const user = await userOf(db, (interaction.member?.user ?? interaction.user)?.id ?? "");
  if (!user) throw forbidden('Link your Discord account first, under "My account" in the console.');
  if (user.status !== "active") throw forbidden("This account is suspended. Ask the staff.");
  return { db, rules, now, runtime, viewer: await viewerOf(db, user, rules) };
}

function invoked(context: Context, { id, data }: CommandUse): [Command, Invocation] {
  const command = COMMANDS.find(({ name }) => name === data.name);
  if (!command) throw invalid("There is no such command. An Owner can register them again.");
  const given = (data.options ?? []).map((option) => [
    option.name,
    "value" in option ? String(option.value).trim() : "",
  ]);
  const options = Object.fromEntries(given.filter(([, value]) => value !== ""));
  return [command, { ...context, options, idempotencyKey: `discord ${id}` }];
}

/** What was picked in a menu, or typed in a modal. */
function entered({ data }: ComponentUse): string[] {
  if (!("components" in data)) return "values" in data ? data.values : [];
  return data.components.flatMap((label) => {
    const input = "component" in label ? label.component : undefined;
    return input?.type === ComponentType.TextInput ? (input.value ?? "") : [];
  });
}

/** What the user is told of a refusal. Anything else is a fault of ours, and is logged. */
function explain({ runtime }: Context, err: unknown): string {
  if (err instanceof Problem || err instanceof Unreadable) return err.message;
  runtime.log.error({ err }, "A Discord command failed");
  return "Something went wrong on the server. Look in the console before you try again.";
}

export async function answer(received: Received): Promise<Answer | Modal> {
  const { interaction } = received;
  try {
    const context = await admit(received);
    switch (interaction.type) {
      case InteractionType.MessageComponent:
      case InteractionType.ModalSubmit:
        return await answerClick(context, interaction.data.custom_id, entered(interaction));
      default: {
        const [command, invocation] = invoked(context, interaction);
        return await command.run(invocation);
      }
    }
  } catch (error) {
    return { lines: [literal(explain(received.context, error))], aside: true };
  }
}

/** A list of suggestions has no way to show a refusal, so it is then empty. */
export async function suggest(received: Received<CommandUse>): Promise<Choice[]> {
  const { interaction } = received;
  try {
    const [command, invocation] = invoked(await admit(received), interaction);
    const focused = interaction.data.options?.find((each) => "focused" in each && each.focused);
    const option = command.options.find(({ name }) => name === focused?.name);
    const choices = await option?.suggest?.(invocation, invocation.options[option.name] ?? "");
    return (choices ?? [])
      .filter(({ value }) => value.length <= MAX_CHOICE_LENGTH)
      .slice(0, MAX_CHOICES)
      .map(({ name, value }) => ({ name: suggestedName(name), value }));
  } catch (error) {
    explain(received.context, error);
    return [];
  }
}
