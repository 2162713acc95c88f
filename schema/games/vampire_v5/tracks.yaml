# yaml-language-server: $schema=../../../generated/vampire_v5/tracks.schema.json
tracks:
  health: { label: Health, description: "Wholly Aggravated, it means torpor for a vampire and coma or death for a mortal." }
  willpower: { label: Willpower, description: "Wholly Aggravated, it takes a character out of the conflict." }
