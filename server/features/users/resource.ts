import {
  type Block,
  type Context,
  defineResource,
  roleLabel,
  type Situation,
  searchIn,
} from "../../runtime/index.ts";
import { activeOwners, type UserRow } from "./accounts.ts";
import type { User, UserStatus } from "./api.ts";

export interface LoadedUser extends UserRow {
  isLastOwner: boolean;
}

export const STATUS_LABELS: Record<UserStatus, string> = {
  active: "Active",
  suspended: "Suspended",
  erased: "Erased",
};

export const users = defineResource<"users", User, LoadedUser>({
  name: "users",
  noun: "user",
  table: "users",
  permission: "signed_in",
  scope: (eb) => eb("status", "!=", "group"),
  async load(rows: UserRow[], { db }: Context): Promise<LoadedUser[]> {
    const owners = rows.some((row) => row.role === "owner") ? await activeOwners(db) : [];
    return rows.map((row) => ({
      ...row,
      isLastOwner: owners.length === 1 && owners[0] === row.id,
    }));
  },
  ownerId: (user) => user.id,
  fields: {
    public: { name: true, role: true, version: true },
    owner_and_staff: {
      status: true,
      has_password: (user) => user.password_hash !== null,
      created_at: true,
    },
  },
  filters: { q: searchIn("name_key"), role: "role", status: "status" },
  sorts: { name: "name_key", role: "role", status: "status", created_at: "created_at" },
  defaultSort: ["name", "ASC"],
  csv: ({ rules }) => ({
    Name: (user) => user.name,
    Role: (user) => roleLabel(rules, user.role),
    Status: (user) => user.status && STATUS_LABELS[user.status],
    Joined: (user) => user.created_at,
  }),
});

export function erased({ subject }: Situation<LoadedUser>): Block {
  return subject.status === "erased" ? "This user was erased, which cannot be undone." : null;
}

export function shutOut(situation: Situation<LoadedUser>): Block {
  return situation.subject.status === "suspended" ? "This user is suspended." : erased(situation);
}
