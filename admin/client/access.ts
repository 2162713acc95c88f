// A permission such as `audit.view` is react-admin's action `view` on the resource `audit`. It only
// chooses what to draw: the server decides what is allowed.

import type { Permission } from "../../server/engine/rules/platform.ts";
import { getSession } from "./session.ts";

interface Access {
  resource: string;
  action: string;
}

/** Whatever is no permission is denied. */
export function isAllowed({ resource, action }: Access): boolean {
  return getSession().viewer?.permissions.includes(`${resource}.${action}` as Permission) ?? false;
}

/** For `useCanAccess` and `<CanAccess>`. The answer is at hand, so no screen flickers. */
export function needs(permission: Permission): Access & { initialData: boolean } {
  const [resource = "", action = ""] = permission.split(".");
  return { resource, action, initialData: isAllowed({ resource, action }) };
}
