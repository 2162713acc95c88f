import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  OAuth2Scopes,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from "discord-api-types/v10";
import { conflict, defineAction } from "../../../runtime/index.ts";
import { type Discord, type DiscordAnswer, describeFailure } from "../client.ts";
import { ABOUT_SETTINGS, offerOf, readSettings, type Settings } from "../settings.ts";
import type { Command } from "./command.ts";
import { COMMANDS } from "./list.ts";

export type Declaration = RESTPostAPIChatInputApplicationCommandsJSONBody;

function declarationOf({ name, description, options }: Command): Declaration {
  return {
    name,
    description,
    // Left out, these would also offer the command in private chats.
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    options: options.map(({ name, description, required, flag, suggest }) => {
      const about = { name, description, required };
      if (flag) return { ...about, type: ApplicationCommandOptionType.Boolean };
      const text = { ...about, type: ApplicationCommandOptionType.String } as const;
      return suggest ? { ...text, autocomplete: true } : text;
    }),
  };
}

export const DECLARATIONS = COMMANDS.map(declarationOf);

/** The application's own credentials are enough, so there is no bot and no bot token. */
export function applicationToken(
  discord: Discord,
  settings: Settings,
): Promise<DiscordAnswer<string>> {
  const scope = OAuth2Scopes.ApplicationsCommandsUpdate;
  return discord.token(settings, { grant_type: "client_credentials", scope });
}

async function register(discord: Discord, settings: Settings): Promise<void> {
  const token = await applicationToken(discord, settings);
  if (token.status === 401) throw conflict("Discord refused the application ID and client secret.");
  if (!token.result) throw conflict(describeFailure(token));
  const saved = await discord.call(Routes.applicationCommands(settings.application_id), {
    method: "PUT",
    authorization: token.result,
    body: DECLARATIONS,
  });
  if (!saved.ok) throw conflict(describeFailure(saved));
}

export function registerCommands(discord: Discord) {
  const names = COMMANDS.map(({ name }) => `/${name}`).join(", ");
  return defineAction({
    resource: "discord",
    name: "register_commands",
    subject: "none",
    label: "Register the commands",
    description: `Tells Discord of ${names}. They replace any other commands of this application.`,
    permission: "settings.manage",
    preview: "never",
    async prepare({ db }) {
      const settings = await readSettings(db);
      if (!offerOf(settings).linking || !settings.public_key) {
        throw conflict("Give the application ID, client secret and public key first.");
      }
      await register(discord, settings);
    },
    async run({ tx, now, record }) {
      await tx.updateTable("discord_settings").set({ registered_at: now }).execute();
      record(ABOUT_SETTINGS, { label: "Commands registered", after: names });
    },
  });
}
