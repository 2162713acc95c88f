import type { Role } from "../../engine/rules/platform.ts";
import { defineTable, flag, id, integer, nullable, references, text, version } from "../table.ts";

const users = defineTable(
  "users",
  {
    id: id(),
    name: text(),
    name_key: text(),
    role: text<Role>(),
    /** A `group` is nobody's account. It is what owns a group's sheet, and shares that sheet's id. */
    status: text<"active" | "suspended" | "erased" | "group">(),
    password_hash: nullable(text()),
    created_at: text(),
    version: version(),
  },
  // Not unique: two accounts of format 1 may have names that have come to fold alike.
  { indexes: [["role"], ["name_key"]] },
);

const sessions = defineTable(
  "sessions",
  {
    secret_hash: id(),
    user_id: references("users"),
    expires_at: text(),
    confirmed_until: nullable(text()),
  },
  { indexes: [["user_id"]], local: true },
);

const tokens = defineTable(
  "tokens",
  {
    id: id(),
    secret_hash: text(),
    user_id: references("users"),
    label: text(),
    label_key: text(),
    status: text<"active" | "revoked">(),
    created_at: text(),
    /** The API token whose request made it, and with which it is revoked. */
    made_with: nullable(text()),
    confirmed_until: nullable(text()),
    version: version(),
  },
  { unique: [["secret_hash"]], indexes: [["user_id"], ["made_with"]], local: true },
);

const links = defineTable(
  "links",
  {
    id: id(),
    secret_hash: text(),
    kind: text<"setup" | "invitation" | "password">(),
    label: text(),
    role: text<Role>(),
    user_id: nullable(references("users")),
    single_use: flag(),
    uses: integer(),
    status: text<"open" | "used" | "revoked">(),
    created_by: text(),
    created_at: text(),
    expires_at: text(),
    /** The API token whose request made it, and with which it is revoked. */
    made_with: nullable(text()),
    version: version(),
  },
  { unique: [["secret_hash"]], local: true },
);

/** A row for each erasure whose text may still lie in the store's files. */
const pendingScrubs = defineTable("pending_scrubs", { id: id() }, { local: true });

const passwordAttempts = defineTable(
  "password_attempts",
  { id: id(), account: text(), address: text(), at: text() },
  { indexes: [["account"], ["address"]], local: true },
);

export const userTables = [
  users,
  sessions,
  tokens,
  links,

  pendingScrubs,
  passwordAttempts,
];
