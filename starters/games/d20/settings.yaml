# yaml-language-server: $schema=../../../generated/d20/settings.schema.json
settings:
  starting_gold: { label: Starting Gold, value: 50 }
  potion_price: { label: Price of a potion, value: 25 }
  death_save: { label: Lowest death save that succeeds, value: 10 }
  saves_to_settle: { label: Death saves that settle a fate, value: 3 }
