import {
  DEFAULT_CAPS,
  type LimitId,
  PERMISSIONS,
  type Permission,
  type Role,
  type Visibility,
} from "../engine/rules/platform.ts";
import type { RuleSet } from "../engine/rules/rule-set.ts";
import type { Me } from "./api.ts";
import { conflict, forbidden, Problem } from "./problem.ts";

/** Who is asking. A row of `users` is one. */
export interface Caller {
  id: string;
  name: string;
  role: Role;
  staffView?: boolean;
  /** The API token that they came with. */
  tokenId?: string | undefined;
}

/** A caller, with what the live rules let them do. */
export interface Viewer extends Caller {
  permissions: readonly Permission[];
  /** Switched on, and allowed. */
  staffView: boolean;
}

export type Access = Permission | "signed_in" | "public";

/** The command line and the server itself. It has every permission, and no row in `users`. */
export const SYSTEM: Caller = { id: "system", name: "System", role: "owner", staffView: true };

/** Has no permission, and sees what is public. */
export const ANONYMOUS: Caller = { id: "anonymous", name: "Anonymous", role: "player" };

const EVERY_PERMISSION = Object.keys(PERMISSIONS) as Permission[];

function permissionsOf(caller: Caller, rules: RuleSet): readonly Permission[] {
  if (caller.id === SYSTEM.id) return EVERY_PERMISSION;
  if (caller.id === ANONYMOUS.id) return [];
  return rules.platform.roles.find((role) => role.id === caller.role)?.permissions ?? [];
}

export function viewerOf(caller: Caller, rules: RuleSet): Viewer {
  const permissions = permissionsOf(caller, rules);
  const staffView = caller.staffView === true && permissions.includes("staff.view");
  const { id, name, role, tokenId } = caller;
  return { id, name, role, tokenId, permissions, staffView };
}

export function can(viewer: Viewer, access: Access): boolean {
  if (access === "public") return true;
  if (access === "signed_in") return viewer.id !== ANONYMOUS.id;
  return viewer.permissions.includes(access);
}

export function requireSignIn(caller: Caller): void {
  if (caller.id === ANONYMOUS.id) throw new Problem(401, "Sign in first.");
}

export function requireAccess(viewer: Viewer, access: Access): void {
  if (access === "public") return;
  requireSignIn(viewer);
  if (access !== "signed_in" && !can(viewer, access)) {
    throw forbidden(`Your role lacks the permission "${PERMISSIONS[access]}".`);
  }
}

/** The one test of the three visibility levels. */
export function canSee(viewer: Viewer, visibility: Visibility, ownerId?: string | null): boolean {
  if (visibility === "public") return true;
  if (visibility === "staff_only") return viewer.staffView;
  return viewer.id === ownerId || can(viewer, "staff.view");
}

/** Nobody but an Owner uses a staff power on their own character. */
export function mayDealWith(actor: Caller, ownerId: string | null): boolean {
  return actor.id !== ownerId || actor.role === "owner";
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
