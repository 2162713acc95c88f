// A permission such as `audit.view` is react-admin's action `view` on the resource `audit`. It only
// chooses what to draw: the server decides what is allowed.

import type { Permission } from "../../server/engine/rules/platform.ts";
import { getSession } from "./session.ts";

/** A permission, or being an Owner. */
export type Need = Permission | "owner";

interface Access {
  resource: string;
  action: string;
}

/** Whatever is no permission is denied. */
export function isAllowed({ resource, action }: Access): boolean {
  if (resource === "owner") return getSession().viewer?.role === "owner";
  return getSession().viewer?.permissions.includes(`${resource}.${action}` as Permission) ?? false;
}

/** For `useCanAccess` and `<CanAccess>`. The answer is at hand, so no screen flickers. */
export function needs(permission: Need): Access & { initialData: boolean } {
  const [resource = "", action = ""] = permission.split(".");
  return { resource, action, initialData: isAllowed({ resource, action }) };
}
