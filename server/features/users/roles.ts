import type { TObject } from "typebox";
import type { FormSchema } from "../../engine/rules/json-schema.ts";
import { ROLES, type Role } from "../../engine/rules/platform.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { type Caller, choice, forbidden, roleLabel } from "../../runtime/index.ts";

/** The form gets its labels from the rules: see `roleForm`. */
export const RoleInput = choice(
  "Role",
  Object.fromEntries(ROLES.map((role) => [role, role])) as Record<Role, string>,
);

export function isBelow(role: Role, other: Role): boolean {
  return ROLES.indexOf(role) > ROLES.indexOf(other);
}

/** An Owner manages everyone; anyone else, only the roles below their own. */
export function manages(viewer: Caller, role: Role): boolean {
  return viewer.role === "owner" || isBelow(role, viewer.role);
}

export function requireGrantable(viewer: Caller, role: Role): void {
  if (!manages(viewer, role)) throw forbidden("You can give only roles below your own.");
}

/** Offers the roles that this viewer may give, lowest first. */
export function roleForm(input: TObject): (rules: RuleSet, viewer: Caller) => FormSchema {
  const schema = input as FormSchema;
  return (rules, viewer) => {
    const roles = ROLES.filter((role) => manages(viewer, role)).reverse();
    const labels = roles.map((role) => roleLabel(rules, role));
    const role = { ...schema.properties?.role, enum: roles, "x-labels": labels };
    return { ...schema, properties: { ...schema.properties, role } };
  };
}
