derived:
  modifiers:
    label: Modifiers
    each: scores
    value: floor((it - 10) / 2)
  armor:
    label: Armor
    value: 10 + derived.modifiers.grace
