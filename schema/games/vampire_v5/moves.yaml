# yaml-language-server: $schema=../../../generated/vampire_v5/moves.schema.json
moves:
  test:
    label: Make a test
    description: Roll an Attribute with a Skill, a Discipline or a second Attribute.
    open: true
    input:
      attribute: &attribute { type: choice, table: attributes, label: Attribute }
      skill: &skill { type: choice, table: skills, label: Skill, optional: true }
      discipline: &discipline
        { type: choice, table: disciplines, label: Or a Discipline, optional: true, offer: "disciplines[it] > 0" }
      second_attribute: &second { type: choice, table: attributes, label: Or a second Attribute, optional: true }
      specialty: &specialty { type: entry, list: specialties, label: Specialty, optional: true }
      difficulty: &difficulty { type: number, label: Difficulty, min: 1 }
      push_through: &push_through
        { type: flag, label: Spend Willpower to ignore Health penalties, default: false }
      surge: &surge { type: flag, label: "Blood Surge, for a Rouse check", default: false }
      modifier: &modifier { type: number, label: Modifier, min: -20, max: 20, default: 0, staff: true }
    values: &penalty
      physical: input.attribute.group.impaired_by == "health"
      impaired: if(physical, derived.unmarked_health, derived.unmarked_willpower) == 0
      degenerating: humanity + stains > settings.max_humanity
    checks:
      dice_pool: &dice_pool
        check: pool
        with: &pool_parts
          attribute: attributes[input.attribute]
          skill: skills[input.skill] ?? disciplines[input.discipline] ?? attributes[input.second_attribute] ?? 0
          specialty: has(input.specialty)
          power_dice: if(has(input.discipline), derived.power_dice, 0)
          surge: if(input.surge, derived.surge, 0)
          impaired: degenerating or (impaired and not input.push_through)
          modifier: input.modifier
      roll:
        check: test
        with: { pool: dice_pool.pool, hunger: hunger, difficulty: input.difficulty }
      spent: &pushed
        check: damage
        when: input.push_through
        with: &spend
          size: derived.willpower
          superficial: willpower.superficial
          aggravated: willpower.aggravated
          amount: settings.willpower_cost
          type: superficial
          unhalved: true
      surged: &surged { check: rouse, when: input.surge, with: { hunger: hunger }, common: [when] }
    requires: &test_needs
      awake: &awake
        rule: health.aggravated < derived.health
        message: "{name} is out, with every Health box Aggravated."
      one_partner: &one_partner
        rule: count([has(input.skill), has(input.discipline), has(input.second_attribute)], given => given) <= 1
        field: skill
        message: Add only one of a Skill, a Discipline and a second Attribute.
      specialty:
        rule: not has(input.specialty) or input.specialty.skill == input.skill
        field: specialty
        message: That Specialty counts only in a test of {input.specialty.skill}.
      penalty:
        rule: not input.push_through or (physical and impaired)
        field: push_through
        message: This test has no Health penalty to ignore.
      willpower:
        rule: not input.push_through or willpower.aggravated < derived.willpower
        field: push_through
        message: &no_willpower "{name} has no Willpower left to spend."
        house: [rule]
      surge:
        rule: not input.surge or (not clan.mortal and hunger < settings.max_hunger)
        field: surge
        message: "{name} has no Blood to spare for a Blood Surge."
        house: [rule]
    effects: &push_effects
      - { set: hunger, value: surged.hunger ?? hunger, when: input.surge }
      - { set: frenzy_due, value: true, when: surged.outcome == "frenzy_due" }
      - { set: willpower.superficial, value: spent.superficial ?? 0, when: input.push_through }
      - { set: willpower.aggravated, value: spent.aggravated ?? 0, when: input.push_through }
    summary: "{input.attribute} test at Difficulty {input.difficulty}: {roll.outcome}"

  contest:
    label: Roll for a contest
    description: More successes wins, and the acting character wins a tie. The Storyteller then settles it.
    open: true
    input:
      attribute: *attribute
      skill: *skill
      discipline: *discipline
      second_attribute: *second
      specialty: *specialty
      push_through: *push_through
      surge: *surge
      modifier: *modifier
      take_half: { type: flag, label: Take half in place of a roll, default: false, npc: true }
    values:
      <<: *penalty
      successes: { label: Successes, value: roll.successes ?? dice_pool.half, revealed: true }
      if_won: { label: If it wins, value: roll.if_won ?? "Win" }
      if_lost: { label: If it loses, value: roll.if_lost ?? "Failure" }
    checks:
      dice_pool: *dice_pool
      roll:
        check: contest
        when: not input.take_half
        with: { pool: dice_pool.pool, hunger: hunger }
      spent: *pushed
      surged: *surged
    requires: *test_needs
    effects: *push_effects
    summary: >-
      {input.attribute} contest{if(input.take_half, ", taking half", "")}:
      {successes} {if(successes == 1, "success", "successes")}

  automatic_win:
    label: Grant an automatic win
    description: With no roll, for a pool far above the Difficulty.
    by: staff
    open: true
    input:
      attribute: *attribute
      skill: *skill
      discipline: { type: choice, table: disciplines, label: Or a Discipline, optional: true }
      second_attribute: *second
      specialty: { type: flag, label: A Specialty applies, default: false }
      difficulty: *difficulty
      modifier: *modifier
    values: *penalty
    checks:
      dice_pool:
        check: pool
        with: { <<: *pool_parts, specialty: input.specialty, surge: 0, impaired: degenerating or impaired }
    requires:
      awake: *awake
      one_partner: *one_partner
      ample:
        rule: dice_pool.pool >= settings.automatic_win_ratio * input.difficulty
        field: difficulty
        message: That takes a pool of {settings.automatic_win_ratio * input.difficulty}, and {name} has {dice_pool.pool}.
    summary: "{input.attribute} test at Difficulty {input.difficulty}: an automatic win"

  rouse:
    label: Rouse the Blood
    description: To use a power, or to wake for the night.
    open: true
    checks:
      roll: &rouse { check: rouse, with: { hunger: hunger } }
    requires:
      vampire: &vampire { rule: not clan.mortal, message: A mortal has no Hunger and no Blood to Rouse. }
    effects:
      - &hunger { set: hunger, value: roll.hunger }
      - &frenzy { set: frenzy_due, value: true, when: roll.outcome == "frenzy_due" }
    summary: "Rouse check: {roll.outcome}"

  use_power:
    label: Use a power
    description: Makes its Rouse checks. Any test that it calls for is made separately.
    open: true
    common: [checks]
    input:
      power: { type: entry, list: powers, label: Power }
    values:
      potent: input.power.level <= derived.second_rouse
    checks:
      roll:
        check: rouse
        when: input.power.rouses > 0 and not potent
        with: &price { hunger: hunger, rouses: "max(1, input.power.rouses)" }
      eased: { check: potent_rouse, when: input.power.rouses > 0 and potent, with: *price }
    requires:
      awake: *awake
      blood:
        rule: input.power.rouses == 0 or hunger < settings.max_hunger
        field: power
        message: "{name} is too hungry to Rouse the Blood for a power."
        house: [rule]
    effects:
      - { set: hunger, value: roll.hunger ?? eased.hunger ?? hunger }
      - { set: frenzy_due, value: true, when: roll.outcome == "frenzy_due" or eased.outcome == "frenzy_due" }
    summary: 'Used {input.power.name}: {roll.outcome.label ?? eased.outcome.label ?? "no Rouse check"}'

  remorse:
    label: Test for Remorse
    description: As a game session ends. Without remorse, Humanity falls. The Stains clear either way.
    open: true
    common: [effects]
    checks:
      roll: { check: remorse, with: { pool: derived.remorse_pool } }
    requires:
      stained: { rule: stains > 0, message: "{name} has no Stains." }
    effects:
      - { add: humanity, value: -1, when: roll.outcome == "cold" }
      - { set: stains, value: 0 }
    summary: "Remorse test: {roll.outcome}"

  frenzy:
    label: Resist frenzy
    description: Unmarked Willpower and a share of Humanity, with no Hunger dice.
    open: true
    common: [checks]
    input:
      modifier: *modifier
      difficulty:
        <<: *difficulty
        description: Left empty, a frenzy test has that of a frenzy from Hunger.
        optional: true
        staff: true
    checks:
      roll:
        check: test
        with:
          pool: derived.frenzy_pool + input.modifier
          hunger: 0
          difficulty: input.difficulty ?? settings.frenzy_difficulty
    requires: { vampire: *vampire }
    effects:
      - { set: frenzy_due, value: false }
    summary: >-
      Frenzy test{if(has(input.difficulty), " at Difficulty ", "")}{input.difficulty}{if(input.modifier == 0,
      "", ", modified by ")}{if(input.modifier == 0, none, input.modifier)}: {roll.outcome}

  mend:
    label: Mend Superficial damage
    description: One Rouse check. It heals whether or not Hunger rises.
    open: true
    common: [effects]
    values:
      healed:
        label: Boxes healed
        value: min(health.superficial, band(tables.mending, blood_potency).heals)
    checks: { roll: *rouse }
    requires:
      vampire: *vampire
      hurt: { rule: health.superficial > 0, message: "{name} has no Superficial damage to mend." }
      calm: &calm
        rule: not frenzy_due
        message: "{name} must make the frenzy test that is due before mending."
        house: [rule]
    effects:
      - { add: health.superficial, value: -healed }
      - *hunger
      - *frenzy
    summary: Mended {healed} Superficial

  mend_aggravated:
    label: Mend Aggravated damage
    description: Several Rouse checks heal one box.
    open: true
    common: [effects]
    checks:
      roll: { check: rouse, with: { hunger: hunger, rouses: settings.aggravated_rouses } }
    requires:
      vampire: *vampire
      hurt: { rule: health.aggravated > 0, message: "{name} has no Aggravated damage to mend." }
      calm: *calm
    effects:
      - { add: health.aggravated, value: -1 }
      - *hunger
      - *frenzy
    summary: Mended an Aggravated box

  spend_willpower:
    label: Spend Willpower
    description: To ignore Health penalties for a turn, tick that on the roll itself.
    open: true
    house: [effects]
    input:
      use: { type: choice, table: willpower_uses, label: For }
    checks:
      spent: { check: damage, with: *spend }
    requires:
      awake: *awake
      willpower: { rule: willpower.aggravated < derived.willpower, message: *no_willpower, house: [rule] }
    effects:
      - { set: willpower.superficial, value: spent.superficial }
      - { set: willpower.aggravated, value: spent.aggravated }
    summary: "Willpower spent: {input.use}"

  feed:
    label: Feed
    by: staff
    open: true
    input:
      amount: { type: number, label: Hunger slaked, min: 1 }
    values:
      slaked: min(hunger, input.amount)
    requires: { vampire: *vampire }
    effects:
      - { add: hunger, value: -slaked }
    summary: Fed, slaking {slaked} Hunger

  stain:
    label: Give Stains
    description: Each that finds no empty Humanity box is Aggravated damage to Willpower.
    by: staff
    open: true
    house: [description]
    input:
      amount: { type: number, label: Stains, min: 1, max: 10 }
    values:
      overflow: max(0, input.amount - max(0, settings.max_humanity - humanity - stains))
    checks:
      after: { check: damage, when: overflow > 0, with: { <<: *spend, amount: overflow, type: aggravated } }
    effects:
      - { set: stains, value: "min(settings.max_humanity, stains + input.amount)" }
      - { set: willpower.superficial, value: after.superficial ?? 0, when: overflow > 0 }
      - { set: willpower.aggravated, value: after.aggravated ?? 0, when: overflow > 0 }
    summary: "Stains gained: {input.amount}"

  take_damage:
    label: Deal damage
    by: staff
    open: true
    input:
      source: { type: choice, table: damage_sources, label: Harm from }
      amount: { type: number, label: Damage before any halving, min: 1 }
      trusted:
        type: flag
        label: Social harm from someone trusted
        description: It is Aggravated, when the Storyteller says that it cuts this deep.
        default: false
        staff: true
    values:
      bodily: input.source.track == "health"
      damage_type:
        label: Type of damage
        revealed: true
        value: >-
          if(input.trusted and not bodily, tables.damage_types.aggravated,
          clan.mortal, input.source.on_mortals, input.source.on_vampires)
    checks:
      after:
        check: damage
        with:
          size: if(bodily, derived.health, derived.willpower)
          superficial: if(bodily, health.superficial, willpower.superficial)
          aggravated: if(bodily, health.aggravated, willpower.aggravated)
          amount: input.amount
          type: damage_type
    effects:
      - { set: health.superficial, value: after.superficial, when: bodily }
      - { set: health.aggravated, value: after.aggravated, when: bodily }
      - { set: willpower.superficial, value: after.superficial, when: not bodily }
      - { set: willpower.aggravated, value: after.aggravated, when: not bodily }
    summary: "{after.marked} {damage_type} to {input.source.track}: {after.outcome}"

  start_session:
    label: Start a game session
    description: Recovers Superficial Willpower, up to the higher of Composure and Resolve.
    by: staff
    bulk: true
    values:
      recovered: min(willpower.superficial, max(attributes.composure, attributes.resolve))
    effects:
      - { add: willpower.superficial, value: -recovered }
    summary: Recovered {recovered} Willpower as the game session began

  reward_willpower:
    label: Reward Willpower
    by: staff
    open: true
    input:
      reward: { type: choice, table: willpower_rewards, label: For }
    values:
      deep: input.reward.type == "aggravated"
      recovered: min(input.reward.amount, if(deep, willpower.aggravated, willpower.superficial))
    requires:
      marked:
        rule: recovered > 0
        field: reward
        message: "{name} has no {input.reward.type} Willpower damage to recover."
    effects:
      - { add: willpower.superficial, value: -recovered, when: not deep }
      - { add: willpower.aggravated, value: -recovered, when: deep }
    summary: "Willpower recovered: {input.reward}"
