import {
  type APIGuildMember,
  type APIUser,
  GuildMemberFlags,
  OAuth2Scopes,
  Routes,
} from "discord-api-types/v10";
import type { Logger } from "pino";
import { type Discord, type DiscordAnswer, describeFailure } from "../client.ts";
import { redirectUrl, type Settings, SNOWFLAKE } from "../settings.ts";
import { Refusal } from "./refusal.ts";

export interface Identity {
  discord_id: string;
  username: string;
  display_name: string;
}

/** Discord also lists as members its guests, and those who have yet to pass a server's screening. */
function isOutsider({ pending, flags }: APIGuildMember): boolean {
  return pending === true || (flags & GuildMemberFlags.IsGuest) !== 0;
}

/** Discord's authorization code flow. Its token is used at once, and never stored. */
export class OAuth {
  constructor(
    readonly discord: Discord,
    readonly settings: Settings,
    readonly origin: string,
  ) {}

  get #membersOnly(): boolean {
    return this.settings.sign_in === "members";
  }

  consentUrl(state: string): string {
    const scopes = [OAuth2Scopes.Identify];
    if (this.#membersOnly) scopes.push(OAuth2Scopes.GuildsMembersRead);
    return this.discord.authorizeUrl({
      response_type: "code",
      client_id: this.settings.application_id,
      redirect_uri: redirectUrl(this.origin),
      state,
      scope: scopes.join(" "),
    });
  }

  async identify(code: string, log: Logger): Promise<Identity> {
    const { discord, settings } = this;
    function fail(answer: DiscordAnswer): never {
      log.warn({ cause: describeFailure(answer) }, "Signing in with Discord failed");
      throw new Refusal("unavailable");
    }
    const token = await discord.token(settings, {
      grant_type: "authorization_code",
      code,
      redirect_uri: redirectUrl(this.origin),
    });
    const authorization = token.result ?? fail(token);

    const user = await discord.call<APIUser>(Routes.user(), { authorization });
    const { id, username, global_name } = user.result ?? fail(user);
    if (!SNOWFLAKE.test(id)) fail(user);
    if (this.#membersOnly) {
      const path = Routes.userGuildMember(settings.server_id);
      const member = await discord.call<APIGuildMember>(path, { authorization });
      if (member.status === 404 || isOutsider(member.result ?? fail(member))) {
        throw new Refusal("not_member");
      }
    }
    return { discord_id: id, username, display_name: global_name ?? username };
  }
}
