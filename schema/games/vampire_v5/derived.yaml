# yaml-language-server: $schema=../../../generated/vampire_v5/derived.schema.json
derived:
  health:
    label: Health boxes
    section: Condition
    common: [terms]
    terms:
      stamina: { label: Stamina, value: attributes.stamina }
      base: { label: Base, value: settings.base_health }
  willpower:
    label: Willpower boxes
    section: Condition
    common: [terms]
    terms:
      composure: { label: Composure, value: attributes.composure }
      resolve: { label: Resolve, value: attributes.resolve }
  unmarked_health:
    label: Unmarked Health
    section: Condition
    value: max(0, derived.health - health.superficial - health.aggravated)
    out_of: derived.health
    note: >-
      {if(health.aggravated >= derived.health, if(clan.mortal, "In a coma or dead", "In torpor"),
      health.superficial + health.aggravated >= derived.health, "Impaired", "Standing")}
  unmarked_willpower:
    label: Unmarked Willpower
    section: Condition
    value: max(0, derived.willpower - willpower.superficial - willpower.aggravated)
    out_of: derived.willpower
    note: >-
      {if(willpower.aggravated >= derived.willpower, "Out",
      willpower.superficial + willpower.aggravated >= derived.willpower, "Impaired", "Standing")}
  frenzy_pool:
    label: Frenzy pool
    section: Condition
    when: not clan.mortal
    common: [terms]
    terms:
      willpower: { label: Unmarked Willpower, value: derived.unmarked_willpower }
      humanity: { label: From Humanity, value: floor(humanity / settings.humanity_per_frenzy_die) }
  remorse_pool:
    label: Remorse pool
    section: Condition
    when: stains > 0
    value: max(settings.min_pool, settings.max_humanity - humanity - stains)
    note: '{if(humanity + stains > settings.max_humanity, "In degeneration: every pool is Impaired", "")}'
    common: [value]
    house: [note]
  surge:
    label: Blood Surge dice
    section: Disciplines
    when: not clan.mortal
    value: band(tables.potencies, blood_potency).surge
  power_dice:
    label: Dice added to Disciplines
    section: Disciplines
    when: not clan.mortal
    value: band(tables.potencies, blood_potency).power_dice
  second_rouse:
    label: Second Rouse for powers up to level
    section: Disciplines
    when: not clan.mortal
    value: band(tables.potencies, blood_potency).second_rouse
  bane:
    label: Bane severity
    section: Condition
    when: not clan.mortal
    value: band(tables.potencies, blood_potency).bane
  coterie_advantages:
    label: Dots shared with the coterie
    section: Advantages and Flaws
    when: has(coterie)
    value: sum(coterie.advantages ?? [], advantage => advantage.dots)
