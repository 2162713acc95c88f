# yaml-language-server: $schema=../../../generated/bloodsuckers/spreads.schema.json
spreads:
  traits: { label: Traits, ratings: [3, 2, 1], house: [ratings] }
  skills: { label: Skills, ratings: [2, 1, 1, 1], house: [ratings] }
