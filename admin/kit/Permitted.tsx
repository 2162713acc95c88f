import type { ReactNode } from "react";
import { CanAccess } from "react-admin";
import { type Need, needs } from "../client/access.ts";

interface Props {
  /** Without one, everyone is. */
  permission: Need | undefined;
  otherwise?: ReactNode;
  children: ReactNode;
}

export function Permitted({ permission, otherwise, children }: Props): ReactNode {
  if (!permission) return children;
  return (
    <CanAccess {...needs(permission)} accessDenied={otherwise}>
      {children}
    </CanAccess>
  );
}
