# yaml-language-server: $schema=../../../generated/devil_hunter/moves.schema.json
moves:
  skill_check:
    label: Roll a skill
    description: Roll outside a fight. The result goes into the character's history.
    input:
      skill: { type: choice, table: skills, label: Skill }
      stat: { type: choice, table: stats, label: Stat, description: The skill's usual one unless given., optional: true }
      target: { type: number, label: Total to meet, optional: true }
      modifier: { type: number, label: Modifier, min: -100, max: 100, default: 0, staff: true }
    checks:
      roll:
        check: skill
        with:
          actor: { stats: stats, skills: skills }
          skill: input.skill
          stat: input.stat
          target: input.target
          modifier: input.modifier
    summary: "{input.skill} check: {roll.total}"

  face_fear:
    label: Make a fear check
    description: Roll outside a fight. The result goes into the character's history, and is played out.
    input:
      pressure: { type: choice, table: pressures, label: Pressure }
      modifier: { type: number, label: Modifier, min: -100, max: 100, default: 0, staff: true }
    checks:
      roll:
        check: fear
        with:
          actor: { stats: stats, skills: skills }
          pressure: input.pressure
          modifier: input.modifier
    summary: "{input.pressure} Fear check: {roll.outcome}"

  rest:
    label: Rest
    description: Recover some Blood, and shake off the injuries that have had time to heal.
    house: [requires, effects]
    values:
      recovered: min(settings.rest_blood, derived.max_blood - blood)
      days_saved: squad.infirmary ?? 0
    requires:
      rested:
        rule: not has(last_rest) or today - last_rest ?? 0 >= settings.days_between_rests
        message: >-
          {name} has already rested. Days until the next rest:
          {last_rest ?? 0 + settings.days_between_rests - today}.
    effects:
      - { add: blood, value: recovered, when: recovered > 0 }
      # An injury with no date came with an imported character, and counts as old.
      - remove: injuries
        where: has(it.severity.rest_days) and today + days_saved - it.day ?? 0 >= it.severity.rest_days ?? 0
      - { set: last_rest, value: today }
    summary: Rested

  regenerate:
    label: Regenerate
    description: Spend Blood to heal one injury at once.
    house: [effects]
    input:
      injury: { type: entry, list: injuries, label: Injury, offer: has(it.severity.blood) }
    values:
      price: { label: Blood to spend, value: input.injury.severity.blood ?? 0 }
    requires:
      severity:
        rule: has(input.injury.severity.blood)
        field: injury
        message: A {input.injury.severity} injury heals only with staff approval. Send an exceptional request.
      blood:
        rule: blood >= price
        field: injury
        message: Healing a {input.injury.severity} injury takes {price} Blood, and {name} has {blood}.
    effects:
      - { add: blood, value: -price }
      - { remove: injuries, value: input.injury }
    summary: Regenerated a {input.injury.severity} injury

  change_armor:
    label: Change armor
    description: Put on armor that you own, or leave it empty to wear none.
    house: [effects]
    input:
      armor: { type: choice, table: armor, label: Armor, optional: true, offer: it in armor_owned }
    requires:
      owned:
        rule: not has(input.armor) or any(armor_owned, piece => piece == input.armor)
        field: armor
        message: "{name} does not own {input.armor}."
    effects:
      - { set: armor, value: input.armor }
    summary: Now wearing {input.armor.label ?? "no armor"}

  use_consumable:
    label: Use a consumable
    description: On yourself or on someone else. It is used up at once, and another player must accept it.
    house: [effects, targets]
    input:
      consumable: { type: choice, table: consumables, label: Consumable, offer: it in consumables }
    requires:
      owned:
        rule: input.consumable in consumables
        field: consumable
        message: "{name} has no {input.consumable}."
    effects:
      - { remove: consumables, value: input.consumable }
    targets: { label: Used on, move: treat, with: { consumable: input.consumable } }
    summary: Used a {input.consumable}

  treat:
    label: Be treated
    description: What a consumable does. It heals the worst injury that it can.
    by: staff
    house: [effects]
    input:
      consumable: { type: choice, table: consumables, label: Consumable }
    values:
      restored: min(input.consumable.blood, derived.max_blood - blood)
      treatable: filter(injuries, injury => injury.severity.position <= input.consumable.heals.position ?? -1)
      worst: first(treatable, injury => injury.severity.position == highest(treatable, other => other.severity.position))
    effects:
      - { add: blood, value: restored, when: restored > 0 }
      - { remove: injuries, value: worst, when: has(worst) }
    summary: Treated with a {input.consumable}
