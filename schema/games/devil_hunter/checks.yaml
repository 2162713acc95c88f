# yaml-language-server: $schema=../../../generated/devil_hunter/checks.schema.json
checks:
  initiative:
    label: Initiative
    description: The highest goes first. A tie goes to higher AGI, and then to whoever joined first.
    house: [description]
    input:
      actor: &actor
        type: record
        label: Character
        fields: &actor_fields
          stats: { type: map, table: stats, label: Stats, of: { type: number } }
          skills:
            type: map
            table: skills
            label: Skills
            of: { type: choice, table: skill_tiers, optional: true }
          stamina: { type: number, label: Stamina left, description: Full unless given., optional: true }
      modifier: &modifier { type: number, label: Modifier, min: -100, max: 100, default: 0, staff: true }
    dice:
      die: &d10 { label: Die, count: 1, sides: 10 }
    values:
      total:
        label: Initiative
        terms:
          die: &die_term { label: Die, value: sum(die) }
          stat: { label: AGI, value: input.actor.stats.agi }
          modifier: &modifier_term { label: Modifier, value: input.modifier, when: input.modifier != 0 }

  attack:
    label: Attack
    description: A weapon or an ability against one defender, from the roll to the injury.
    input:
      attacker:
        type: record
        label: Attacker
        fields:
          <<: *actor_fields
          potency: { type: number, label: Devil Potency, optional: true }
          assist: { type: number, label: Accuracy from Assists, default: 0 }
          fears:
            type: list
            label: Fear of this defender
            of: { type: choice, table: conditions, offer: has(it.attack_on_source) }
      defender:
        type: record
        label: Defender
        fields:
          <<: *actor_fields
          armor: { type: choice, table: armor, label: Armor, optional: true }
          overwhelm: { type: number, label: Overwhelm, default: 0 }
          guarded: { type: flag, label: Guarded, default: false }
          conditions:
            { type: list, label: Conditions, unique: true, of: { type: choice, table: conditions } }
      weapon: { type: choice, table: weapons, label: Weapon, optional: true }
      ability:
        type: record
        label: Ability
        optional: true
        fields:
          kind: { type: choice, table: ability_kinds, label: Kind }
          skill: { type: choice, table: skills, label: Skill }
          range: { type: choice, table: ranges, label: Range }
          impact: { type: number, label: Impact, default: 0 }
          accuracy: { type: number, label: Accuracy, default: 0 }
          potency: { type: number, label: Contract Potency, optional: true }
      location: { type: choice, table: locations, label: Aimed at, default: torso }
      distance: { type: choice, table: ranges, label: Distance, default: engaged }
      defense: { type: choice, table: defenses, label: Defense, default: passive }
      modifier: { <<: *modifier, label: Accuracy modifier }
      defense_modifier: { <<: *modifier, label: Defense modifier }
    requires:
      means:
        rule: has(input.weapon) != has(input.ability)
        field: weapon
        message: Attack with either a weapon or an ability.
      reach:
        rule: reach != "engaged" or bands_beyond <= settings.engaged_reach
        field: distance
        message: An attack of {reach} range cannot reach a target at {input.distance} range.
        house: [rule]
      parry:
        rule: input.defense != "parry" or reach == "engaged"
        field: defense
        message: An attack of {reach} range cannot be parried.
        house: [rule]
      dodge:
        rule: input.defense != "dodge" or not any(input.defender.conditions, state => state.pinned)
        field: defense
        message: A defender who is {filter(input.defender.conditions, state => state.pinned)} cannot roll to dodge.
        house: [rule]
      devil_potency:
        rule: input.ability.kind != "devil_power" or has(input.attacker.potency)
        field: attacker.potency
        message: A Devil Power needs the attacker's Devil Potency.
      contract_potency:
        rule: input.ability.kind != "contract" or has(input.ability.potency)
        field: ability.potency
        message: A Contract needs its Contract Potency.
    dice:
      attack_die: { <<: *d10, label: Attack die }
      defense_die: { <<: *d10, label: Defense die, count: "if(active, 1, 0)" }
    values:
      skill: input.weapon.kind.skill ?? input.ability.skill ?? tables.skills.close_combat
      reach: input.weapon.range ?? input.ability.range ?? tables.ranges.engaged
      bands_beyond: max(0, input.distance.position - reach.position)
      melee: if(has(input.weapon), input.weapon.kind == "melee", reach == "engaged")
      strenuous: input.weapon.kind.strenuous ?? input.ability.kind.strenuous ?? false
      impact_stat: input.weapon.kind.stat ?? input.ability.kind.stat
      worst_fear: >-
        first(input.attacker.fears, fear =>
        fear.attack_on_source == lowest(input.attacker.fears, other => other.attack_on_source ?? 0))
      # Exhausted stands below Fatigued in conditions.yaml, so the last that fits is the worst.
      attacker_fatigue: >-
        last(tables.conditions, state => has(state.stamina_percent) and has(input.attacker.stamina)
        and 100 * input.attacker.stamina ?? 0
        <= state.stamina_percent ?? 0 * (settings.base_stamina + input.attacker.stats.end))
      defender_fatigue: >-
        last(tables.conditions, state => has(state.stamina_percent) and has(input.defender.stamina)
        and 100 * input.defender.stamina ?? 0
        <= state.stamina_percent ?? 0 * (settings.base_stamina + input.defender.stats.end))
      exposed_by: filter(input.defender.conditions, state => melee and has(state.melee_against))
      active: input.defense != "passive"
      hindrance: sum(input.defender.conditions, state => state.passive_dodge ?? 0)
      dodge_rating: input.defender.stats.agi + input.defender.skills.mobility.bonus ?? 0
      parry_rating: input.defender.stats.tec + input.defender.skills.close_combat.bonus ?? 0
      parries: >-
        if(active, input.defense == "parry",
        reach == "engaged" and parry_rating > dodge_rating + hindrance)
      defense_stat: if(parries, tables.stats.tec, tables.stats.agi)
      defense_skill: if(parries, tables.skills.close_combat, tables.skills.mobility)

      accuracy:
        label: Accuracy
        terms:
          die: { label: Die, value: sum(attack_die) }
          stat: { label: TEC, value: input.attacker.stats.tec }
          skill:
            label: "{skill}"
            value: input.attacker.skills[skill].bonus ?? 0
            when: has(input.attacker.skills[skill])
          ability:
            label: Ability
            value: input.ability.accuracy ?? 0
            when: input.ability.accuracy ?? 0 > 0
          assist:
            label: Assist
            value: min(input.attacker.assist, settings.max_assist)
            when: input.attacker.assist > 0
          called_shot:
            label: Aimed at {input.location}
            value: input.location.accuracy
            when: input.location.accuracy != 0
          range:
            label: Past its range
            value: -bands_beyond * settings.range_penalty
            when: bands_beyond > 0
            house: [value]
          exposed:
            label: Target {exposed_by}
            value: sum(exposed_by, state => state.melee_against ?? 0)
            when: count(exposed_by) > 0
            house: [when]
          fear:
            label: "{worst_fear}"
            value: worst_fear.attack_on_source ?? 0
            when: has(worst_fear)
            house: [value]
          fatigue:
            label: "{attacker_fatigue}"
            value: attacker_fatigue.strenuous ?? 0
            when: strenuous and has(attacker_fatigue)
            house: [when]
          modifier: *modifier_term
      defense:
        label: Defense
        terms:
          die: { label: Die, value: sum(defense_die), when: active }
          passive:
            label: Passive {if(parries, "parry", "dodge")}
            value: settings.passive_defense
            when: not active
          stat: { label: "{defense_stat}", value: "input.defender.stats[defense_stat]" }
          skill:
            label: "{defense_skill}"
            value: input.defender.skills[defense_skill].bonus ?? 0
            when: has(input.defender.skills[defense_skill])
          guard: { label: Guard, value: settings.guard_bonus, when: input.defender.guarded }
          overwhelm:
            label: Overwhelm
            value: -input.defender.overwhelm
            when: not active and input.defender.overwhelm > 0
          conditions:
            label: "{filter(input.defender.conditions, state => has(state.defense))}"
            value: sum(input.defender.conditions, state => state.defense ?? 0)
            when: any(input.defender.conditions, state => has(state.defense))
          hindrance:
            label: "{filter(input.defender.conditions, state => has(state.passive_dodge))}"
            value: hindrance
            when: not active and not parries and hindrance != 0
          fatigue:
            label: "{defender_fatigue}"
            value: defender_fatigue.strenuous ?? 0
            when: active and has(defender_fatigue)
            house: [when]
          modifier:
            label: Modifier
            value: input.defense_modifier
            when: input.defense_modifier != 0
      margin: { label: Margin, value: accuracy - defense }
      impact:
        label: Impact
        terms:
          quality: { label: "{outcome} hit", value: outcome.impact, when: outcome.hits }
          stat:
            label: "{impact_stat}"
            value: input.attacker.stats[impact_stat] ?? 0
            when: outcome.hits and has(impact_stat)
          potency:
            label: Devil Potency
            value: input.attacker.potency ?? 0
            when: outcome.hits and input.ability.kind == "devil_power"
          contract_potency:
            label: Contract Potency
            value: input.ability.potency ?? 0
            when: outcome.hits and input.ability.kind == "contract"
          weapon:
            label: "{input.weapon}"
            value: input.weapon.impact ?? 0 + input.weapon.power ?? 0
            when: outcome.hits and has(input.weapon)
          ability:
            label: Ability
            value: input.ability.impact ?? 0
            when: outcome.hits and has(input.ability)
            house: [value]
          called_shot:
            label: Aimed at {input.location}
            value: input.location.impact
            when: outcome.hits and input.location.impact != 0
      resistance:
        label: Resistance
        terms:
          stat: { label: DUR, value: input.defender.stats.dur }
          armor:
            label: "{input.defender.armor}"
            value: input.defender.armor.resistance ?? 0
            when: has(input.defender.armor)
      final_impact: { label: Final impact, value: "max(0, impact - resistance)" }
      injury: { label: Injury, value: "band(tables.severities, final_impact)" }
      load: { label: Wound load, value: injury.load ?? 0 }
    outcome: band(tables.hit_qualities, margin)

  fear:
    label: Fear check
    input:
      actor: *actor
      pressure: { type: choice, table: pressures, label: Pressure }
      modifier: *modifier
    dice:
      die: *d10
    values:
      total:
        label: Total
        terms:
          die: *die_term
          stat: { label: WIL, value: input.actor.stats.wil }
          skill:
            label: "{tables.skills.nerve}"
            value: input.actor.skills.nerve.bonus ?? 0
            when: has(input.actor.skills.nerve)
          modifier: *modifier_term
      target: { label: Pressure, value: input.pressure.target }
    outcome: band(tables.fear_results, target - total)

  stabilize:
    label: Stabilize
    house: [values]
    input:
      actor: *actor
      modifier: *modifier
    dice:
      die: *d10
    values:
      total:
        label: Total
        terms:
          die: *die_term
          stat: { label: TEC, value: input.actor.stats.tec }
          skill:
            label: "{tables.skills.medicine}"
            value: input.actor.skills.medicine.bonus ?? 0
            when: has(input.actor.skills.medicine)
          modifier: *modifier_term
      target: { label: Needed, value: settings.stabilize_target }
    outcomes:
      success: { label: Success, when: total >= target }
      failure: { label: Failure }

  skill:
    label: Skill check
    description: One die, a stat and a skill. With no target, the total is left for the scene to judge.
    house: [values]
    input:
      actor: *actor
      skill: { type: choice, table: skills, label: Skill }
      stat: { type: choice, table: stats, label: Stat, description: The skill's usual one unless given., optional: true }
      target: { type: number, label: Total to meet, optional: true }
      modifier: *modifier
    dice:
      die: *d10
    values:
      stat: input.stat ?? input.skill.stat ?? tables.stats.tec
      fatigue: >-
        last(tables.conditions, state => has(state.stamina_percent) and has(input.actor.stamina)
        and 100 * input.actor.stamina ?? 0
        <= state.stamina_percent ?? 0 * (settings.base_stamina + input.actor.stats.end))
      total:
        label: Total
        terms:
          die: *die_term
          stat: { label: "{stat}", value: "input.actor.stats[stat]" }
          skill:
            label: "{input.skill}"
            value: input.actor.skills[input.skill].bonus ?? 0
            when: has(input.actor.skills[input.skill])
          fatigue:
            label: "{fatigue}"
            value: fatigue.strenuous ?? 0
            when: input.skill.strenuous and has(fatigue)
          modifier: *modifier_term
    outcomes:
      rolled: { label: Rolled, when: not has(input.target) }
      success: { label: Success, when: total >= input.target ?? 0 }
      failure: { label: Failure }

  ability_budget:
    label: Ability budget
    description: What a design costs, part by part, against what its rank allows.
    input:
      kind: { type: choice, table: ability_kinds, label: Kind }
      rank: { type: choice, table: ranks, label: Rank }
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
      custom_points: { type: number, label: Points for a custom effect, default: 0 }
    requires:
      conditions:
        rule: all(input.conditions, state => has(state.points))
        field: conditions
        message: >-
          An ability cannot apply {filter(input.conditions, state => not has(state.points))}. Describe it
          as a custom effect instead.
        house: [rule]
    values:
      impact_points: input.impact * settings.impact_points
      accuracy_points: input.accuracy * settings.accuracy_points
      condition_points: sum(input.conditions, state => state.points ?? 0)
      rebate: >-
        min(floor(input.stamina / settings.stamina_per_rebate) + floor(input.blood / settings.blood_per_rebate),
        floor(budget * settings.max_rebate_percent / 100))
      subtotal: >-
        input.action.points + input.range.points + impact_points + accuracy_points
        + condition_points + input.custom_points - rebate
      points:
        label: Points
        terms:
          action: { label: "{input.action} action", value: input.action.points }
          range: { label: "{input.range} range", value: input.range.points }
          impact:
            label: Impact +{input.impact}
            value: impact_points
            when: input.impact > 0
            house: [value]
          accuracy:
            label: Accuracy +{input.accuracy}
            value: accuracy_points
            when: input.accuracy > 0
            house: [value]
          conditions:
            label: "{input.conditions}"
            value: condition_points
            when: count(input.conditions) > 0
            house: [value]
          custom:
            label: Custom effect
            value: input.custom_points
            when: input.custom_points > 0
            house: [value]
          rebate: { label: Rebate for its costs, value: -rebate, when: rebate > 0, house: [value] }
          minimum:
            label: Up to the minimum
            value: settings.min_ability_points - subtotal
            when: subtotal < settings.min_ability_points
            house: [value]
      budget:
        label: Budget
        value: >-
          if(input.kind == "technique", input.rank.technique_budget,
          input.kind == "devil_power", input.rank.devil_power_budget, input.rank.contract_budget)
    outcomes:
      within_budget: { label: Within budget, when: points <= budget }
      over_budget: { label: Over budget }
