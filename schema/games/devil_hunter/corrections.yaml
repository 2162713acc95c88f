# yaml-language-server: $schema=../../../generated/devil_hunter/corrections.schema.json
corrections:
  correct_stat:
    label: Correct a stat
    input:
      stat: { type: choice, table: stats, label: Stat }
      value: { type: number, label: Should be }
    effects:
      - set: stats[input.stat]
        value: input.value
    summary: "{input.stat} corrected to {input.value}"

  correct_skill:
    label: Correct a skill
    input:
      skill: { type: choice, table: skills, label: Skill }
      tier: { type: choice, table: skill_tiers, label: Should be, description: Empty for untrained., optional: true }
    effects:
      - set: skills[input.skill]
        value: input.tier
    summary: '{input.skill} corrected to {input.tier.label ?? "untrained"}'

  correct_origin:
    label: Correct the origin
    description: Technique and Devil Power points follow the new origin. Stats, skills and DP stay as they are.
    input:
      origin: { type: choice, table: origins, label: Should be }
      potency:
        type: number
        label: Devil Potency
        description: Empty keeps the present one, if the new origin has any.
        min: 1
        optional: true
    values:
      new_potency: input.potency ?? if(has(input.origin.min_potency), potency, none)
    requires:
      different:
        rule: input.origin != origin
        field: origin
        message: "{name} is already a {origin}."
    effects:
      - { set: origin, value: input.origin }
      - { set: potency, value: new_potency }
      - set: technique_points
        value: >-
          max(0, input.origin.technique_points
          - sum(abilities, ability => if(ability.kind == "technique", ability.origin_points, 0)))
      - set: devil_power_points
        value: >-
          max(0, input.origin.devil_power_points
          - sum(abilities, ability => if(ability.kind == "devil_power", ability.origin_points, 0)))
    summary: Origin corrected to {input.origin}

  correct_potency:
    label: Correct Devil Potency
    input:
      potency: { type: number, label: Should be, min: 1 }
    effects:
      - { set: potency, value: input.potency }
    summary: Devil Potency corrected to {input.potency}

  correct_breakthrough:
    label: Correct the Breakthrough
    description: It still needs its Strife, and the stats, skills and Techniques must fit it.
    input:
      breakthrough: { type: choice, table: breakthroughs, label: Should be }
    effects:
      - { set: breakthrough, value: input.breakthrough }
    summary: Breakthrough corrected to {input.breakthrough}

  add_injury:
    label: Add an injury
    input:
      severity: { type: choice, table: severities, label: Severity }
      location: { type: choice, table: locations, label: Location, optional: true }
    effects:
      - append: injuries
        value: { severity: input.severity, location: input.location, day: today }
    summary: "{input.severity} injury added"

  correct_injury:
    label: Correct an injury
    input:
      injury: { type: entry, list: injuries, label: Injury }
      severity: { type: choice, table: severities, label: Severity }
      location: { type: choice, table: locations, label: Location, optional: true }
      day: { type: number, label: Since, display: day, optional: true }
    effects:
      - set: injuries[input.injury]
        value: { severity: input.severity, location: input.location, day: input.day ?? input.injury.day }
    summary: Injury corrected

  heal_injury:
    label: Heal one injury
    input:
      injury: { type: entry, list: injuries, label: Injury }
    effects:
      - { remove: injuries, value: input.injury }
    summary: "{input.injury.severity} injury healed"

  heal_injuries:
    label: Heal injuries
    bulk: true
    input:
      up_to:
        type: choice
        table: severities
        label: Up to and including
        description: Empty heals every injury, however bad.
        optional: true
    effects:
      - remove: injuries
        where: not has(input.up_to) or it.severity.position <= input.up_to.position ?? 0
    summary: Injuries healed

  restore_resources:
    label: Restore resources
    description: Refills Blood. Stamina is always full outside a fight.
    bulk: true
    input:
      blood: { type: number, label: Blood, description: Empty fills it., min: 1, optional: true }
    values:
      missing: derived.max_blood - blood
    effects:
      - add: blood
        value: min(input.blood ?? missing, missing)
        when: missing > 0
    summary: Resources restored

  correct_blood:
    label: Correct Blood
    input:
      value: { type: number, label: Should be }
    requires:
      highest:
        rule: input.value <= derived.max_blood
        field: value
        message: "{name}'s Blood stops at {derived.max_blood}."
    effects:
      - { set: blood, value: input.value }
    summary: Blood corrected

  correct_last_rest:
    label: Correct the last rest
    input:
      day: { type: number, label: Should be, description: Empty for never., display: day, optional: true }
    effects:
      - { set: last_rest, value: input.day }
    summary: Last rest corrected

  grant_item:
    label: Grant an item
    input:
      item: { type: choice, table: items, label: Item }
    effects:
      - append: weapons
        value: tables.weapons[input.item.id]
      - append: armor_owned
        value: tables.armor[input.item.id]
    summary: "{input.item} granted"

  remove_item:
    label: Remove an item
    input:
      item:
        type: choice
        table: items
        label: Item
        offer: any(weapons, weapon => weapon.id == it.id) or any(armor_owned, piece => piece.id == it.id)
    values:
      carried: first(weapons, weapon => weapon.id == input.item.id)
      pieces: filter(armor_owned, piece => piece.id == input.item.id)
    requires:
      owned:
        rule: has(carried) or count(pieces) > 0
        field: item
        message: "{name} has no {input.item}."
    effects:
      - { remove: weapons, value: carried, when: has(carried) }
      - { remove: armor_owned, value: first(pieces), when: count(pieces) > 0 }
      - { set: armor, value: none, when: count(pieces) == 1 and armor.id == input.item.id }
    summary: "{input.item} removed"

  correct_armor:
    label: Correct the armor worn
    input:
      armor: { type: choice, table: armor, label: Should be, description: Empty for none., optional: true }
    effects:
      - { set: armor, value: input.armor }
    summary: 'Armor worn corrected to {input.armor.label ?? "none"}'

  grant_consumable:
    label: Grant a consumable
    input: &consumable
      consumable: { type: choice, table: consumables, label: Consumable }
    effects:
      - { append: consumables, value: input.consumable }
    summary: "{input.consumable} granted"

  remove_consumable:
    label: Remove a consumable
    input: *consumable
    effects:
      - { remove: consumables, value: input.consumable, when: input.consumable in consumables }
    summary: "{input.consumable} removed"

  grant_loot:
    label: Grant loot
    input: &loot
      name: { type: text, label: Name, max_length: 80 }
      notes: { type: text, label: Notes, paragraph: true, max_length: 2000, optional: true }
    effects:
      - { append: loot, value: { name: input.name, notes: input.notes } }
    summary: Loot granted

  correct_loot:
    label: Correct loot
    input:
      loot: { type: entry, list: loot, label: Loot }
      <<: *loot
    effects:
      - { set: "loot[input.loot]", value: { name: input.name, notes: input.notes } }
    summary: Loot corrected

  remove_loot:
    label: Remove loot
    input:
      loot: { type: entry, list: loot, label: Loot }
    effects:
      - { remove: loot, value: input.loot }
    summary: Loot removed

  grant_ability:
    label: Grant an ability
    description: It costs nothing, and must fit its rank.
    house: [description]
    input: &design
      name: { type: text, label: Name, max_length: 80 }
      kind: { type: choice, table: ability_kinds, label: Kind }
      rank: { type: choice, table: ranks, label: Rank }
      skill: { type: choice, table: skills, label: Rolls with }
      action: { type: choice, table: action_types, label: Action }
      range: { type: choice, table: ranges, label: Range }
      impact: { type: number, label: Impact, default: 0 }
      accuracy: { type: number, label: Accuracy, default: 0 }
      conditions:
        type: list
        label: Conditions on a hit
        unique: true
        of: { type: choice, table: conditions, offer: has(it.points) }
      stamina: { type: number, label: Stamina cost, default: 0 }
      blood: { type: number, label: Blood cost, default: 0 }
      custom_effect: { type: text, label: Custom effect, paragraph: true, optional: true }
      custom_points: { type: number, label: Points for the custom effect, default: 0 }
      potency: { type: number, label: Contract Potency, optional: true }
      price: { type: text, label: The Devil's price, paragraph: true, optional: true }
      description: { type: text, label: Description, paragraph: true, optional: true }
      visibility: { type: choice, table: visibilities, label: Shown to, optional: true }
    checks: &budget
      design:
        check: ability_budget
        with: &parts
          kind: input.kind
          rank: input.rank
          action: input.action
          range: input.range
          impact: input.impact
          accuracy: input.accuracy
          conditions: filter(input.conditions, state => has(state.points))
          stamina: input.stamina
          blood: input.blood
          custom_points: input.custom_points
    effects:
      - append: abilities
        value: &ability
          <<: *parts
          name: input.name
          skill: input.skill
          custom_effect: input.custom_effect
          potency: input.potency
          price: input.price
          description: input.description
          visibility: input.visibility ?? tables.visibilities.owner_and_staff
          points: design.points
    summary: Ability granted

  correct_ability:
    label: Correct an ability
    description: Its points follow the new design. Nothing is charged or refunded.
    house: [description, effects]
    input:
      ability: { type: entry, list: abilities, label: Ability }
      <<: *design
      origin_points: { type: number, label: Technique or Devil Power points paid, optional: true }
      dp_paid: { type: number, label: Paid in DP, optional: true }
    checks: *budget
    effects:
      - set: abilities[input.ability]
        value:
          <<: *ability
          visibility: input.visibility ?? input.ability.visibility
          # A later revision cannot give back more points than the ability has.
          origin_points: min(design.points, input.origin_points ?? input.ability.origin_points)
          dp_paid: input.dp_paid ?? input.ability.dp_paid
    summary: Ability corrected

  correct_ability_visibility:
    label: Change who sees an ability
    input:
      ability: { type: entry, list: abilities, label: Ability }
      visibility: { type: choice, table: visibilities, label: Shown to }
    effects:
      - set: abilities[input.ability].visibility
        value: input.visibility
    summary: An ability's visibility changed

  remove_ability:
    label: Remove an ability
    description: Nothing is refunded. To refund it, undo its approval instead.
    house: [description]
    input:
      ability: { type: entry, list: abilities, label: Ability }
    effects:
      - { remove: abilities, value: input.ability }
    summary: Ability removed

  correct_technique_points:
    label: Correct Technique points
    input: &unspent
      value: { type: number, label: Unspent points }
    effects:
      - { set: technique_points, value: input.value }
    summary: Technique points corrected

  correct_devil_power_points:
    label: Correct Devil Power points
    input: *unspent
    effects:
      - { set: devil_power_points, value: input.value }
    summary: Devil Power points corrected

  add_reputation:
    label: Add a reputation note
    input: &note
      note: { type: text, label: Note, paragraph: true, max_length: 2000 }
      day: { type: number, label: Earned, display: day, optional: true }
    effects:
      - { append: reputation, value: { note: input.note, day: input.day ?? today } }
    summary: Reputation note added

  correct_reputation:
    label: Correct a reputation note
    input:
      reputation: { type: entry, list: reputation, label: Reputation note }
      <<: *note
    effects:
      - set: reputation[input.reputation]
        value: { note: input.note, day: input.day ?? input.reputation.day }
    summary: Reputation note corrected

  remove_reputation:
    label: Remove a reputation note
    input:
      reputation: { type: entry, list: reputation, label: Reputation note }
    effects:
      - { remove: reputation, value: input.reputation }
    summary: Reputation note removed
