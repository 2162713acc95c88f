/*
 * The console's writes carry `X-Requested-With: rulewarden`, signing in included. A page of another
 * site cannot send that header, which is the CSRF protection. Links open `/#/link/TOKEN`.
 *
 *   POST /api/sign_in                      SignIn -> Me (401 wrong, 429 throttled)
 *   POST /api/sign_out                     {} -> {}
 *   GET  /api/me                           Me (in runtime/api.ts)
 *   POST /api/links/inspect                {token} -> LinkInfo (404 unknown, used or expired)
 *   POST /api/links/accept                 AcceptLink -> Me, signed in
 *   POST /api/account/change_password      {current_password?, password} -> {}
 *   GET  /api/account/confirmation         Confirmation
 *   POST /api/account/confirm              {password} -> Confirmation (422 wrong, 429 throttled)
 *
 *   GET  /api/users                        User[]; filter q, role, status; sort name, role, created_at
 *   POST /api/users                        {name, role} -> User, without a password yet
 *   PUT  /api/users/:id                    {name}
 *   POST /api/users/:id/set_role           {role, reason}
 *   POST /api/users/:id/suspend            {reason}; likewise reinstate
 *   POST /api/users/:id/password_link      {} -> User & Secret
 *
 *   GET  /api/invitations                  Invitation[]; filter role, status; sort created_at
 *   POST /api/invitations                  {role, label?} -> Invitation & Secret
 *   POST /api/invitations/:id/revoke       {}
 *
 *   GET  /api/tokens                       the viewer's own Token[]; sort created_at, label
 *   POST /api/tokens                       {label} -> Token & Secret
 *   POST /api/tokens/:id/revoke            {}
 */
import type { Role } from "../../engine/rules/platform.ts";
import type { ApiRecord } from "../../runtime/api.ts";

export type UserStatus = "active" | "suspended" | "erased";

export interface User extends ApiRecord {
  name: string;
  role: Role;
  version: number;
  /** These three are for the user and staff. */
  status?: UserStatus;
  has_password?: boolean;
  created_at?: string;
}

export type InvitationStatus = "open" | "used" | "expired" | "revoked";

export interface Invitation extends ApiRecord {
  label: string;
  role: Role;
  status: InvitationStatus;
  /** A player's link serves many people, and one for staff works once. */
  single_use: boolean;
  uses: number;
  created_by_name: string | null;
  created_at: string;
  expires_at: string;
  version: number;
}

export interface Token extends ApiRecord {
  label: string;
  status: "active" | "revoked";
  created_at: string;
  version: number;
}

export interface SignIn {
  name: string;
  password: string;
}

/** How long the session or token that confirmed who it is counts as confirmed. */
export const CONFIRMED_MINUTES = 10;

export interface Confirmation {
  confirmed: boolean;
  has_password: boolean;
}

type LinkKind = "setup" | "invitation" | "password";

export interface LinkInfo {
  kind: LinkKind;
  role: Role;
  role_label: string;
  /** Whose password a `password` link sets. The other kinds ask for a name. */
  user_name: string | null;
}

export interface AcceptLink {
  token: string;
  name?: string;
  /** At least 10 characters. */
  password: string;
  /** These two are for the setup link. */
  community_name?: string;
  load_samples?: boolean;
}
