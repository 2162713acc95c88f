import { foldAccents } from "../../engine/fold.ts";
import type { Role } from "../../engine/rules/platform.ts";
import {
  invalid,
  line,
  roleLabel,
  SYSTEM,
  type Target,
  type WriteContext,
} from "../../runtime/index.ts";
import { type Db, nameKey, newId, type Row, reusableForIds } from "../../store/index.ts";
import type { UserStatus } from "./api.ts";

export type UserRow = Row<"users"> & { status: UserStatus };

export const UserName = line("Name", 60);

export function aboutUser({ id, name }: Pick<UserRow, "id" | "name">): Target {
  return { resource: "users", id, name, ownerId: id };
}

/** The rows of `users` that are people. */
export function accounts(db: Db) {
  return db.selectFrom("users").selectAll().where("status", "!=", "group").$castTo<UserRow>();
}

function namesakes(db: Db, name: string): Promise<UserRow[]> {
  return accounts(db).where("name_key", "=", nameKey(name)).execute();
}

/** However it is spelled, except that of two old accounts such as Søren and Soren it must say which. */
export async function findUserByName(db: Db, name: string): Promise<UserRow | undefined> {
  const found = (await namesakes(db, name)).filter(({ status }) => status !== "erased");
  if (found.length === 1) return found[0];
  return found.find((user) => foldAccents(user.name) === foldAccents(name));
}

export async function isNameTaken(db: Db, name: string, ownId?: string): Promise<boolean> {
  if (nameKey(name) === nameKey(SYSTEM.name)) return true;
  const holders = await namesakes(db, name);
  const own = holders.find(({ id }) => id === ownId);
  if (!own) return holders.length > 0;
  // One who has a namesake keeps their name, but cannot take the other's spelling.
  return holders.some((user) => user !== own && foldAccents(user.name) === foldAccents(name));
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
  const name_key = nameKey(typed);
  if (name_key === "") throw invalid({ name: "Name is required." });
  if (await isNameTaken(db, typed, ownId)) throw invalid({ name: "That name is taken." });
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
