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

  add_injury:
    label: Add an injury
    input:
      severity: { type: choice, table: severities, label: Severity }
      location: { type: choice, table: locations, label: Location, optional: true }
    effects:
      - append: injuries
        value: { severity: input.severity, location: input.location, day: today }
    summary: "{input.severity} injury added"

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
    input:
      name: { type: text, label: Name, max_length: 80 }
      notes: { type: text, label: Notes, paragraph: true, max_length: 2000, optional: true }
    effects:
      - { append: loot, value: { name: input.name, notes: input.notes } }
    summary: Loot granted

  remove_loot:
    label: Remove loot
    input:
      loot: { type: entry, list: loot, label: Loot }
    effects:
      - { remove: loot, value: input.loot }
    summary: Loot removed

  correct_ability_visibility:
    label: Change who sees an ability
    input:
      ability: { type: entry, list: abilities, label: Ability }
      visibility: { type: choice, table: visibilities, label: Shown to }
    effects:
      - set: abilities[input.ability].visibility
        value: input.visibility
    summary: An ability's visibility changed
