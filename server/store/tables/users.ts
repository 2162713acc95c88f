import type { Role } from "../../engine/rules/platform.ts";
import { defineTable, flag, id, integer, nullable, references, text, version } from "../table.ts";

const users = defineTable(
  "users",
  {
    id: id(),
    name: text(),
    name_key: text(),
    role: text<Role>(),
    status: text<"active" | "suspended">(),
    password_hash: nullable(text()),
    created_at: text(),
    version: version(),
  },
  { unique: [["name_key"]], indexes: [["role"]] },
);

const sessions = defineTable(
  "sessions",
  { secret_hash: id(), user_id: references("users"), expires_at: text() },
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
    version: version(),
  },
  { unique: [["secret_hash"]], indexes: [["user_id"]], local: true },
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
    version: version(),
  },
  { unique: [["secret_hash"]], local: true },
);

const passwordAttempts = defineTable(
  "password_attempts",
  { id: id(), account: text(), address: text(), at: text() },
  { indexes: [["account"], ["address"]], local: true },
);

export const userTables = [users, sessions, tokens, links, passwordAttempts];
