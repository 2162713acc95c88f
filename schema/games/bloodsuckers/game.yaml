# yaml-language-server: $schema=../../../generated/bloodsuckers/game.schema.json
game:
  format: 2
  edition: 2
  label: Bloodsuckers
  description: A light game about a pack of vampires and the Memories that keep them human.
  order: 3
  time_zone: UTC
  house: [time_zone]
  chapters:
    - making_a_vampire
    - taking_action
    - psyche_and_hunger
    - memories
    - scenes_and_nights
    - packs
