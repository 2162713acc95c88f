# yaml-language-server: $schema=../../../generated/devil_hunter/trades.schema.json
trades:
  description: Equipment changes hands. DP and Strife never do.
  review: false
  house: [description, review, fields]
  fields:
    weapons: { when: not it.innate }
    armor_owned: {}
    consumables: {}
    loot: {}
