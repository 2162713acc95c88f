import type { ReactElement } from "react";
import type { Role } from "../../server/engine/rules/platform.ts";
import { StatusChip, useRules } from "../kit/index.ts";

export function RoleChip({ value }: { value: Role }): ReactElement {
  const role = useRules().platform.roles.find(({ id }) => id === value);
  const isStaff = role?.permissions.includes("staff.view");
  return <StatusChip label={role?.label} tone={isStaff ? "secondary" : "neutral"} />;
}
