import type { GroupRole } from "../engine/format/group.ts";
import { findGame } from "../engine/groups.ts";
import type { RuleSet } from "../engine/rules/rule-set.ts";
import { batches, type Db, reusable } from "../store/index.ts";

export type GroupRight = keyof Pick<GroupRole, "sees" | "spends" | "invites">;

/** By group, what a user may do for it. A group that they have left is there with no rights. */
export type GroupRights = ReadonlyMap<string, readonly GroupRight[]>;

interface Member {
  group_id: string;
  user_id: string;
  game: string;
  role: string;
  left_at: string | null;
  status: string;
}

function members(db: Db) {
  return db
    .selectFrom("memberships")
    .innerJoin("characters", "characters.id", "memberships.character_id")
    .select(["group_id", "user_id", "memberships.game", "role", "left_at", "characters.status"]);
}

const membershipsOfUser = reusable((db, [userId = ""]) =>
  members(db).where("user_id", "=", userId),
);

export function rightsOfRole(rules: RuleSet, kind: string, role: string): GroupRight[] {
  const { sees, spends, invites } = findGame(rules, kind)?.group?.roles[role] ?? {};
  const held = { sees: sees || spends, spends, invites };
  return (["sees", "spends", "invites"] as const).filter((right) => held[right]);
}

function rightsOf(rules: RuleSet, { game, role, left_at, status }: Member): GroupRight[] {
  return left_at === null && status === "active" ? rightsOfRole(rules, game, role) : [];
}

export async function groupRightsOf(db: Db, rules: RuleSet, userId: string): Promise<GroupRights> {
  const rights = new Map<string, GroupRight[]>();
  for (const row of await membershipsOfUser(db, [userId])) {
    rights.set(row.group_id, [...(rights.get(row.group_id) ?? []), ...rightsOf(rules, row)]);
  }
  return rights;
}

export interface GroupUser {
  groupId: string;
  userId: string;
  rights: GroupRight[];
}

/** Everyone who is or was in these groups. Ids that are not a group's find nobody. */
export async function usersOfGroups(db: Db, rules: RuleSet, ids: string[]): Promise<GroupUser[]> {
  const found: GroupUser[] = [];
  for (const batch of batches([...new Set(ids)])) {
    for (const row of await members(db).where("group_id", "in", batch).execute()) {
      found.push({ groupId: row.group_id, userId: row.user_id, rights: rightsOf(rules, row) });
    }
  }
  return found;
}
