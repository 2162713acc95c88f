import { isDeepStrictEqual } from "node:util";
import {
  type APIApplication,
  type APIApplicationCommand,
  type RESTGetAPIOAuth2CurrentAuthorizationResult,
  RESTJSONErrorCodes,
  Routes,
} from "discord-api-types/v10";
import { type Context, defineQuery } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import type { Finding } from "./api.ts";
import { type Discord, type DiscordAnswer, describeFailure, isBlockedOnTheWay } from "./client.ts";
import { applicationToken, DECLARATIONS, type Declaration } from "./commands/register.ts";
import { MAX_AGE_MS } from "./commands/verify.ts";
import { whyStopped } from "./posts/refusals.ts";
import { interactionsUrl, offerOf, readSettings, redirectUrl, type Settings } from "./settings.ts";

type Verdict = Omit<Finding, "part">;
type Verdicts = Record<string, Verdict>;

const works = (text: string): Verdict => ({ status: "works", text });
const broken = (text: string): Verdict => ({ status: "broken", text });
const unknown = (text: string): Verdict => ({ status: "unknown", text });
const off = (text: string): Verdict => ({ status: "off", text });

function failed(answer: DiscordAnswer): Verdict {
  const isOurSide = answer.status === 0 || isBlockedOnTheWay(answer);
  const advice = isOurSide
    ? "If that lasts, ask your host whether this server may connect to discord.com."
    : "Check again in a few minutes.";
  return broken(`${describeFailure(answer)} ${advice}`);
}

/** Discord does not always tell which addresses an application has. */
function address(url: string, saved: unknown[] | undefined, place: string): Verdict {
  if (!saved) return unknown(`Discord does not say. See that ${url} is saved ${place}.`);
  return saved.includes(url) ? works("Discord has it.") : broken(`Save ${url} ${place}.`);
}

function publicKey({ public_key }: Settings, { verify_key }: Partial<APIApplication>): Verdict {
  if (!verify_key) return unknown("Discord does not say which key this application has.");
  if (verify_key.toLowerCase() === public_key.toLowerCase()) return works("It is the right one.");
  return broken('It is not this application\'s. Copy it again into "Set up".');
}

function endpoint({ runtime }: Context, application: Partial<APIApplication>): Verdict {
  if (!runtime.publicUrl?.startsWith("https://")) {
    return broken("Start the server with --public-url and the console's public https:// address.");
  }
  const saved = application.interactions_endpoint_url;
  const place = "in the developer portal, under General Information";
  const url = interactionsUrl(runtime.publicUrl);
  return address(url, saved === undefined ? undefined : [saved], place);
}

function clock({ runtime }: Context, { date = "" }: DiscordAnswer): Verdict {
  const gap = Math.abs(Date.parse(date) - runtime.clock().getTime());
  if (Number.isNaN(gap)) return unknown("Discord did not give the time.");
  if (gap < MAX_AGE_MS) return works("It agrees with Discord's.");
  const minutes = Math.round(gap / 60_000);
  return broken(`It is ${minutes} minutes off, so every command is refused. Set it right.`);
}

function outline(commands: (Declaration | APIApplicationCommand)[]): unknown[] {
  return commands
    .toSorted((one, other) => one.name.localeCompare(other.name))
    .map(({ name, contexts, options = [] }) => [name, contexts, options.map((each) => each.name)]);
}

function commands(answer: DiscordAnswer<APIApplicationCommand[]>): Verdict {
  if (!answer.result) return failed(answer);
  return isDeepStrictEqual(outline(answer.result), outline(DECLARATIONS))
    ? works("They are registered and up to date.")
    : broken('They are missing or out of date. Choose "Register the commands".');
}

function server(answer: DiscordAnswer): Verdict {
  if (answer.ok) return works("The application has been added to it.");
  const { MissingAccess, UnknownGuild } = RESTJSONErrorCodes;
  if (answer.code !== MissingAccess && answer.code !== UnknownGuild) return failed(answer);
  return broken('Choose "Add them to your server". If you have, check the server ID in "Set up".');
}

async function checkApplication(
  discord: Discord,
  context: Context,
  origin: string,
): Promise<Verdicts> {
  const settings = await readSettings(context.db);
  const { application_id, public_key, server_id } = settings;
  if (!offerOf(settings).linking) {
    return { Application: off('Sign-in and commands need its ID and client secret in "Set up".') };
  }
  const token = await applicationToken(discord, settings);
  if (token.status === 401) {
    const text = 'Discord refused its ID and client secret. Copy both again into "Set up".';
    return { Application: broken(text) };
  }
  if (!token.result) return { Application: failed(token) };

  const ask = <Result>(path: string): Promise<DiscordAnswer<Result>> =>
    discord.call(path, { authorization: token.result });
  const current = await ask<RESTGetAPIOAuth2CurrentAuthorizationResult>(
    Routes.oauth2CurrentAuthorization(),
  );
  if (!current.result) return { Application: failed(current) };
  const { application } = current.result;
  const place = "in the developer portal, under OAuth2";
  const signIn = {
    Application: works("Discord accepts its ID and client secret."),
    "Redirect for signing in": address(redirectUrl(origin), application.redirect_uris, place),
  };
  if (!public_key) return { ...signIn, Commands: off('They need the public key in "Set up".') };
  return {
    ...signIn,
    "Public key": publicKey(settings, application),
    "Interactions Endpoint URL": endpoint(context, application),
    "This server's clock": clock(context, current),
    Commands: commands(await ask(Routes.applicationCommands(application_id))),
    "Your Discord server": server_id
      ? server(await ask(Routes.applicationGuildCommands(application_id, server_id)))
      : off("No server ID is given, so commands work in any server that adds them."),
  };
}

/** Reading a webhook posts nothing. What only a post can show is known from the last one. */
async function checkChannel(discord: Discord, webhook: Row<"discord_webhooks">): Promise<Verdict> {
  const { status, path, last_error, last_sent_at } = webhook;
  if (status === "dead") return broken(last_error ?? "It needs a new webhook URL.");
  const answer = await discord.call(path.replace(/\?.*/, ""));
  const stopped = whyStopped(answer);
  if (stopped) return broken(stopped);
  if (!answer.ok) return failed(answer);
  if (last_error) return broken(`Its last post failed. ${last_error} Choose "Send a test".`);
  if (!last_sent_at) return unknown('Discord knows its webhook. Choose "Send a test" to be sure.');
  return works("Discord knows its webhook, and took its last post.");
}

export function checkQuery(discord: Discord) {
  return defineQuery({
    method: "POST",
    path: "/discord/check",
    summary: "Try each part of the connection to Discord, and say what to mend. It changes nothing",
    permission: "settings.manage",
    async run(context): Promise<Finding[]> {
      const all = context.db.selectFrom("discord_webhooks").selectAll().orderBy("name_key");
      const channels = (await all.execute()).map(async (webhook) => ({
        part: `Channel ${webhook.name}`,
        ...(await checkChannel(discord, webhook)),
      }));
      const [application, ...posts] = await Promise.all([
        checkApplication(discord, context, context.request.origin),
        ...channels,
      ]);
      const parts = Object.entries(application).map(([part, verdict]) => ({ part, ...verdict }));
      return [...parts, ...posts];
    },
  });
}
