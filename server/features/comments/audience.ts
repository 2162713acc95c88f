import type { Expression, SqlBool } from "kysely";
import { type Permission, VISIBILITIES, type Visibility } from "../../engine/rules/platform.ts";
import {
  type Context,
  can,
  canSee,
  hasStakeIn,
  usersOfGroups,
  type Viewer,
  viewerOf,
  type Where,
} from "../../runtime/index.ts";
import { batches } from "../../store/index.ts";
import { accounts } from "../users/index.ts";
import type { Found, Place, Topic } from "./topic.ts";

/** Those who answer for a topic are its staff, even in a role without "staff.view". */
function levelsOf(viewer: Viewer, topic: Topic): Visibility[] {
  const isOpenTo = (level: Visibility): boolean =>
    canSee(viewer, level) || (level === "owner_and_staff" && can(viewer, topic.permission));
  return VISIBILITIES.filter(isOpenTo);
}

/** Whether a viewer who can open the record reads this thread. */
export function readsPlace(viewer: Viewer, topic: Topic, place: Place): boolean {
  return place.answeredBy === viewer.id || levelsOf(viewer, topic).includes(place.visibility);
}

/** The same test, for a query on comments. */
export function readableBy(
  eb: Where<"comments">,
  viewer: Viewer,
  topic: Topic,
): Expression<SqlBool> {
  return eb("answered_by", "=", viewer.id).or("visibility", "in", levelsOf(viewer, topic));
}

export function playsIn(viewer: Viewer, { summary }: Found): boolean {
  return summary.players.some((id) => hasStakeIn(viewer, id));
}

/** On a record of their own, a member of staff is a player like any other. */
export function isStaffOn(viewer: Viewer, about: Found): boolean {
  const isStaff = can(viewer, about.topic.permission) || can(viewer, "staff.view");
  return isStaff && !playsIn(viewer, about);
}

/** The active users among these, with the staff view off. A group stands for its members. */
export async function viewersAmong(
  { db, rules }: Context,
  given: (string | null)[],
): Promise<Viewer[]> {
  const named = given.filter((id) => id !== null);
  const members = await usersOfGroups(db, rules, named);
  const viewers: Viewer[] = [];
  for (const ids of batches([...new Set([...named, ...members.map(({ userId }) => userId)])])) {
    const users = await accounts(db)
      .where("id", "in", ids)
      .where("status", "=", "active")
      .execute();
    for (const user of users) viewers.push(await viewerOf(db, user, rules));
  }
  return viewers;
}

/** The active users whose role has this permission. */
export async function holdersOf(context: Context, permission: Permission): Promise<Viewer[]> {
  const roles = context.rules.platform.roles
    .filter(({ permissions }) => permissions.includes(permission))
    .map(({ id }) => id);
  if (roles.length === 0) return [];
  const users = await accounts(context.db).where("role", "in", roles).execute();
  return viewersAmong(
    context,
    users.map(({ id }) => id),
  );
}
