// The routes are listed in docs/api.md.
import type { ApiRecord } from "../../runtime/api.ts";

export type SignInPolicy = "off" | "linked" | "members" | "anyone";
export type PostKind = "applications" | "decisions" | "events" | "payouts" | "fights" | "rules";
export type MentionKind = "turn" | "defense" | "application";

export type SignInFailure =
  | "expired"
  | "declined"
  | "unavailable"
  | "not_member"
  | "not_linked"
  | "suspended"
  | "taken"
  | "already_linked";

/** `GET /api/discord`, for anyone. */
export interface DiscordOffer {
  sign_in: boolean;
  linking: boolean;
}

/** `GET /api/discord/settings`. */
export interface DiscordSettings {
  application_id: string;
  has_client_secret: boolean;
  public_key: string;
  server_id: string;
  sign_in: SignInPolicy;
  registered_at: string | null;
  /** The two addresses that Discord's developer portal asks for. */
  redirect_url: string;
  interactions_url: string;
  /** Adds the commands to a Discord server. */
  install_url: string | null;
  /** Without one, posts carry no links and Discord cannot send commands. */
  has_public_url: boolean;
}

/** `GET /api/discord/account`: the viewer's own. */
export interface DiscordAccount {
  linked: { discord_id: string; username: string; mentions: Record<MentionKind, boolean> } | null;
}

/** One entry of `POST /api/discord/check`. */
export interface Finding {
  part: string;
  /** `unknown` is a part that cannot be tried from here. */
  status: "works" | "broken" | "unknown" | "off";
  /** What was found, and what to do about it. */
  text: string;
}

export interface Webhook extends ApiRecord {
  name: string;
  kinds: PostKind[];
  status: "active" | "dead";
  waiting: number;
  /** Posts of the last week that were given up. */
  failed: number;
  last_sent_at: string | null;
  /** Why the latest attempt failed. Null if it succeeded. */
  last_error: string | null;
  version: number;
}
