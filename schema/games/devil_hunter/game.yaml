# yaml-language-server: $schema=../../../generated/devil_hunter/game.schema.json
game:
  format: 2
  edition: 2
  label: Devil Hunter
  description: Hunters, Fiends and Devils who grow through weekly scenes and dangerous events.
  order: 1
  time_zone: UTC
  house: [time_zone]
  chapters:
    - making_a_character
    - applications
    - skills
    - breakthroughs
    - fights
    - hit_results
    - range
    - injuries
    - stamina_and_blood
    - fear
    - risk
    - conditions
    - abilities
    - equipment
    - scenes
    - events
    - squads
    - trades
    - visibility
    - staff_policy
