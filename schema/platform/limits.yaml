# yaml-language-server: $schema=../../generated/platform/limits.schema.json
# A limit without a value is no limit.
limits:
  active_characters: { label: Active characters for each player in a game, house: [value] }
  review_claim_days:
    { label: Days until a taken application is free again, value: 3, house: [value] }
  invitation_days: { label: Days that an invitation link works, value: 14, house: [value] }
  reset_link_hours: { label: Hours that a password link works, value: 24, house: [value] }
  session_days: { label: Days that a sign-in lasts, value: 30, house: [value] }
  # What one user can pile up. If one of these rows is deleted, a default takes its place.
  open_applications: { label: Open applications for each player, value: 25, house: [value] }
  pending_scenes: { label: Scenes waiting for review for each player, value: 25, house: [value] }
  open_encounters:
    { label: Drafts and running encounters that one player has opened, value: 20, house: [value] }
  api_tokens: { label: API tokens for each user, value: 20, house: [value] }
  open_proposals: { label: Proposals that one player has waiting, value: 25, house: [value] }
  saved_rolls: { label: Saved rolls on each sheet, value: 50, house: [value] }
