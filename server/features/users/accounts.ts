import type { Role } from "../../engine/rules/platform.ts";
import {
  invalid,
  line,
  roleLabel,
  SYSTEM,
  type Target,
  type WriteContext,
} from "../../runtime/index.ts";
import { type Db, fold, newId, type Row, reusableForIds } from "../../store/index.ts";

export type UserRow = Row<"users">;

export const UserName = line("Name", 60);

export function aboutUser({ id, name }: Pick<UserRow, "id" | "name">): Target {
  return { resource: "users", id, name, ownerId: id };
}

/** Whatever the letter case, accents and spacing. */
export function findUserByName(db: Db, name: string): Promise<UserRow | undefined> {
  return db.selectFrom("users").selectAll().where("name_key", "=", fold(name)).executeTakeFirst();
}

const namesById = reusableForIds((db, ids) =>
  db.selectFrom("users").select(["id", "name"]).where("id", "in", ids),
);

/** Names by id, for a page of rows. Store the id and never the name, so that erasure is simple. */
export async function userNames(
  db: Db,
  ids: readonly (string | null)[],
): Promise<Map<string | null, string>> {
  const names = new Map<string | null, string>([[SYSTEM.id, SYSTEM.name]]);
  const given = ids.filter((id) => id !== null);
  for (const { id, name } of await namesById(db, given)) names.set(id, name);
  return names;
}

export async function activeOwners(db: Db): Promise<string[]> {
  const owners = await db
    .selectFrom("users")
    .select("id")
    .where("role", "=", "owner")
    .where("status", "=", "active")
    .execute();
  return owners.map((owner) => owner.id);
}

/** The columns for a name that nobody but `ownId` has. */
export async function freeName(
  db: Db,
  typed: string,
  ownId?: string,
): Promise<Pick<UserRow, "name" | "name_key">> {
  const name_key = fold(typed);
  if (name_key === "") throw invalid({ name: "Name is required." });
  const holder = await findUserByName(db, typed);
  if ((holder && holder.id !== ownId) || name_key === fold(SYSTEM.name)) {
    throw invalid({ name: "That name is taken." });
  }
  return { name: typed.normalize().replace(/\s+/g, " ").trim(), name_key };
}

/** Without a password, the user waits for a link or signs in some other way. */
export async function addUser(
  { tx, now, rules, record }: WriteContext,
  { name, role, passwordHash }: { name: string; role: Role; passwordHash?: string },
): Promise<UserRow> {
  const user: UserRow = {
    id: newId(),
    ...(await freeName(tx, name)),
    role,
    status: "active",
    password_hash: passwordHash ?? null,
    created_at: now,
    version: 1,
  };
  await tx.insertInto("users").values(user).execute();
  record(aboutUser(user), { label: "Role", after: roleLabel(rules, role) });
  return user;
}

export async function endSessions(tx: Db, userId: string): Promise<void> {
  await tx.deleteFrom("sessions").where("user_id", "=", userId).execute();
}
