# yaml-language-server: $schema=../../../generated/bloodsuckers/settings.schema.json
settings:
  max_psyche: { label: Highest Psyche, value: 10 }
  starting_psyche: { label: Starting Psyche, value: 5, house: [value] }
  max_hunger: { label: Hunger that incapacitates, value: 5, house: [value] }
  starting_hunger: { label: Starting Hunger, value: 1, house: [value] }
  max_wounds: { label: Wounds that incapacitate, value: 4, house: [value] }
  waking_steps: { label: Steps below the maximum on waking, value: 1, house: [value] }
  burn_face: { label: Face that Burns, value: 6 }
  virtue_psyche: { label: Psyche from a Virtue, value: 1 }
  vice_psyche: { label: Psyche from a Vice, value: 2 }
  fall_psyche: { label: Psyche lost on a Full Hit while incapacitated, value: 1 }
  lie_psyche: { label: Psyche for a Comforting Lie, value: 2 }
  night_hunger: { label: Hunger gained when the Night ends, value: 1 }
  power_hunger: { label: Hunger for calling on a power, value: 1, house: [value] }
  power_bonus: { label: Bonus from an active power, value: 2, house: [value] }
  max_suspicion: { label: Suspicion at which a pack is hunted, value: 6, house: [value] }
  hunted_hunger: { label: More Hunger each Night for a hunted pack, value: 1, house: [value] }
