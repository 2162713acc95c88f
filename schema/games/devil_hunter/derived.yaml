# yaml-language-server: $schema=../../../generated/devil_hunter/derived.schema.json
derived:
  wound_capacity:
    label: Wound capacity
    section: Condition
    terms:
      base: { label: Base, value: settings.base_wound_capacity }
      dur: { label: From DUR, value: floor(stats.dur / settings.dur_per_wound), house: [value] }
  wound_load:
    label: Wound load
    description: A character whose load reaches its capacity is incapacitated.
    section: Condition
    value: sum(injuries, injury => injury.severity.load)
    out_of: derived.wound_capacity
  health:
    label: Health
    section: Condition
    value: >-
      if(derived.wound_load >= derived.wound_capacity, "Incapacitated",
      any(injuries, injury => injury.severity.incapacitates), "Incapacitated",
      derived.wound_load > 0, "Injured", "Unhurt")
  max_stamina:
    label: Maximum Stamina
    description: Stamina is spent only in fights, and is full again after each.
    section: Condition
    terms:
      base: { label: Base, value: settings.base_stamina }
      end: { label: END, value: stats.end }
  max_blood:
    label: Maximum Blood
    section: Condition
    when: has(potency)
    value: floor((potency ?? 0) / settings.potency_per_blood)
    house: [value]
  blood_level:
    label: Blood level
    description: What everyone can tell without knowing the exact figure.
    section: Condition
    when: derived.max_blood > 0
    value: if(derived.max_blood > 0, band(tables.blood_levels, ceil(100 * blood / derived.max_blood)), none)
    visibility: public
  resistance:
    label: Resistance
    section: Equipment
    terms:
      dur: { label: DUR, value: stats.dur }
      armor: { label: "{armor}", value: armor.resistance ?? 0, when: has(armor) }

  skill_dp:
    label: DP in skills
    description: What every step of every skill costs at today's prices.
    section: Skills
    value: >-
      sum(skills, tier =>
      sum(tables.skill_tiers, step => if(step.position <= tier.position, step.cost, 0)))

  stat_ceiling:
    label: Stat ceiling
    section: Progress
    value: breakthrough.stat_ceiling
  next_breakthrough:
    label: Next Breakthrough
    section: Progress
    when: any(tables.breakthroughs, step => step.position > breakthrough.position)
    value: first(tables.breakthroughs, step => step.position > breakthrough.position)
  breakthrough_progress:
    label: Strife toward the next Breakthrough
    section: Progress
    when: has(derived.next_breakthrough)
    value: balances.strife
    out_of: derived.next_breakthrough.strife ?? 0
    note: >-
      {if(balances.strife >= derived.next_breakthrough.strife ?? 0, "Ready to apply for", "On the way to")}
      Breakthrough {derived.next_breakthrough}, which lifts the stat ceiling to
      {derived.next_breakthrough.stat_ceiling}.
