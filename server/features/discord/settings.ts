import { ApplicationIntegrationType, OAuth2Scopes } from "discord-api-types/v10";
import Type from "typebox";
import {
  choice,
  defineAction,
  defineQuery,
  type FieldErrors,
  type Line,
  refuseErrors,
  type Target,
} from "../../runtime/index.ts";
import type { Db, Row } from "../../store/index.ts";
import type { DiscordOffer, DiscordSettings, SignInPolicy } from "./api.ts";
import type { Discord } from "./client.ts";

export type Settings = Row<"discord_settings">;

export const CALLBACK_PATH = "/discord/callback";
export const INTERACTIONS_PATH = "/discord/interactions";
export const SNOWFLAKE = /^\d{17,20}$/;
export const ABOUT_SETTINGS: Target = { resource: "settings", id: "discord", name: "Discord" };

const POLICY_LABELS: Record<SignInPolicy, string> = {
  off: "Nobody",
  linked: "Users who have linked their account",
  members: "Members of the server; newcomers become players",
  anyone: "Anyone; newcomers become players",
};

const UNSET: Settings = {
  id: "discord",
  application_id: "",
  client_secret: "",
  public_key: "",
  server_id: "",
  sign_in: "off",
  registered_at: null,
};

export function redirectUrl(origin: string): string {
  return `${origin}/api${CALLBACK_PATH}`;
}

export function interactionsUrl(origin: string): string {
  return `${origin}/api${INTERACTIONS_PATH}`;
}

export async function readSettings(db: Db): Promise<Settings> {
  return (await db.selectFrom("discord_settings").selectAll().executeTakeFirst()) ?? UNSET;
}

export function offerOf({ application_id, client_secret, sign_in }: Settings): DiscordOffer {
  const linking = application_id !== "" && client_secret !== "";
  return { linking, sign_in: linking && sign_in !== "off" };
}

function faultsOf(settings: Settings): FieldErrors {
  const { application_id, public_key, server_id, sign_in } = settings;
  const errors: FieldErrors = {};
  if (application_id && !SNOWFLAKE.test(application_id)) {
    errors.application_id = "An application ID is a number of 17 to 20 digits.";
  }
  if (server_id && !SNOWFLAKE.test(server_id)) {
    errors.server_id = 'A server ID is a number of 17 to 20 digits. Use "Copy Server ID".';
  }
  if (public_key && !/^[\da-f]{64}$/i.test(public_key)) {
    errors.public_key = "A public key has 64 characters, each a digit or a letter from a to f.";
  }
  if (public_key && !application_id) errors.application_id = "A public key needs its application.";
  if (sign_in === "members" && !server_id) errors.server_id = "Give the server's ID.";
  if (sign_in !== "off" && !offerOf(settings).linking) {
    errors.sign_in = "Signing in needs the application ID and its client secret.";
  }
  return errors;
}

function linesOf(before: Settings, after: Settings): Line[] {
  const plain = {
    application_id: "Application ID",
    public_key: "Public key",
    server_id: "Server ID",
  };
  const lines: Line[] = (Object.keys(plain) as (keyof typeof plain)[]).map((key) => ({
    label: plain[key],
    before: before[key] || null,
    after: after[key] || null,
  }));
  if (before.client_secret !== after.client_secret) {
    lines.push({ label: "Client secret", after: after.client_secret ? "Changed" : "Removed" });
  }
  const [was, is] = [POLICY_LABELS[before.sign_in], POLICY_LABELS[after.sign_in]];
  return [...lines, { label: "Who may sign in", before: was, after: is }];
}

function optionalText(title: string, description: string, more = {}): Type.TOptional<Type.TString> {
  return Type.Optional(Type.String({ title, description, maxLength: 200, ...more }));
}

export const configure = defineAction({
  resource: "discord",
  name: "configure",
  subject: "none",
  label: "Set up",
  description:
    "Copy these from your application in Discord's developer portal. Clearing the application ID also forgets its secret.",
  permission: "settings.manage",
  input: Type.Object({
    application_id: optionalText("Application ID", "Under General Information."),
    client_secret: optionalText(
      "Client secret",
      "Under OAuth2. Leave empty to keep the saved one.",
      {
        "x-widget": "password",
      },
    ),
    public_key: optionalText(
      "Public key",
      "Under General Information. It turns on slash commands.",
    ),
    server_id: optionalText("Server ID", "Slash commands are then answered only in this server."),
    sign_in: Type.Optional(choice("Who may sign in with Discord", POLICY_LABELS)),
  }),
  async run({ tx, input, record }) {
    const before = await readSettings(tx);
    const application_id = input.application_id?.trim() ?? before.application_id;
    const kept = application_id === before.application_id ? before : UNSET;
    const after: Settings = {
      id: before.id,
      application_id,
      client_secret: input.client_secret?.trim() || kept.client_secret,
      public_key: input.public_key?.trim() ?? before.public_key,
      server_id: input.server_id?.trim() ?? before.server_id,
      sign_in: input.sign_in ?? before.sign_in,
      registered_at: kept.registered_at,
    };
    refuseErrors(faultsOf(after));
    await tx.deleteFrom("discord_settings").execute();
    await tx.insertInto("discord_settings").values(after).execute();
    record(ABOUT_SETTINGS, ...linesOf(before, after));
  },
});

export const offerQuery = defineQuery({
  path: "/discord",
  summary: "Whether Discord can be used to sign in, and whether accounts can be linked",
  permission: "public",
  run: async ({ db }): Promise<DiscordOffer> => offerOf(await readSettings(db)),
});

export function settingsQuery(discord: Discord) {
  return defineQuery({
    path: "/discord/settings",
    summary: "The Discord application, without its secret",
    permission: "settings.manage",
    async run({ db, request, runtime }): Promise<DiscordSettings> {
      const { id, client_secret, ...shown } = await readSettings(db);
      const install = discord.authorizeUrl({
        client_id: shown.application_id,
        scope: OAuth2Scopes.ApplicationsCommands,
        integration_type: String(ApplicationIntegrationType.GuildInstall),
      });
      return {
        ...shown,
        has_client_secret: client_secret !== "",
        redirect_url: redirectUrl(request.origin),
        interactions_url: interactionsUrl(request.origin),
        install_url: shown.application_id ? install : null,
        has_public_url: runtime.publicUrl !== undefined,
      };
    },
  });
}
