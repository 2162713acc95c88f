import { type Context, defineResource, withItsGroups } from "../../runtime/index.ts";
import { batches, type Row } from "../../store/index.ts";
import type { Membership } from "./api.ts";
import { roleLabel } from "./members.ts";

type Names = Pick<Membership, "group_name" | "character_name" | "character_status" | "user_name">;

export interface MembershipRow extends Row<"memberships">, Names {}

async function load(rows: Row<"memberships">[], { db }: Context): Promise<MembershipRow[]> {
  const names = new Map<string, Names>();
  for (const ids of batches(rows.map(({ id }) => id))) {
    const found = await db
      .selectFrom("memberships")
      .innerJoin("characters as group", "group.id", "memberships.group_id")
      .innerJoin("characters as member", "member.id", "memberships.character_id")
      .innerJoin("users", "users.id", "memberships.user_id")
      .select(["memberships.id", "group.name as group_name", "users.name as user_name"])
      .select(["member.name as character_name", "member.status as character_status"])
      .where("memberships.id", "in", ids)
      .execute();
    for (const { id, ...named } of found) names.set(id, named);
  }
  return rows.map((row) => ({ ...row, ...(names.get(row.id) as Names) }));
}

export const memberships = defineResource<"memberships", Membership, MembershipRow>({
  name: "memberships",
  noun: "membership",
  table: "memberships",
  permission: "signed_in",
  load,
  fields: {
    public: {
      game: true,
      group_id: true,
      group_name: true,
      character_id: true,
      character_name: true,
      character_status: true,
      user_id: true,
      user_name: true,
      role: true,
      role_label: (row, { rules }) => roleLabel(rules, row),
      joined_at: true,
      left_at: true,
      version: true,
    },
  },
  filters: {
    game: withItsGroups("game"),
    group_id: "group_id",
    character_id: "character_id",
    user_id: "user_id",
    current: { where: (wanted, eb) => eb("left_at", wanted === "true" ? "is" : "is not", null) },
  },
  sorts: { joined_at: "joined_at" },
  defaultSort: ["joined_at", "ASC"],
  csv: () => ({
    Group: ({ group_name }) => group_name,
    Character: ({ character_name }) => character_name,
    Player: ({ user_name }) => user_name,
    Role: ({ role_label }) => role_label,
    Joined: ({ joined_at }) => joined_at,
    Left: ({ left_at }) => left_at,
  }),
});
