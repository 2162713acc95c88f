# yaml-language-server: $schema=../../../generated/vampire_v5/checks.schema.json
checks:
  pool:
    label: Dice pool
    description: An Attribute and a Skill. Lacking the Skill is no penalty.
    input:
      attribute: { type: number, label: Attribute dots }
      skill: { type: number, label: "Dots in the Skill, Discipline or second Attribute", default: 0 }
      specialty: { type: flag, label: A Specialty applies, default: false }
      power_dice: { type: number, label: Dice from Blood Potency, default: 0 }
      surge: { type: number, label: Dice from a Blood Surge, default: 0 }
      impaired: { type: flag, label: Impaired for this kind of test, default: false }
      modifier: { type: number, label: Modifier, min: -20, max: 20, default: 0, staff: true }
    values:
      sum_of_parts:
        label: Before the minimum
        terms:
          attribute: { label: Attribute, value: input.attribute }
          skill: { label: Skill, value: input.skill, when: input.skill > 0 }
          specialty: { label: Specialty, value: settings.specialty_dice, when: input.specialty }
          power_dice: { label: Blood Potency, value: input.power_dice, when: input.power_dice > 0 }
          surge: { label: Blood Surge, value: input.surge, when: input.surge > 0 }
          impaired: { label: Impaired, value: -settings.impaired_dice, when: input.impaired }
          modifier: { label: Modifier, value: input.modifier, when: input.modifier != 0 }
      pool: { label: Pool, value: "max(settings.min_pool, sum_of_parts)", common: [value] }
      half: { label: Successes when taking half, value: floor(pool / 2) }

  test:
    label: Test
    description: Roll the pool, with Hunger dice in place of some of it, and count successes.
    input:
      pool: { type: number, label: Pool, max: 100 }
      hunger: &hunger { type: number, label: Hunger, default: 0 }
      difficulty: { type: number, label: Difficulty, min: 1 }
    requires:
      hunger: &hunger_limit
        rule: input.hunger <= settings.max_hunger
        field: hunger
        message: Hunger stops at {settings.max_hunger}.
    dice: &pool_dice
      regular: { label: Regular dice, count: size - hungry, sides: 10 }
      hunger_dice: { label: Hunger dice, count: hungry, sides: 10, colour: red }
    values:
      size: &size max(settings.min_pool, input.pool)
      hungry: &hungry min(input.hunger, size)
      hunger_tens: &hunger_tens count(hunger_dice, die => die == settings.critical_face)
      pairs: &pairs floor((count(regular, die => die == settings.critical_face) + hunger_tens) / 2)
      won: successes >= input.difficulty
      successes: &successes
        label: Successes
        terms:
          regular:
            label: Regular dice
            value: count(regular, die => die >= settings.success_face)
          hunger:
            label: Hunger dice
            value: count(hunger_dice, die => die >= settings.success_face)
            when: hungry > 0
          pairs:
            label: Critical pairs
            value: pairs * settings.pair_bonus
            when: pairs > 0
            common: [value]
      margin: { label: Margin, value: successes - input.difficulty }
      automatic_win:
        label: The Storyteller may grant it with no roll
        value: size >= settings.automatic_win_ratio * input.difficulty
      win_at_a_cost:
        label: The Storyteller may offer a win at a cost
        value: not won and successes > 0
    outcomes:
      messy_critical:
        label: Messy critical
        description: A great success, but the Beast had a hand in it.
        when: won and pairs > 0 and hunger_tens > 0
      critical: { label: Critical win, when: won and pairs > 0 }
      win: { label: Win, when: won }
      bestial_failure:
        label: Bestial failure
        description: A failure that lets the Beast out.
        when: count(hunger_dice, die => die == settings.bestial_face) > 0
      total_failure: { label: Total failure, when: successes == 0, common: [when] }
      failure: { label: Failure }

  contest:
    label: Contest
    description: A test against another's successes, in place of a Difficulty.
    input:
      pool: { type: number, label: Pool, max: 100 }
      hunger: *hunger
    requires: { hunger: *hunger_limit }
    dice: *pool_dice
    values:
      size: *size
      hungry: *hungry
      hunger_tens: *hunger_tens
      pairs: *pairs
      successes: *successes
      if_won:
        label: If it wins
        value: if(pairs == 0, "Win", hunger_tens > 0, "Messy critical", "Critical win")
      if_lost:
        label: If it loses
        value: >-
          if(count(hunger_dice, die => die == settings.bestial_face) > 0, "Bestial failure",
          successes == 0, "Total failure", "Failure")

  rouse:
    label: Rouse check
    description: One die for each Rouse. Willpower cannot re-roll it, and nobody takes half.
    input:
      hunger: *hunger
      rouses: { type: number, label: Rouses, min: 1, max: 100, default: 1 }
    requires: { hunger: *hunger_limit }
    dice:
      rouse_dice: { label: Rouse dice, count: input.rouses, sides: 10, colour: red }
    values:
      failed: count(rouse_dice, die => die < settings.success_face)
      hunger: &afterwards
        label: Hunger afterwards
        value: min(settings.max_hunger, input.hunger + failed * settings.rouse_hunger)
        house: [value]
    outcomes: &rouse_outcomes
      frenzy_due: { label: A frenzy test is due, when: hunger >= settings.max_hunger, house: [when] }
      hungrier: { label: Hunger rises, when: failed > 0 }
      steady: { label: Hunger holds }

  potent_rouse:
    label: Rouse check, with a second try
    description: For a power that is weak beside the Blood. Each die that fails is rolled once more.
    common: [dice]
    input:
      hunger: *hunger
      rouses: { type: number, label: Rouses, min: 1, max: 10, default: 1 }
    requires: { hunger: *hunger_limit }
    dice:
      rouse_dice: { label: Rouse dice, count: input.rouses, sides: 10, colour: red }
      second_dice:
        { label: Second tries, count: "count(rouse_dice, die => die < settings.success_face)", sides: 10, colour: red }
    values:
      failed: count(second_dice, die => die < settings.success_face)
      hunger: *afterwards
    outcomes: *rouse_outcomes

  remorse:
    label: Remorse test
    description: One success is enough. It has no Hunger dice and no re-roll.
    common: [outcomes]
    input:
      pool: { type: number, label: Pool, min: 1, max: 100 }
    dice:
      remorse_dice: { label: Dice, count: input.pool, sides: 10 }
    outcomes:
      remorse: { label: Remorse, when: "count(remorse_dice, die => die >= settings.success_face) > 0" }
      cold: { label: No remorse }

  damage:
    label: Damage
    description: What a track looks like after a hit.
    input:
      size: { type: number, label: Boxes, min: 1 }
      superficial: { type: number, label: Superficial boxes marked, default: 0 }
      aggravated: { type: number, label: Aggravated boxes marked, default: 0 }
      amount: { type: number, label: Damage }
      type: { type: choice, table: damage_types, label: Type }
      unhalved: { type: flag, label: Marked in full, description: As when Willpower is spent., default: false }
    requires:
      fits:
        rule: input.superficial + input.aggravated <= input.size
        field: size
        message: A track of {input.size} boxes cannot hold {input.superficial + input.aggravated} marks.
    values:
      marked:
        label: Points to mark
        value: if(input.unhalved, input.amount, ceil(input.amount / input.type.divisor))
      filled: min(marked, input.size - input.superficial - input.aggravated)
      new_superficial: if(input.type == "superficial", filled, 0)
      converted: min(marked - filled, input.superficial + new_superficial)
      superficial: { label: Superficial, value: input.superficial + new_superficial - converted }
      aggravated: { label: Aggravated, value: input.aggravated + filled - new_superficial + converted }
    outcomes:
      out: { label: Out, when: aggravated >= input.size }
      impaired: { label: Impaired, when: superficial + aggravated >= input.size }
      standing: { label: Standing }

  price:
    label: Experience price
    input:
      purchase: { type: choice, table: prices, label: Purchase }
      level: { type: number, label: New level, min: 1, default: 1 }
    values:
      cost:
        label: XP
        terms:
          flat: { label: "{input.purchase}", value: input.purchase.flat, when: input.purchase.flat > 0 }
          level:
            label: "{input.purchase}: level {input.level} × {input.purchase.per_level}"
            value: input.level * input.purchase.per_level
            when: input.purchase.per_level > 0
