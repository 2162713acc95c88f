// Written by rulewarden generate as platform/constants.ts. Change the YAML, not this file.

export const ROLES = {
  owner: { id: "owner", label: "Owner", permissions: ["applications.submit", "applications.review", "audit.view", "characters.correct", "characters.create", "characters.import", "characters.note", "characters.play", "encounters.create", "encounters.manage", "events.manage", "rules.edit", "rules.publish", "scenes.review", "scenes.submit", "settings.manage", "staff.view", "users.erase", "users.manage"] },
  admin: { id: "admin", label: "Admin", permissions: ["applications.submit", "applications.review", "audit.view", "characters.correct", "characters.create", "characters.import", "characters.note", "characters.play", "encounters.create", "encounters.manage", "events.manage", "rules.edit", "rules.publish", "scenes.review", "scenes.submit", "staff.view", "users.manage"], house: ["permissions"] },
  reviewer: { id: "reviewer", label: "Reviewer", permissions: ["applications.submit", "applications.review", "audit.view", "characters.note", "characters.play", "encounters.create", "encounters.manage", "scenes.review", "scenes.submit", "staff.view"], house: ["permissions"] },
  player: { id: "player", label: "Player", permissions: ["applications.submit", "characters.play", "encounters.create", "scenes.submit"] },
} as const;
export type RolesId = keyof typeof ROLES;

export const LIMITS = {
  active_characters: { id: "active_characters", label: "Active characters for each player in a game", house: ["value"] },
  review_claim_days: { id: "review_claim_days", label: "Days until a taken application is free again", value: 3, house: ["value"] },
  invitation_days: { id: "invitation_days", label: "Days that an invitation link works", value: 14, house: ["value"] },
  reset_link_hours: { id: "reset_link_hours", label: "Hours that a password link works", value: 24, house: ["value"] },
  session_days: { id: "session_days", label: "Days that a sign-in lasts", value: 30, house: ["value"] },
  open_applications: { id: "open_applications", label: "Open applications for each player", value: 25, house: ["value"] },
  pending_scenes: { id: "pending_scenes", label: "Scenes waiting for review for each player", value: 25, house: ["value"] },
  open_encounters: { id: "open_encounters", label: "Drafts and running encounters that one player has opened", value: 20, house: ["value"] },
  open_proposals: { id: "open_proposals", label: "Proposals that one player has waiting", value: 25, house: ["value"] },
  saved_rolls: { id: "saved_rolls", label: "Saved rolls on each sheet", value: 50, house: ["value"] },
  api_tokens: { id: "api_tokens", label: "API tokens for each user", value: 20, house: ["value"] },
} as const;
export type LimitsId = keyof typeof LIMITS;
