import { OAuth2Client } from "arctic";
import type { Logger } from "pino";
import { type Discord, describeFailure } from "../client.ts";
import { CALLBACK_PATH, type Settings, SNOWFLAKE } from "../settings.ts";
import { Refusal } from "./refusal.ts";

export interface Identity {
  discord_id: string;
  username: string;
  display_name: string;
}

/** Among a member's `flags`: they were invited to one voice channel, and to nothing else. */
const IS_GUEST = 1 << 4;

/** Discord also lists as members its guests, and those who have yet to pass a server's screening. */
function isOutsider({ pending, flags }: Record<string, unknown>): boolean {
  return pending === true || (Number(flags) & IS_GUEST) !== 0;
}

/** Discord's authorization code flow. Its token is used at once, and never stored. */
export class OAuth {
  readonly #client: OAuth2Client;

  constructor(
    readonly discord: Discord,
    readonly settings: Settings,
    origin: string,
  ) {
    const { application_id, client_secret } = settings;
    this.#client = new OAuth2Client(application_id, client_secret, `${origin}/api${CALLBACK_PATH}`);
  }

  get #membersOnly(): boolean {
    return this.settings.sign_in === "members";
  }

  consentUrl(state: string): string {
    const scopes = this.#membersOnly ? ["identify", "guilds.members.read"] : ["identify"];
    return this.#client.createAuthorizationURL(this.discord.authorizeUrl, state, scopes).href;
  }

  async identify(code: string, log: Logger): Promise<Identity> {
    const { discord, settings } = this;
    function fail(cause: string): never {
      log.warn({ cause }, "Signing in with Discord failed");
      throw new Refusal("unavailable");
    }
    const authorization = await this.#client
      .validateAuthorizationCode(discord.apiUrl("/oauth2/token"), code, null)
      .then((tokens) => `Bearer ${tokens.accessToken()}`)
      .catch((error: Error) => fail(error.message));

    const user = await discord.call("/users/@me", { authorization });
    const { id, username, global_name } = user.body;
    if (!user.ok || typeof id !== "string" || !SNOWFLAKE.test(id)) fail(describeFailure(user));
    if (this.#membersOnly) {
      const path = `/users/@me/guilds/${settings.server_id}/member`;
      const member = await discord.call(path, { authorization });
      if (member.status === 404 || isOutsider(member.body)) throw new Refusal("not_member");
      if (!member.ok) fail(describeFailure(member));
    }
    return {
      discord_id: id,
      username: String(username),
      display_name: String(global_name ?? username),
    };
  }
}
