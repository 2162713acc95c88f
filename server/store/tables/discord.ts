import {
  defineTable,
  flag,
  id,
  integer,
  nullable,
  references,
  serial,
  text,
  version,
} from "../table.ts";

/** At most one row. What has not been given is empty text. */
const discordSettings = defineTable(
  "discord_settings",
  {
    id: id(),
    application_id: text(),
    client_secret: text(),
    public_key: text(),
    server_id: text(),
    sign_in: text<"off" | "linked" | "members" | "anyone">(),
    registered_at: nullable(text()),
  },
  { local: true },
);

const discordAccounts = defineTable(
  "discord_accounts",
  {
    discord_id: id(),
    user_id: references("users"),
    username: text(),
    mention_turn: flag(),
    mention_defense: flag(),
    mention_application: flag(),
  },
  { unique: [["user_id"]] },
);

const discordWebhooks = defineTable(
  "discord_webhooks",
  {
    id: id(),
    name: text(),
    name_key: text(),
    /** The secret part of its address, under Discord's API. */
    path: text(),
    /** JSON: the kinds of post that it takes. */
    kinds: text(),
    status: text<"active" | "dead">(),
    /** The last entry of any fight's log that it has been offered. */
    log_position: integer(),
    /** A rate limit or a failure holds its posts until then. */
    held_until: text(),
    /** A server is sending its first post, and the others keep off until then. */
    leased_until: text(),
    last_sent_at: nullable(text()),
    last_error: nullable(text()),
    version: version(),
  },
  { unique: [["path"]], local: true },
);

/** The outbox. */
const discordPosts = defineTable(
  "discord_posts",
  {
    id: serial(),
    webhook_id: references("discord_webhooks", { cascade: true }),
    status: text<"waiting" | "sent" | "failed">(),
    /** JSON. Dropped once the post is sent or given up. */
    message: nullable(text()),
    failures: integer(),
    created_at: text(),
  },
  { indexes: [["status", "webhook_id", "id"]], local: true },
);

/** Forms that players have open on Discord. They last a day. */
const discordForms = defineTable(
  "discord_forms",
  {
    id: id(),
    user_id: references("users"),
    /** JSON: the action and its form, as they were offered. */
    offer: text(),
    /** JSON: what has been picked and typed. */
    entered: text(),
    created_at: text(),
  },
  { local: true },
);

export const discordTables = [
  discordSettings,
  discordAccounts,
  discordWebhooks,
  discordPosts,
  discordForms,
];
