# yaml-language-server: $schema=../../../generated/devil_hunter/locations.schema.json
locations:
  torso: { label: Torso, accuracy: 0, impact: 0, house: [impact] }
  arm: { label: Arm, accuracy: -4, impact: 0, house: [impact] }
  leg: { label: Leg, accuracy: -4, impact: 0, house: [impact] }
  head: { label: Head, accuracy: -8, impact: 6, house: [impact] }
  precise: { label: Precise, accuracy: -10, impact: 8, house: [impact] }
