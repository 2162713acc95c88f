# yaml-language-server: $schema=../../../generated/bloodsuckers/traits.schema.json
traits:
  body: { label: Body, description: "Force, speed and endurance.", house: [label] }
  mind: { label: Mind, description: "Wits, learning and attention.", house: [label] }
  charm: { label: Charm, description: "Presence, guile and warmth.", house: [label] }
