# yaml-language-server: $schema=../../../generated/bloodsuckers/derived.schema.json
derived:
  temper:
    label: Blood
    section: Condition
    value: band(tables.tempers, psyche)
  psyche_modifier:
    label: Psyche modifier
    section: Condition
    when: derived.temper.bonus > 0
    value: derived.temper.bonus
    note: To {derived.temper.helps}
  incapacitated:
    label: Incapacitated
    section: Condition
    value: hunger >= settings.max_hunger or wounds >= settings.max_wounds
    house: [value]
