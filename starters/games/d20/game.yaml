# yaml-language-server: $schema=../../../generated/d20/game.schema.json
game:
  format: 2
  label: D20 starter
  description: A small fantasy game of classes, levels and monsters. Change anything.
  time_zone: UTC
  chapters:
    - making_a_character
    - fights
    - between_fights
