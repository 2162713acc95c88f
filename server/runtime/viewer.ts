import {
  DEFAULT_CAPS,
  type LimitId,
  PERMISSIONS,
  type Permission,
  type Role,
  type Visibility,
} from "../engine/rules/platform.ts";
import type { RuleSet } from "../engine/rules/rule-set.ts";
import type { Db } from "../store/index.ts";
import type { Me } from "./api.ts";
import { type GroupRight, type GroupRights, groupRightsOf } from "./group-rights.ts";
import { conflict, forbidden, Problem } from "./problem.ts";

/** Who is asking. A row of `users` is one. */
export interface Caller {
  id: string;
  name: string;
  role: Role;
  staffView?: boolean;
  /** The API token that they came with. */
  tokenId?: string | undefined;
  /** Or the browser session, by its hash. */
  sessionId?: string | undefined;
}

/** A caller, with what the live rules let them do. */
export interface Viewer extends Caller {
  permissions: readonly Permission[];
  /** Switched on, and allowed. */
  staffView: boolean;
  groups: GroupRights;
}

/** `owner` is for what no table of roles can hand to anyone else. */
export type Access = Permission | "owner" | "signed_in" | "public";

/** The command line and the server itself. It has every permission, and no row in `users`. */
export const SYSTEM: Caller = { id: "system", name: "System", role: "owner", staffView: true };

/** Has no permission, and sees what is public. */
export const ANONYMOUS: Caller = { id: "anonymous", name: "Anonymous", role: "player" };

export const ONLOOKER: Viewer = {
  ...ANONYMOUS,
  permissions: [],
  staffView: false,
  groups: new Map(),
};

const EVERY_PERMISSION = Object.keys(PERMISSIONS) as Permission[];

function permissionsOf(caller: Caller, rules: RuleSet): readonly Permission[] {
  if (caller.id === SYSTEM.id) return EVERY_PERMISSION;
  if (caller.id === ANONYMOUS.id) return [];
  return rules.platform.roles.find((role) => role.id === caller.role)?.permissions ?? [];
}

export async function viewerOf(db: Db, caller: Caller, rules: RuleSet): Promise<Viewer> {
  const permissions = permissionsOf(caller, rules);
  const staffView = caller.staffView === true && permissions.includes("staff.view");
  const { id, name, role, tokenId, sessionId } = caller;
  const groups = await groupRightsOf(db, rules, id);
  return { id, name, role, tokenId, sessionId, permissions, staffView, groups };
}

export function can(viewer: Viewer, access: Access): boolean {
  if (access === "public") return true;
  if (access === "signed_in") return viewer.id !== ANONYMOUS.id;
  if (access === "owner") return viewer.role === "owner";
  return viewer.permissions.includes(access);
}

export function requireSignIn(caller: Caller): void {
  if (caller.id === ANONYMOUS.id) throw new Problem(401, "Sign in first.");
}

export function requireAccess(viewer: Viewer, access: Access): void {
  if (access === "public") return;
  requireSignIn(viewer);
  if (access !== "signed_in" && !can(viewer, access)) {
    if (access === "owner") throw forbidden("Only an Owner can do this.");
    throw forbidden(`Your role lacks the permission "${PERMISSIONS[access]}".`);
  }
}

/** Whether the viewer is this owner, or has this right in the group that it stands for. */
export function actsFor(
  viewer: Viewer,
  ownerId: string | null | undefined,
  right: GroupRight,
): boolean {
  return viewer.id === ownerId || (viewer.groups.get(ownerId ?? "")?.includes(right) ?? false);
}

/** The same as a list, for a query. */
export function ownersFor(viewer: Viewer, right: GroupRight): string[] {
  return stakesOf(viewer).filter((id) => actsFor(viewer, id, right));
}

/** The owners whose gain is the viewer's own: themselves, and each group that they are or were in. */
export function stakesOf(viewer: Viewer): string[] {
  return [viewer.id, ...viewer.groups.keys()];
}

export function hasStakeIn(viewer: Viewer, ownerId: string | null): boolean {
  return viewer.id === ownerId || viewer.groups.has(ownerId ?? "");
}

/** The one test of the three visibility levels. */
export function canSee(viewer: Viewer, visibility: Visibility, ownerId?: string | null): boolean {
  if (visibility === "public") return true;
  if (visibility === "staff_only") return viewer.staffView;
  return actsFor(viewer, ownerId, "sees") || can(viewer, "staff.view");
}

/** Nobody but an Owner uses a staff power on their own character or group. */
export function mayDealWith(viewer: Viewer, ownerId: string | null): boolean {
  return !hasStakeIn(viewer, ownerId) || viewer.role === "owner";
}

export function roleLabel(rules: RuleSet, role: Role): string {
  return rules.platform.roles.find((row) => row.id === role)?.label ?? role;
}

/** Undefined means no limit. */
export function limitOf(rules: RuleSet, limit: LimitId): number | undefined {
  const defaults: Partial<Record<LimitId, number>> = DEFAULT_CAPS;
  const row = rules.platform.limits.find(({ id }) => id === limit);
  return row ? row.value : defaults[limit];
}

/** Refuses one more to a user who has `held` already. `refusal` words it, given the limit. */
export function refuseAtLimit(
  rules: RuleSet,
  limit: LimitId,
  held: number,
  refusal: (most: number) => string,
): void {
  const most = limitOf(rules, limit);
  if (most !== undefined && held >= most) throw conflict(refusal(most));
}

export function describeCaller(caller: Caller, rules: RuleSet): Me {
  return {
    id: caller.id,
    name: caller.name,
    role: caller.role,
    role_label: roleLabel(rules, caller.role),
    permissions: [...permissionsOf(caller, rules)],
    rules_hash: rules.hash,
  };
}
