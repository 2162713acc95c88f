# yaml-language-server: $schema=../../../generated/vampire_v5/outcomes.schema.json
outcomes:
  story_end:
    label: End of a story
    description: Adds a story's XP to the game session's.
    cost: { xp: -settings.story_xp }
