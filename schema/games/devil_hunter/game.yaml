# yaml-language-server: $schema=../../../generated/devil_hunter/game.schema.json
game:
  format: 2
  edition: 2
  label: Devil Hunter
  description: Hunters, Fiends and Devils who grow through weekly scenes and dangerous events.
  order: 1
  time_zone: UTC
  house: [time_zone]
