/** Highest first. */
export const ROLES = ["owner", "admin", "reviewer", "player"] as const;
export type Role = (typeof ROLES)[number];

export const PERMISSIONS = {
  "applications.submit": "Submit applications",
  "applications.review": "Review applications",
  "audit.view": "Read the audit log",
  "characters.correct": "Make corrections and reverse ledger entries",
  "characters.create": "Create a sheet without an application",
  "characters.import": "Import existing characters",
  "characters.note": "Write staff notes",
  "characters.play": "Buy, roll and act with their own characters",
  "encounters.create": "Draft encounters",
  "encounters.manage": "Manage encounters and the bestiary",
  "events.manage": "Run events and pay their outcomes",
  "rules.edit": "Draft rule changes",
  "rules.publish": "Publish rules",
  "scenes.review": "Review scenes",
  "scenes.submit": "Submit, confirm and claim scenes",
  "settings.manage": "Change the community's settings",
  "staff.view": "See what is private to owners and staff, and switch the staff view on",
  "users.erase": "Erase a departed user",
  "users.manage": "Invite, suspend and give roles to users",
} as const;
export type Permission = keyof typeof PERMISSIONS;

export const LIMITS = [
  "active_characters",
  "review_claim_days",
  "invitation_days",
  "reset_link_hours",
  "session_days",
] as const;

/** What one user can pile up. These rows may be left out of the rules, and then have these values. */
export const DEFAULT_CAPS = {
  open_applications: 25,
  pending_scenes: 25,
  open_encounters: 20,
  open_proposals: 25,
  saved_rolls: 50,
  api_tokens: 20,
};

export type LimitId = (typeof LIMITS)[number] | keyof typeof DEFAULT_CAPS;

interface RoleRow {
  id: Role;
  label: string;
  permissions: Permission[];
  house?: string[];
}

interface LimitRow {
  id: LimitId;
  label: string;
  /** Absent means no limit. */
  value?: number;
  house?: string[];
}

export interface Platform {
  roles: RoleRow[];
  limits: LimitRow[];
}

export const VISIBILITIES = ["public", "owner_and_staff", "staff_only"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** The kind of application that makes a character. */
export const CHARACTER_KIND = "character";
