# yaml-language-server: $schema=../../../generated/d20/moves.schema.json
moves:
  test:
    label: Test an ability
    open: true
    input:
      ability: { type: choice, table: abilities, label: Ability }
      against: { type: number, label: Against, default: 10 }
    checks:
      roll: { check: test, with: { bonus: "derived.modifiers[input.ability]", against: input.against } }
    summary: "{input.ability}: {roll.outcome}"

  wield:
    label: Take up a weapon
    input:
      weapon: { type: choice, table: weapons, label: Weapon, offer: it in weapons }
    effects:
      - { set: wielded, value: input.weapon }
    summary: Took up the {input.weapon}

  short_rest:
    label: Short rest
    description: Once between long rests.
    checks:
      roll: { check: amount, with: { size: 1d8, bonus: level.position + derived.modifiers.vigor } }
    requires:
      fresh: { rule: not winded, message: "{name} needs a long rest first." }
    effects:
      - { add: hp, value: roll.total }
      - { set: winded, value: true }
    summary: Rested for {roll.total} hit points

  long_rest:
    label: Long rest
    by: staff
    bulk: true
    effects:
      - { set: hp, value: derived.max_hp }
      - { set: slots, value: derived.max_slots }
      - { set: winded, value: false }
