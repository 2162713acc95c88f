import { conflict, defineAction } from "../../../runtime/index.ts";
import { type Discord, describeFailure } from "../client.ts";
import { ABOUT_SETTINGS, offerOf, readSettings, type Settings } from "../settings.ts";
import type { Command } from "./command.ts";
import { COMMANDS } from "./list.ts";

const OPTION_TYPES = { text: 3, flag: 5 };

function declarationOf({ name, description, options }: Command): object {
  return {
    name,
    description,
    options: options.map((option) => ({
      type: OPTION_TYPES[option.flag ? "flag" : "text"],
      name: option.name,
      description: option.description,
      required: option.required,
      autocomplete: option.suggest && true,
    })),
  };
}

/** The application's own credentials are enough, so there is no bot and no bot token. */
async function register(
  discord: Discord,
  { application_id, client_secret }: Settings,
): Promise<void> {
  const token = await discord.call("/oauth2/token", {
    method: "POST",
    authorization: `Basic ${Buffer.from(`${application_id}:${client_secret}`).toString("base64")}`,
    body: new URLSearchParams({
      grant_type: "client_credentials",
      scope: "applications.commands.update",
    }),
  });
  if (token.status === 401) throw conflict("Discord refused the application ID and client secret.");
  if (!token.ok) throw conflict(describeFailure(token));
  const saved = await discord.call(`/applications/${application_id}/commands`, {
    method: "PUT",
    authorization: `Bearer ${token.body.access_token}`,
    body: COMMANDS.map(declarationOf),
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
