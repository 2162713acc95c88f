# yaml-language-server: $schema=../../../generated/vampire_v5/game.schema.json
game:
  format: 2
  edition: 2
  label: Vampire V5
  description: The fifth edition's dice pools, Hunger and damage tracks, without any of its setting.
  order: 2
  time_zone: UTC
  house: [time_zone]
  chapters:
    - making_a_vampire
    - rolling_dice
    - hunger_and_the_blood
    - disciplines
    - conflicts_and_damage
    - humanity
    - experience
    - coteries
